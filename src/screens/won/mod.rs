//! The screen after a win: the podium, what to do next, and the story of the game.

mod confetti;
mod gifts;
mod missed;
mod podium;
mod prompt;
mod race;
mod story;
mod story_charts;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        podium::plugin,
        prompt::plugin,
        confetti::plugin,
        story::plugin,
        gifts::plugin,
    ));
}
