//! Bevy, made to suit a quiet board game: the window, sleep, crashes, devices and background work.

mod alarm;
pub mod animation;
mod clipboard;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod disk;
mod file_chooser;
mod idle;
mod input;
mod jobs;
mod language;
mod music;
mod plugins;
mod prefs;
mod reader_link;
mod schedules;
mod services;
mod sleep;
mod sound;
mod voice;
// A page has no icon or size of its own to set.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub mod window;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod window_size;
mod workarounds;

use bevy::prelude::*;

pub use self::clipboard::{Pasted, copy_text, paste, paste_text};
pub use self::disk::Disk;
pub use self::file_chooser::{Answer, FileChooser, FileKind, FileShower, choose_file};
pub use self::idle::{IdleAnimation, NODDING_OFF, UserActivity, Wakefulness};
pub use self::input::{Intent, ReadDevices};
pub use self::jobs::{Job, JobCallback, Workers};
pub use self::language::{CurrentLanguage, LanguageChoices};
pub use self::music::AudibleMusic;
pub use self::plugins::BevyPlugins;
pub use self::prefs::{Prefs, SettingsOnDisk};
pub use self::reader_link::ReaderTree;
pub use self::schedules::run_systems_in_turn;
pub use self::services::Services;
pub use self::sleep::{Activity, DecideSleep, ShadersCompiling, stay_awake};
pub use self::sound::{Audible, Play};
#[cfg(target_family = "wasm")]
pub use self::sound::{LATEST_START, QUICK_FADE};
pub use self::voice::{OpenSpeech, ReadOut, Say, StopSaying, Voice};
pub use self::window::longest_texture;
pub use self::window_size::{Sizing, first_size};
pub use self::workarounds::{InputQueue, SelectOnFocus, number_common_bundles};

pub(crate) fn plugin<D: States>(app: &mut App) {
    app.add_plugins((jobs::plugin, sleep::plugin, prefs::plugin, input::plugin)).add_plugins((
        clipboard::plugin,
        language::plugin,
        idle::plugin,
        animation::plugin,
        sound::plugin,
        music::plugin,
        voice::plugin,
        window::fullscreen,
        workarounds::plugin::<D>,
    ));
}

/// Adds what only a real window has: screen readers, speech, and a computer's devices.
pub fn real_devices(app: &mut App) {
    app.add_plugins((
        reader_link::plugin,
        workarounds::real_window,
        crate::large_text::ask_the_system,
    ))
    .insert_resource(OpenSpeech(std::sync::Arc::new(platform::open_speech)));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(desktop::plugin);
}
