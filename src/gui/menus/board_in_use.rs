//! What the dialogs know of the screen beneath them.

use bevy::prelude::*;

use crate::gui::board::BoardArt;
use crate::rules::Rules;

/// The board and rules that the player is looking at. Each screen keeps it true.
#[derive(Resource)]
pub(crate) struct BoardInUse {
    pub art: BoardArt,
    pub rules: Rules,
}
