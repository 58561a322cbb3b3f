//! Somebody has won.

mod confetti;
mod prompt;
mod story;
mod story_charts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((prompt::plugin, confetti::plugin, story::plugin));
}
