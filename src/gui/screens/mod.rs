//! A screen for each `GameState`.

mod playing;
mod setup;
mod won;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::playing::{Bite, PlayerCounter, Spotlight};
pub(super) use self::setup::Draft;
#[cfg(test)]
pub(super) use self::setup::nameable;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, playing::plugin, won::plugin));
}
