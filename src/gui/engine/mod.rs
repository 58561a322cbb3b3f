//! Bevy, made to suit a quiet board game: the window, sleep, crashes, devices and background work.

mod alarm;
pub(super) mod animation;
mod clipboard;
#[cfg(not(target_family = "wasm"))]
pub(super) mod desktop;
mod disk;
mod file_chooser;
mod input;
mod jobs;
mod language;
mod life;
mod music;
mod prefs;
mod reader_link;
mod schedules;
mod services;
mod sleep;
mod sound;
mod voice;
pub(super) mod window;
mod window_size;
mod workarounds;

use bevy::prelude::*;

pub(super) use self::clipboard::{Pasted, copy_text, paste, paste_text};
pub(super) use self::disk::Disk;
#[cfg(any(test, target_family = "wasm"))]
pub(super) use self::file_chooser::FileChooser;
pub(super) use self::file_chooser::{Answer, FileKind, FileShower, choose_file};
pub(super) use self::input::{Intent, ReadDevices};
pub(super) use self::jobs::{Job, Workers};
pub(super) use self::language::{CurrentLanguage, LanguageChoices};
pub(super) use self::life::{Life, NODDING_OFF, Stir, Wakefulness};
#[cfg(any(test, target_family = "wasm"))]
pub(super) use self::music::AudibleMusic;
pub(super) use self::music::WorldsMusic;
pub(super) use self::prefs::{Prefs, SettingsOnDisk};
pub(super) use self::reader_link::ReaderTree;
pub(super) use self::schedules::run_systems_in_turn;
pub(super) use self::services::Services;
pub(super) use self::sleep::{Activity, DecideSleep, ShadersCompiling, stay_awake};
#[cfg(any(test, target_family = "wasm"))]
pub(super) use self::sound::Audible;
pub(super) use self::sound::Play;
#[cfg(target_family = "wasm")]
pub(super) use self::sound::{LATEST_START, QUICK_FADE};
pub(super) use self::voice::{OpenSpeech, Say, StopSaying, Voice, VoiceIsSilent};
pub(super) use self::window::longest_texture;
pub(super) use self::window_size::{Sizing, first_size};
pub(super) use self::workarounds::{InputQueue, SelectOnFocus, number_common_bundles};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, sleep::plugin, prefs::plugin, input::plugin)).add_plugins((
        clipboard::plugin,
        language::plugin,
        life::plugin,
        animation::plugin,
        sound::plugin,
        music::plugin,
        voice::plugin,
        window::fullscreen,
        workarounds::plugin,
    ));
}

/// What only a real window has.
pub(super) fn real_devices(app: &mut App) {
    app.add_plugins((reader_link::plugin, workarounds::real_window))
        .insert_resource(OpenSpeech(std::sync::Arc::new(crate::platform::open_speech)));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(desktop::plugin);
}
