//! The game in a window, on Bevy.

mod backdrop;
mod board_art;
mod board_map;
mod crash;
mod dealer;
mod input;
mod jobs;
mod launch;
mod menus;
mod notices;
mod pacing;
mod pictures;
mod playing;
mod prefs;
mod screen;
mod setup;
mod sleep;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod widgets;
mod window;
mod won;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use self::launch::Launch;
use crate::flags::{self, WindowFlags};
use crate::store::Store;

/// Reads the command line, opens the window and plays until it closes.
pub fn run() -> ExitCode {
    let flags = match flags::parse::<WindowFlags>() {
        Ok(flags) => flags,
        Err(status) => return status,
    };
    let store = Store::open();
    let launch = match Launch::new(&flags, store.clone()) {
        Ok(launch) => launch,
        Err(bad_input) => return crash::refuse(&bad_input),
    };
    crash::explain_panics(store);

    let mut app = App::new();
    app.add_plugins((window::engine(&launch.settings), window::plugin, crash::plugin));
    add_game(&mut app, launch);
    app.add_systems(Startup, input::wake_on_gamepads);
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum GameState {
    #[default]
    Setup,
    Playing,
    Won,
}

/// The order of work in each frame. A screen that is out of date is not mended: it is cleared, and
/// whatever is then missing is spawned afresh.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Play,
    Clear,
    Spawn,
    Show,
}

/// Everything that needs no real window, so that tests can run it too.
fn add_game(app: &mut App, launch: Launch) {
    app.init_state::<GameState>().configure_sets(
        Update,
        (AnimationSystem::AnimationUpdate, Stage::Play, Stage::Clear, Stage::Spawn, Stage::Show)
            .chain(),
    );
    launch.install(app);
    app.add_plugins((TweeningPlugin, jobs::plugin, sleep::plugin, prefs::plugin, pacing::plugin))
        .add_plugins((
            screen::plugin,
            backdrop::plugin,
            pictures::plugin,
            widgets::plugin,
            input::plugin,
            sound::plugin,
        ))
        .add_plugins((board_map::plugin, dealer::plugin, notices::plugin, menus::plugin))
        .add_plugins((setup::plugin, playing::plugin, table::plugin, won::plugin, trace::plugin));
}
