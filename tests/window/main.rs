//! The real window on a virtual X display, driven by real clicks and keys.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod dozing;
mod editor;
mod failures;
mod games;
mod keyboards;
mod links;
mod rooms;
mod screen_reader;
mod screens;
mod sound;
mod sound_server;
mod voice;

use window_driver::{Desktop, Game, Logging, Result};

const GAME: &str = env!("CARGO_BIN_EXE_snakes-and-ladders");
/// The first player wins on the Classic board in seven turns.
const QUICK_WIN: &str = "1,2,6,2,6,1,1,2,4,1,6,2,3";

fn launch<'a>(desktop: &'a Desktop, flags: &str) -> Result<Game<'a>> {
    desktop.launch(desktop.command(GAME)?.args(flags.split_whitespace()), Logging::Rests)
}

/// Clicks a control, and waits for a calm in `states`.
fn press(game: &mut Game, label: &str, states: &str) -> Result {
    game.click(label)?;
    game.wait_for_a_calm(states)
}
