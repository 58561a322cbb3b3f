//! What a game puts on the board: counters, marks and effects.

mod counters;
mod effects;
mod flourish;
mod layer;
mod markers;
mod motion;
mod spotlight;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::{counters::PlayerCounter, effects::Bite, spotlight::Spotlight};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layer::plugin, flourish::plugin, counters::plugin, effects::plugin))
        .add_plugins((markers::plugin, spotlight::plugin));
}
