//! The order of work in a frame.

use bevy::prelude::*;
use bevy_tweening::AnimationSystem;

pub(crate) fn plugin(app: &mut App) {
    let stages = (Stage::Receive, Stage::Play, Stage::Spawn, Stage::Show, Stage::Bind);
    app.configure_sets(Update, stages.chain().after(AnimationSystem::AnimationUpdate));
}

/// The order of work in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Takes in what background jobs have finished.
    Receive,
    /// Turns the game's events into what is shown.
    Play,
    /// Spawns a screen, a dialog or counters that are missing.
    Spawn,
    /// Moves sprites, and works out whatever nodes are bound to.
    Show,
    /// Brings bound components up to date.
    Bind,
}
