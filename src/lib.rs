//! The game in a window, on Bevy. Each module uses only those added before it in `add_game`.

#![cfg(feature = "gui")]

mod board;
mod day_panel;
mod game;
mod launch;
mod menus;
#[cfg(target_family = "wasm")]
mod page;
mod playback;
mod prelude;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod trace;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy_tweening::TweeningPlugin;
use store::Store;
use ui::engine::{self, Services, window};

use self::launch::Launch;
use self::state::{GameState, Menu};

/// Reads the command line, opens the window and plays until it closes.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> ExitCode {
    use bevy::app::TerminalCtrlCHandlerPlugin;
    use bevy::log::{Level, LogPlugin};
    use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

    use flags::WindowFlags;
    use ui::engine::desktop::{crash, message_box, restart};

    if message_box::show_for_another_copy() {
        return ExitCode::SUCCESS;
    }
    let flags = match flags::parse::<WindowFlags>() {
        Ok(flags) => flags,
        Err(status) => return status,
    };
    let store = Store::open();
    let locales = platform::reading_locales();
    let launch = match restart::has_started_again() {
        true => Launch::going_on(&store, &locales),
        false => Launch::new(&flags, &store, &locales, || Box::new(std::io::stdout())),
    };
    let launch = match launch {
        Ok(launch) => launch,
        Err(bad_input) => return crash::refuse(&bad_input.0, &store, || bad_input.report()),
    };
    crash::explain_panics(store.clone());

    platform::keep_little_spare_memory();
    let services = Services::real(store);
    let mut app = App::new();
    launch.paint_ahead(app.world_mut(), 1.0, &services.one_worker());
    let log = LogPlugin { level: Level::ERROR, filter: String::new(), ..default() };
    app.add_plugins((engine::number_common_bundles, log, window::set_up(&launch.settings)));
    app.add_plugins((TerminalCtrlCHandlerPlugin, PipelinedRenderingPlugin));
    add_game(&mut app, &services, launch);
    app.add_plugins(engine::real_devices);
    let exit = app.run();
    services.finish_writing();
    match exit {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(status) => status.get().into(),
    }
}

/// Starts the game in a browser. It returns at once, and the browser calls for each frame.
#[cfg(target_family = "wasm")]
pub fn run() -> ExitCode {
    if platform::serve_jobs() {
        return ExitCode::SUCCESS;
    }
    page::use_the_console();
    let store = Store::open();
    let launch = page::launch(&store);
    let services = Services::real(store);
    let mut app = App::new();
    launch.paint_ahead(app.world_mut(), platform::page::pixel_ratio(), &services.one_worker());
    app.add_plugins((engine::number_common_bundles, window::set_up(&launch.settings)));
    add_game(&mut app, &services, launch);
    app.add_plugins((engine::real_devices, page::plugin)).run();
    ExitCode::SUCCESS
}

/// Adds everything that needs no real window, so that tests can run it too.
fn add_game(app: &mut App, services: &Services, launch: Launch) {
    services.install(app);
    app.add_plugins((
        TweeningPlugin,
        state::plugin,
        ui::plugin::<GameState, Menu>,
        game::plugin,
        playback::plugin,
        board::plugin,
        day_panel::plugin,
        menus::plugin,
        screens::plugin,
        trace::plugin,
        engine::run_systems_in_turn,
    ));
    launch.install(app.world_mut());
}
