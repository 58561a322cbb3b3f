//! A board on the screen, in layers. It needs no game: give any node a [`BoardSlot`].
//!
//! Everything on the board is a child of its [`BoardView`], placed in the board's own units, so a
//! resize in the middle of a hop changes nothing but one transform.

mod art;
mod counter_pose;
mod counter_sprite;
mod folds;
mod layers;
mod map;
mod painter;
mod pictures;
mod pointing;
mod snakes;
mod thumbnail;
mod view;
mod zoom;

use crate::prelude::*;

pub(super) use self::art::BoardArt;
pub(super) use self::counter_pose::{CounterPose, Leg};
pub(super) use self::counter_sprite::{COUNTER_SPRITE, CounterSprite, counter_sprite};
#[cfg(test)]
pub(super) use self::folds::Stretch;
pub(super) use self::folds::Unfolded;
pub(super) use self::layers::Piece;
pub(super) use self::map::BoardMap;
pub(super) use self::painter::paint_board_ahead;
pub(super) use self::pictures::{cell_badge, cell_label, lit_jump, snake_portrait};
pub(super) use self::pointing::{CellFinder, cell_beside};
pub(super) use self::snakes::{AnimateSnake, Animating, LitJump, SnakeAnimation};
#[cfg(test)]
pub(super) use self::snakes::{AnimatedSnake, SnakePose};
pub(super) use self::thumbnail::Thumbnail;
pub(super) use self::view::{BoardSlot, BoardView, board_sprite, tinted_board_sprite};
pub(super) use self::zoom::{Viewpoint, WorthWatching, zoomable, zoomable_for_drawing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        view::plugin,
        painter::plugin,
        zoom::plugin,
        folds::plugin,
        snakes::plugin,
        counter_sprite::plugin,
    ));
}
