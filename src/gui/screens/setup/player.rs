//! One player: who they are, and whether a person or the computer.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use crate::art::Icon;
use crate::gui::engine::Play;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::rules::Counter;
use crate::sounds::{Cry, Sound};
use crate::text::{self, phrase};

const WIDTH: ByShape<f32> = ByShape { wide: 500.0, squat: 540.0, tall: 470.0 };
const TILE_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 160.0, squat: 130.0, low: 130.0, tall: 160.0, narrow: 136.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(|menu| matches!(menu, Menu::Player(_)), spawn_choices));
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
            Spawn((grid(if *shape == Shape::Low { 6 } else { 3 }), children_of(tiles))),
            Spawn(person_or_computer(seat)),
            Spawn((
                row().gap(TIGHT_GAP),
                children![keyboard.on_press(open(Menu::Keyboard(seat))), done.on_press(go_back)],
            )),
        ),
    ));
}

fn tile(seat: usize, counter: Counter, height: f32) -> impl Bundle {
    let is_own =
        bind(move |draft: &Draft| draft.seats.get(seat).is_some_and(|it| it.counter == counter));
    let choose = move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
        draft.give_counter(seat, counter);
        commands.trigger(Play(Sound::Voice(counter, Cry::Hello)));
    };
    let manner = is_own.clone().map(|is_own| if is_own { Act::Applaud } else { Act::Idle });
    let tile = button(("counter", counter as usize), text::counter(counter))
        .tile_of((figure(counter, manner, covering()), Rimmed))
        .node(block().high(height))
        .chosen(is_own.clone())
        .on_press(choose);
    (tile, is_own.map(DefaultFocus))
}

fn person_or_computer(seat: usize) -> impl Bundle {
    let options = vec![
        (false, button("person", phrase!("setup-person")).icon(Icon::Person)),
        (true, button("computer", phrase!("setup-computer")).icon(Icon::Computer)),
    ];
    let current =
        bind(move |draft: &Draft| draft.seats.get(seat).is_some_and(|it| it.computer.is_some()));
    segments(options, current, move |draft: &mut Draft, is_computer: bool| {
        let level = draft.level;
        if let Some(seat) = draft.seats.get_mut(seat) {
            seat.computer = is_computer.then_some(level);
        }
    })
}
