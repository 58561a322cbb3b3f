//! Setup: who is playing, on which board, by which rules.

mod board_panel;
mod board_picker;
mod counter_picker;
mod draft;
mod dropped_files;
mod house_rules;
mod keyboard;
mod length;
mod name_field;
mod seats;
mod start;
mod surprise;

use bevy::prelude::*;

pub(crate) use self::draft::Draft;
#[cfg(test)]
pub(crate) use self::name_field::nameable;
use crate::gui::menus::masthead;
use crate::gui::state::GameState;
use crate::gui::ui::*;

const SIDE_WIDTH: ByShape<f32> = ByShape { wide: 420.0, squat: 350.0, tall: 0.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, dropped_files::plugin, length::plugin, name_field::plugin))
        .add_plugins((board_picker::plugin, surprise::plugin, counter_picker::plugin))
        .add_plugins((house_rules::plugin, keyboard::plugin, start::plugin))
        .add_systems(Update, while_showing(GameState::Setup, spawn_screen));
}

fn spawn_screen(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let root = screen(GameState::Setup, shape);
    let (board, seats) = (board_panel::board_panel(shape), seats::seats_panel(shape));
    if shape == Shape::Tall {
        commands.spawn((root, children![masthead(shape), board, seats, start::buttons(shape)]));
    } else {
        let side = (
            column().wide(SIDE_WIDTH[shape]).rigid(),
            children![masthead(shape), seats::parade(), seats, start::buttons(shape)],
        );
        commands.spawn((root, children![board, side]));
    }
}
