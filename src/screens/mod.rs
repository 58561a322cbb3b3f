//! A screen for each `GameState`.

mod class;
mod editor;
mod playing;
mod setup;
mod together;
mod won;

use crate::prelude::*;

#[cfg(test)]
pub(super) use self::editor::{Document, Mark};
#[cfg(test)]
pub(super) use self::playing::{PlayerCounter, Spotlight, TurnPin};
#[cfg(test)]
pub(super) use self::setup::nameable;
pub(super) use self::setup::{Draft, EditBoard, expected_preview};

#[cfg(target_family = "wasm")]
pub(super) use self::setup::open_link;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        setup::plugin,
        playing::plugin,
        won::plugin,
        editor::plugin,
        together::plugin,
        class::plugin,
    ));
}
