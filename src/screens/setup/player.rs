//! The dialog for one player: who they are, whether a person or the computer, and how they move.

use art::Illustration;
use rules::WayOfMoving;
use sounds::Cry;

use super::draft::Draft;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 500.0, squat: 540.0, tall: 470.0 };
const COLUMNS: ByShape<u16> = ByShape { wide: 3, squat: 6, tall: 3 };
const TILE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 150.0, squat: 112.0, low: 96.0, tall: 140.0, narrow: 116.0 };
/// The height of the buttons for ways of moving. A low window has no room for their pictures.
const WAY_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 84.0, low: TARGET, tall: 108.0, narrow: 88.0 };
const WAY_CAPTION: ByShape<f32> = ByShape { wide: 20.0, squat: 18.0, tall: 32.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_any_open(|menu| matches!(menu, Menu::Player(_)), spawn_choices));
}

fn spawn_choices(mut commands: Commands, menu: Res<State<Menu>>, shape: Res<Shape>) {
    let Menu::Player(seat) = *menu.get() else { return };
    let tiles = Counter::ALL.map(|counter| tile(seat, counter, TILE_HEIGHT[*shape]));
    let keyboard = button("keyboard", phrase!("setup-write-name")).icon(Icon::Keyboard).stretchy();
    let done = button("done", phrase!("keys-done")).primary().icon(Icon::Check).stretchy();
    commands.spawn(dialog(
        phrase!("setup-choose-counter"),
        WIDTH[*shape],
        (
            Spawn((grid(COLUMNS[*shape]), children_of(tiles))),
            Spawn(person_or_computer(seat)),
            Spawn(moving(seat, *shape)),
            Spawn((
                row().gap(TIGHT_GAP),
                children![keyboard.on_press(open(Menu::Keyboard(seat))), done.on_press(go_back)],
            )),
        ),
    ));
}

fn tile(seat: usize, counter: Counter, height: f32) -> impl Bundle {
    let is_own = bind(move |draft: &Draft| draft.counters().get(seat) == Some(&counter));
    let choose = move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
        draft.give_counter(seat, counter);
        commands.trigger(Play(Sound::Voice(counter, Cry::Hello)));
    };
    let look = bind(move |draft: &Draft| match draft.counters().get(seat) {
        Some(&own) if own == counter => (Animation::Applaud, ButtonKind::Selected),
        _ if draft.others().any(|it| it.seat.counter() == counter) => {
            (Animation::Look(Mood::Asleep), ButtonKind::Resting)
        }
        _ => (Animation::Idle, ButtonKind::Quiet),
    });
    let wearing = bind(move |draft: &Draft| draft.seats.get(seat).and_then(|it| it.wearing));
    let outfit = wearing.map(move |wearing| Outfit { counter, wearing });
    let idle_loop = look.clone().map(|(idle_loop, _)| idle_loop);
    let tile = button(("counter", counter as usize), text::counter(counter))
        .tile_of((figure(outfit, idle_loop, covering()), Rimmed))
        .high(height)
        .chosen(is_own.clone())
        .kind(look.map(|(_, kind)| kind))
        .on_press(choose);
    (tile, is_own.map(DefaultFocus))
}

fn person_or_computer(seat: usize) -> impl Bundle {
    let options = vec![
        (false, button("person", phrase!("setup-person")).icon(Icon::Person)),
        (true, button("computer", phrase!("setup-computer")).icon(Icon::Computer)),
    ];
    segments(options, is_computer(seat), move |draft: &mut Draft, is_computer: bool| {
        let level = draft.level;
        if let Some(seat) = draft.seats.get_mut(seat) {
            seat.computer = is_computer.then_some(level);
        }
    })
}

pub(super) fn is_computer(seat: usize) -> Bound<bool> {
    bind(move |draft: &Draft| draft.seats.get(seat).is_some_and(|it| it.computer.is_some()))
}

/// How the player moves. It is as high for a computer, so that no button shifts under a finger.
fn moving(seat: usize, shape: Shape) -> impl Bundle {
    let by_itself = || {
        let words = phrase!("setup-computer-moves");
        let words = fitted_paragraph(words, Size::Body, Tone::InkSoft, Justify::Center);
        (well(row().stretchy().padded_sides(TEXT_INSET)), children![words])
    };
    let title = if shape == Shape::Low { 0.0 } else { TITLE_ROOM };
    let ways = move || ways_of_moving(seat, shape);
    (
        column().high(WAY_HEIGHT[shape] + title),
        children![
            (column(), when(is_computer(seat).map(|it| !it), ways)),
            (column().stretchy(), when(is_computer(seat), by_itself)),
        ],
    )
}

fn ways_of_moving(seat: usize, shape: Shape) -> impl Bundle {
    let ways = [
        (WayOfMoving::Watch, phrase!("setup-watch")),
        (WayOfMoving::Hop, phrase!("setup-hop")),
        (WayOfMoving::Point, phrase!("setup-point")),
    ];
    let option = move |(way, words)| {
        let plan = button(("moving", way as usize), words).size(Size::Snug).high(WAY_HEIGHT[shape]);
        let picture = Picture::Illustration(Illustration::Moving(way));
        (
            way,
            if shape == Shape::Low {
                plan
            } else {
                plan.tile(picture).wrapping(WAY_CAPTION[shape])
            },
        )
    };
    let current = bind(move |draft: &Draft| {
        let person = draft.people().find(|&(index, _)| index == seat);
        match person.map_or(WayOfMoving::Watch, |(_, seat)| seat.moving) {
            WayOfMoving::Watch if draft.hop_by_hand && !draft.is_a_guests() => WayOfMoving::Hop,
            own => own,
        }
    });
    let choose = move |draft: &mut Draft, way| {
        // One who would rather watch leaves the others hopping.
        if way == WayOfMoving::Watch
            && !draft.is_a_guests()
            && std::mem::take(&mut draft.hop_by_hand)
        {
            let watchers =
                draft.seats.iter_mut().filter(|it| it.computer.is_none() && it.moving == way);
            watchers.for_each(|other| other.moving = WayOfMoving::Hop);
        }
        draft.seats.get_mut(seat).into_iter().for_each(|seat| seat.moving = way);
    };
    group(phrase!("setup-moving"), segments(ways.map(option).into(), current, choose), shape)
}
