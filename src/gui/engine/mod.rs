//! Bevy, made to suit a quiet board game: the window, sleep, crashes, devices and background work.

pub(super) mod animation;
pub(super) mod crash;
mod disk;
mod fader;
mod file_chooser;
mod input;
mod jobs;
mod language;
mod life;
pub(super) mod message_box;
mod music;
mod prefs;
mod reader_link;
mod schedules;
mod services;
mod sleep;
mod sound;
mod spare_memory;
mod speaker;
mod voice;
pub(super) mod window;
mod window_size;
mod workarounds;

use bevy::prelude::*;

pub(super) use self::disk::Disk;
pub(super) use self::file_chooser::{Answer, FileChooser, FileKind, FileShower, choose_file};
pub(super) use self::input::{Intent, ReadDevices};
pub(super) use self::jobs::{Job, Workers};
pub(super) use self::language::{CurrentLanguage, LanguageChoices};
pub(super) use self::life::{Life, NODDING_OFF, Stir, Wakefulness};
#[cfg(test)]
pub(super) use self::music::AudibleMusic;
pub(super) use self::music::WorldsMusic;
pub(super) use self::prefs::{Prefs, SettingsOnDisk};
pub(super) use self::reader_link::ReaderTree;
pub(super) use self::schedules::run_systems_in_turn;
pub(super) use self::services::Services;
pub(super) use self::sleep::{Activity, DecideSleep, ShadersCompiling, stay_awake};
#[cfg(test)]
pub(super) use self::sound::Audible;
pub(super) use self::sound::Play;
pub(super) use self::voice::{OpenSpeech, Say, StopSaying, Voice, VoiceIsSilent};
pub(super) use self::window_size::{Sizing, first_size};
pub(super) use self::workarounds::{InputQueue, SelectOnFocus, number_common_bundles};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, sleep::plugin, prefs::plugin, input::plugin)).add_plugins((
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
    app.add_plugins((window::plugin, window_size::plugin, crash::plugin, workarounds::real_window))
        .add_plugins((speaker::plugin, reader_link::plugin, spare_memory::plugin))
        .insert_resource(OpenSpeech(std::sync::Arc::new(crate::platform::open_speech)))
        .insert_resource(FileShower(file_chooser::show_with_the_system))
        .insert_resource(FileChooser(file_chooser::ask_the_system));
    // A page polls its gamepads, and has no threads.
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(input::wake_on_gamepads);
}
