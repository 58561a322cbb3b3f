//! What a computer and a browser do differently: storage, the clock, background work and speech.
//!
//! `native` and `web` offer the same functions. Only `page` and `Socket` are a browser's alone.

mod clock;
mod console;
mod entry;
#[cfg(feature = "gui")]
mod errands;
mod jobs;
mod locale;
mod memory;
#[cfg(not(target_family = "wasm"))]
mod native;
mod random;
#[cfg(feature = "gui")]
mod speech;
#[cfg(all(feature = "gui", not(any(windows, target_os = "macos", target_family = "wasm"))))]
mod speech_dispatcher;
#[cfg(all(feature = "gui", any(windows, target_os = "macos")))]
mod system_speech;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod web;

pub(crate) use clock::milliseconds_since_1970;
pub(crate) use console::attach_to_parent_console;
pub(crate) use entry::Entry;
#[cfg(feature = "gui")]
pub(crate) use errands::{Courier, Lane, Parcel, Portable, Recipient, unpack};
pub(crate) use jobs::Runner;
#[cfg(test)]
pub(crate) use jobs::Work;
pub(crate) use locale::paper_locale;
#[cfg(feature = "gui")]
pub(crate) use locale::reading_locales;
pub(crate) use memory::{give_back_spare_memory, keep_little_spare_memory};
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::{after, background, storage};
pub(crate) use random::random_number;
#[cfg(feature = "gui")]
pub(crate) use speech::{NoSpeech, Speech};
#[cfg(all(feature = "gui", not(any(windows, target_os = "macos", target_family = "wasm"))))]
pub(crate) use speech_dispatcher::open_speech;
#[cfg(all(feature = "gui", any(windows, target_os = "macos")))]
pub(crate) use system_speech::open_speech;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Socket, after, background, storage};
#[cfg(all(feature = "gui", target_family = "wasm"))]
pub(crate) use web::{WebWorkers, open_speech, page, serve_errands};

/// For words and controls that differ there.
pub(crate) const IS_A_BROWSER: bool = cfg!(target_family = "wasm");
