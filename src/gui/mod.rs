//! The game in a window, on Bevy. Each module uses only those added before it in `add_game`.

mod board;
mod engine;
mod game;
mod launch;
mod menus;
mod playback;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod trace;
mod ui;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy_tweening::TweeningPlugin;

use self::engine::{Services, crash, message_box, window};
use self::launch::Launch;
use crate::flags::{self, WindowFlags};
use crate::platform;
use crate::store::Store;

/// Reads the command line, opens the window and plays until it closes.
pub fn run() -> ExitCode {
    if message_box::show_for_another_copy() {
        return ExitCode::SUCCESS;
    }
    let flags = match flags::parse::<WindowFlags>() {
        Ok(flags) => flags,
        Err(status) => return status,
    };
    let store = Store::open();
    let launch = match Launch::new(&flags, &store, &platform::reading_locales(), || {
        Box::new(std::io::stdout())
    }) {
        Ok(launch) => launch,
        Err(bad_input) => return crash::refuse(&bad_input, &store),
    };
    crash::explain_panics(store.clone());

    platform::keep_little_spare_memory();
    let services = Services::real(store);
    let mut app = App::new();
    launch.paint_ahead(app.world_mut(), &services.one_worker());
    app.add_plugins((engine::number_common_bundles, window::bevy_plugins(&launch.settings)));
    add_game(&mut app, &services, launch);
    app.add_plugins(engine::real_devices);
    let exit = app.run();
    services.finish_writing();
    match exit {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    }
}

/// Everything that needs no real window, so that tests can run it too.
fn add_game(app: &mut App, services: &Services, launch: Launch) {
    services.install(app);
    app.add_plugins((
        TweeningPlugin,
        state::plugin,
        engine::plugin,
        ui::plugin,
        game::plugin,
        playback::plugin,
        board::plugin,
        menus::plugin,
        screens::plugin,
        trace::plugin,
        engine::run_systems_in_turn,
    ));
    launch.install(app.world_mut());
}
