//! What a game puts on the board: counters, marks and effects.

mod bases;
mod counters;
mod effects;
mod fleeting;
mod lanterns;
mod layer;
mod markers;
mod spotlight;
mod touches;
mod watching;

use crate::prelude::*;

pub(crate) use self::counters::PlayerCounter;
pub(super) use self::touches::{answer_touch, counter_under};
#[cfg(test)]
pub(crate) use self::{markers::TurnPin, spotlight::Spotlight};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layer::plugin, fleeting::plugin, counters::plugin, effects::plugin))
        .add_plugins((markers::plugin, spotlight::plugin, watching::plugin, lanterns::plugin))
        .add_plugins(bases::plugin);
}
