//! The arrangement that Playing and Won share, so that the board stays put between them.

use bevy::prelude::*;

use super::cards::cards;
use crate::gui::board::{BoardArt, BoardSlot};
use crate::gui::menus::{masthead, menu_button};
use crate::gui::playback::Shown;
use crate::gui::state::GameState;
use crate::gui::ui::*;

const SIDE_WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 344.0, squat: 248.0, low: 212.0, tall: 0.0, narrow: 0.0 };
const WIDEST_BOARD: Val = Val::Vh(110.0);
const TALLEST_BOARD: Val = Val::Vw(97.0);
const LEAST_FOOTER: f32 = 150.0;
/// The board takes all that it can use before the footer grows.
const BOARDS_SHARE: f32 = 1000.0;

/// Where a screen puts its own children.
pub(crate) struct Frame {
    pub board: Entity,
    /// Beneath the cards, or in an upright window beneath the board.
    pub footer: Entity,
}

pub(crate) fn spawn_frame(
    commands: &mut Commands,
    state: GameState,
    shape: Shape,
    shown: &Shown,
) -> Frame {
    let root = commands.spawn(screen(state, shape)).id();
    let (slot, room) =
        (BoardSlot(BoardArt::new(shown.board.clone())), block().stretchy().centred());
    let header = (row().aligned(AlignItems::Start), children![cards(shape, shown), menu_button()]);
    if shape.is_upright() {
        commands.spawn((ChildOf(root), header));
        let room = Node { flex_grow: BOARDS_SHARE, max_height: TALLEST_BOARD, ..room };
        let board = commands.spawn((ChildOf(root), slot, room)).id();
        let footer = Node { min_height: px(LEAST_FOOTER), ..column().stretchy() };
        Frame { board, footer: commands.spawn((ChildOf(root), footer)).id() }
    } else {
        let board =
            commands.spawn((ChildOf(root), slot, Node { max_width: WIDEST_BOARD, ..room })).id();
        let mut side = commands.spawn((ChildOf(root), column().wide(SIDE_WIDTH[shape]).rigid()));
        // A low window has room for the logo or the cards.
        match (shape, state) {
            (Shape::Low, GameState::Won) => side.with_child(masthead(shape)),
            (Shape::Low, _) => side.with_child(header),
            _ => side.with_child(masthead(shape)).with_child(cards(shape, shown)),
        };
        Frame { board, footer: side.id() }
    }
}
