//! A board on the screen, in layers. It needs no game: give any node a [`BoardSlot`].
//!
//! Everything on the board is a child of its [`BoardView`], placed in the board's own units, so a
//! resize in the middle of a hop changes nothing but one transform.

mod art;
mod layers;
mod map;
mod painter;
mod pictures;
mod pointing;
mod view;

use bevy::prelude::*;

pub(super) use self::art::BoardArt;
#[cfg(test)]
pub(super) use self::layers::Piece;
pub(super) use self::map::BoardMap;
pub(super) use self::pictures::{biting_head, lit_jump};
pub(super) use self::pointing::CellFinder;
pub(super) use self::view::{BoardSlot, BoardView, board_sprite, tinted_board_sprite};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, painter::plugin));
}
