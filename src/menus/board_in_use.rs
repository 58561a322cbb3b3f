//! What the dialogs know of the screen beneath them.

use rules::{Ask, Rules};

use crate::board::BoardArt;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let bring_world = |in_use: Res<BoardInUse>, mut world: ResMut<BoardsWorld>| {
        world.set_if_neq(BoardsWorld::of(in_use.art.named()));
    };
    app.add_systems(
        Update,
        bring_world.in_set(Stage::Spawn).run_if(resource_exists_and_changed::<BoardInUse>),
    );
}

/// The board and rules that the player is looking at. Each screen keeps this up to date.
#[derive(Resource)]
pub(crate) struct BoardInUse {
    pub art: BoardArt,
    pub rules: Rules,
    pub asks: Option<Ask>,
}
