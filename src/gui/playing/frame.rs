//! The arrangement that Playing and Won share, so that the board stays put between them.

use bevy::prelude::*;

use super::cards::spawn_cards;
use crate::gui::GameState;
use crate::gui::menus::{spawn_masthead, spawn_menu_button};
use crate::gui::screen::{Shape, screen};
use crate::gui::table::board_slot;
use crate::gui::widgets::{Parent, centred, column, row, stretchy};
use crate::rules::Game;

pub(in crate::gui) fn frame(
    commands: &mut Commands,
    state: GameState,
    shape: Shape,
    game: &Game,
    over_board: impl FnOnce(&mut Parent),
    footer: impl FnOnce(&mut Parent),
) {
    commands.spawn(screen(state, shape)).with_children(|root| {
        if shape == Shape::Tall {
            root.spawn(Node { align_items: AlignItems::Start, ..row() }).with_children(|header| {
                spawn_cards(header, shape, game);
                spawn_menu_button(header);
            });
            // The board takes all that it can use before the footer grows.
            let slot =
                Node { flex_grow: 1000.0, max_height: vw(97), ..centred(stretchy(default())) };
            root.spawn(board_slot(slot)).with_children(over_board);
            root.spawn(Node { min_height: px(150), ..stretchy(column()) }).with_children(footer);
        } else {
            let slot = Node { max_width: vh(110), ..centred(stretchy(default())) };
            root.spawn(board_slot(slot)).with_children(over_board);
            let side = Node { width: px(shape.pick(344, 248, 0)), flex_shrink: 0.0, ..column() };
            root.spawn(side).with_children(|side| {
                spawn_masthead(side, shape);
                spawn_cards(side, shape, game);
                footer(side);
            });
        }
    });
}
