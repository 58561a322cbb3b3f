//! Who is playing: the known faces, a new player or the computer, for one seat.

use art::Illustration;
use sounds::Cry;
use store::Player;

use super::draft::Draft;
use super::faces::{FACES_WIDTH, Portrait, faces};
use super::player::is_computer;
use crate::game::KnownPlayers;
use crate::prelude::*;

const ONWARD_HEIGHT: ByEveryShape<f32> = ByEveryShape {
    wide: BIG_TARGET,
    squat: BIG_TARGET,
    low: TARGET,
    tall: BIG_TARGET,
    narrow: 64.0,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = |menu| matches!(menu, Menu::Who(_));
    let is_due = (state_changed::<Menu>.or_eager(resource_changed::<Draft>))
        .or_eager(resource_changed::<KnownPlayers>);
    app.add_systems(Update, while_any_open(is_open, spawn_dialog))
        .add_systems(Update, list_players.in_set(Stage::Show).run_if(is_due));
}

/// Opens a seat's dialog. A family that has typed no names has no faces to pick from.
pub(super) fn open_seat(In(seat): In<usize>, mut commands: Commands, players: Res<KnownPlayers>) {
    let knows_anybody = players.present().chain(players.gone()).next().is_some();
    commands.set_state(if knows_anybody { Menu::Who(seat) } else { Menu::Player(seat) });
}

fn list_players(
    mut commands: Commands,
    pages: Option<ResMut<Pages<Portrait>>>,
    (draft, players): (Res<Draft>, Res<KnownPlayers>),
    menu: Res<State<Menu>>,
) {
    let Menu::Who(seat) = *menu.get() else { return };
    let portrait = |player: &Player| {
        let hers = draft.seats.iter().position(|it| it.id() == Some(player.id));
        let outfit = hers.map_or(player.choices.outfit(), |hers| draft.outfits()[hers]);
        Portrait { outfit, is_chosen: hers == Some(seat), ..player.into() }
    };
    let portraits = Vec::from_iter(players.present().map(portrait));
    match pages.filter(|_| !menu.is_changed()) {
        Some(mut pages) => pages.items = portraits,
        None => {
            let mut pages = Pages::new(portraits);
            pages.turn_to(pages.items.iter().position(|it| it.is_chosen).unwrap_or(0));
            commands.insert_resource(pages);
        }
    }
}

fn spawn_dialog(
    mut commands: Commands,
    menu: Res<State<Menu>>,
    players: Res<KnownPlayers>,
    shape: Res<Shape>,
) {
    let Menu::Who(seat) = *menu.get() else { return };
    let sit = move |player: Player, world: &mut World| {
        world.resource_mut::<Draft>().sit(seat, &player);
        world.trigger(Play(Sound::Voice(player.choices.counter, Cry::Hello)));
    };
    let others = others(seat, players.gone().next().is_some());
    let parts = (Spawn(faces(*shape, sit)), Spawn(others), Spawn(onward(seat, *shape)));
    commands.spawn(dialog(phrase!("who-title"), FACES_WIDTH[*shape], parts));
}

/// Who else may have the seat: somebody new, the computer, or a player who has gone.
fn others(seat: usize, has_anybody_gone: bool) -> impl Bundle {
    let empty = move |draft: &mut Draft, computer| {
        let seat = &mut draft.seats[seat];
        (seat.name, seat.computer) = (String::new(), computer);
    };
    let new_player = move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
        empty(&mut draft, None);
        commands.set_state(Menu::Keyboard(seat));
    };
    let computer = move |_: On<Activate>, mut draft: ResMut<Draft>| {
        let level = draft.level;
        if draft.seats[seat].computer.is_none() {
            empty(&mut draft, Some(level));
        }
    };
    let plan = |id: &'static str, words, picture| {
        button(id, words).kind(ButtonKind::Quiet).emblem(picture).stretchy()
    };
    let gone = button("gone-players", phrase!("who-gone")).only_icon(Icon::Undo);
    let gone = gone.kind(ButtonKind::Quiet).on_press(open(Menu::GonePlayers(seat)));
    let (newcomer, robot) = (
        Picture::Illustration(Illustration::NewPlayer),
        Picture::Counter(Counter::Robot.into(), Mood::Calm),
    );
    let buttons = (
        Spawn(plan("new-player", phrase!("who-new"), newcomer).on_press(new_player)),
        Spawn(
            plan("computer", phrase!("setup-computer"), robot)
                .chosen(is_computer(seat))
                .on_press(computer),
        ),
        spawn_all(has_anybody_gone.then_some(gone)),
    );
    (row(), Children::spawn(buttons))
}

fn onward(seat: usize, shape: Shape) -> impl Bundle {
    let plan = move |id: &'static str, words, icon| {
        let plan = button(id, words).high(ONWARD_HEIGHT[shape]).stretchy();
        if shape == Shape::Narrow {
            plan.icon_above(icon).size(Size::Snug)
        } else {
            plan.icon(icon)
        }
    };
    let is_known = bind(move |it: &Draft| it.seats.get(seat).is_some_and(|it| it.id().is_some()));
    let album =
        move || plan("album", phrase!("album"), Icon::Book).on_press(open(Menu::Album(seat)));
    let buttons = children![
        plan("character", phrase!("who-character"), Icon::Smile).on_press(open(Menu::Player(seat))),
        (row().stretchy(), when(is_known, album)),
        plan("done", phrase!("keys-done"), Icon::Check).kind(ButtonKind::Primary).on_press(go_back),
    ];
    (row(), buttons)
}
