//! Choosing a character to be.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use crate::art::Mood;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::rules::Counter;
use crate::text::{self, phrase};

const WIDTH: f32 = 470.0;
const TILE_HEIGHT: f32 = 150.0;
const PHONE_TILE_HEIGHT: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(|menu| matches!(menu, Menu::Counters(_)), spawn_choices));
}

fn spawn_choices(
    mut commands: Commands,
    menu: Res<State<Menu>>,
    draft: Res<Draft>,
    shape: Res<Shape>,
) {
    let Menu::Counters(seat) = *menu.get() else { return };
    let own = draft.seats.get(seat).map(|seat| seat.counter);
    let height = if shape.is_phone() { PHONE_TILE_HEIGHT } else { TILE_HEIGHT };
    let tiles = Counter::ALL.map(|counter| tile(seat, counter, own == Some(counter), height));
    let tiles = Spawn((grid(3), children_of(tiles)));
    commands.spawn(dialog(phrase!("setup-choose-counter"), WIDTH, tiles));
}

fn tile(seat: usize, counter: Counter, is_own: bool, height: f32) -> impl Bundle {
    let choose = move |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
        draft.give_counter(seat, counter);
        commands.set_state(Menu::Closed);
    };
    let tile = button(("counter", counter as usize), text::counter(counter))
        .tile(Picture::Counter(counter, if is_own { Mood::Happy } else { Mood::Calm }))
        .node(block().high(height))
        .chosen(is_own)
        .on_press(choose);
    (tile, DefaultFocus(is_own))
}
