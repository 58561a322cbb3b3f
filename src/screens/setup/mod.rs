//! Setup: who is playing, on which board, by which rules.

mod album;
mod backup;
mod big_button;
mod board_panel;
mod board_picker;
mod change_player;
mod deleted_boards;
mod draft;
mod draft_players;
mod draft_seat;
mod dropped_files;
mod faces;
mod game_buttons;
mod house_rules;
mod import_board;
mod in_room;
mod length;
mod lesson;
mod lobby;
mod names;
mod offer;
mod others;
mod own_boards;
mod own_questions;
mod parade;
mod player;
mod progress;
mod questions;
mod seating;
mod seats;
mod start;
mod surprise;
mod who;

use bevy::window::PrimaryWindow;

pub(crate) use self::draft::Draft;
pub(super) use self::dropped_files::PhotoGiven;
pub(crate) use self::import_board::open_link;
pub(super) use self::length::seconds_for;
pub(super) use self::lobby::{ask_for_seats, join, start_in_room};
pub(super) use self::names::name_of;
pub(crate) use self::names::nameable;
pub(super) use self::others::ToRemove;
pub(crate) use self::own_boards::EditBoard;
pub(super) use self::own_boards::put_among_boards;
pub(super) use self::seats::player_counts;
use crate::menus::masthead;
use crate::prelude::*;

const SIDE_WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 420.0, squat: 350.0, low: 320.0, tall: 0.0, narrow: 0.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, dropped_files::plugin, length::plugin, names::plugin))
        .add_plugins((
            board_picker::plugin,
            surprise::plugin,
            player::plugin,
            offer::plugin,
            board_panel::plugin,
        ))
        .add_plugins((house_rules::plugin, questions::plugin, own_questions::plugin, start::plugin))
        .add_plugins((own_boards::plugin, deleted_boards::plugin, in_room::plugin, backup::plugin))
        .add_plugins((draft_seat::plugin, who::plugin, album::plugin, change_player::plugin))
        .add_plugins(progress::plugin)
        .add_systems(Update, while_showing(GameState::Setup, spawn_screen));
}

/// The pixels that the preview will have, worked out before any layout. Only a wide window's are known.
pub(crate) fn expected_preview(window: UVec2, screen_scale: f32) -> Option<UVec2> {
    let (shape, scale) = Shape::fitting(window.as_vec2());
    let window = window.as_vec2() / scale;
    let room = window - 2.0 * SCREEN_MARGIN[shape] - Vec2::X * (GUTTER[shape] + SIDE_WIDTH[shape]);
    let preview = board_panel::wide_preview(room, window.y);
    // Layout rounds edges, not sizes.
    let [near, far] = [Vec2::ZERO, preview]
        .map(|it| ((it + SCREEN_MARGIN[shape]) * scale * screen_scale).round());
    (shape == Shape::Wide).then(|| (far - near).as_uvec2())
}

fn spawn_screen(
    mut commands: Commands,
    shape: Res<Shape>,
    window: Single<&Window, With<PrimaryWindow>>,
    (scale, text): (Res<UiScale>, Res<TextScale>),
) {
    let (shape, height) = (*shape, window.height() / scale.0);
    let root = screen(GameState::Setup, shape);
    let (board, seats) =
        (board_panel::board_panel(shape, height, text.is_large()), seats::seats_panel(shape));
    let (masthead, start) = (masthead(shape, GameState::Setup), start::buttons(shape));
    let parade = parade::parade(shape, height);
    let side = column().wide(SIDE_WIDTH[shape]).rigid();
    match shape {
        Shape::Tall | Shape::Narrow => {
            commands.spawn((root, children![masthead, board, parade, seats, start]))
        }
        // Four players leave no room above them for the masthead.
        Shape::Low => {
            let boards = (column().stretchy().gap(TIGHT_GAP), children![masthead, board]);
            commands.spawn((root, children![boards, (side, children![parade, seats, start])]))
        }
        Shape::Wide | Shape::Squat => {
            let side = (side, children![masthead, parade, seats, start]);
            commands.spawn((root, children![board, side]))
        }
    };
}
