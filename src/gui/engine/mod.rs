//! Bevy, made to suit a quiet board game: the window, sleep, crashes, devices and background work.

pub(super) mod crash;
mod disk;
mod input;
mod jobs;
mod prefs;
mod services;
mod sleep;
mod sound;
mod unread_input;
pub(super) mod window;

use bevy::prelude::*;

pub(super) use self::disk::Disk;
pub(super) use self::input::{Intent, ReadDevices};
pub(super) use self::jobs::{Job, Workers};
pub(super) use self::prefs::{Prefs, SettingsOnDisk};
pub(super) use self::services::Services;
pub(super) use self::sleep::{Activity, DecideSleep, stay_awake};
pub(super) use self::sound::Play;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, sleep::plugin, prefs::plugin, input::plugin, sound::plugin));
}

/// What only a real window has.
pub(super) fn real_devices(app: &mut App) {
    app.add_plugins((window::plugin, crash::plugin));
    if cfg!(target_os = "linux") {
        app.add_plugins(unread_input::plugin);
    }
    // A page polls its gamepads, and has no threads.
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, input::wake_on_gamepads);
}
