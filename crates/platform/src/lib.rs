//! What a computer and a browser do differently: storage, the clock, background work and speech.
//!
//! `native` and `web` offer the same functions. Only `page` and `Socket` are a browser's alone.

mod clock;
mod console;
mod entry;
mod jobs;
mod lasting;
mod locale;
mod memory;
mod mutex;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(feature = "gui")]
mod packed_job;
mod random;
#[cfg(feature = "gui")]
mod speech;
mod stderr;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod text_scale;
#[cfg(target_family = "wasm")]
mod web;

pub use clock::{milliseconds_since_1970, time_since};
pub use console::attach_to_parent_console;
pub use entry::Entry;
pub use jobs::{Runner, Work};
pub use lasting::{ask_for_lasting_storage, storage_is_lasting};
pub use locale::paper_locale;
#[cfg(feature = "gui")]
pub use locale::reading_locales;
pub use memory::{give_back_spare_memory, keep_little_spare_memory};
pub use mutex::locked;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub use native::KeepAwake;
#[cfg(not(target_family = "wasm"))]
pub use native::{after, background, storage};
#[cfg(feature = "gui")]
pub use packed_job::{JobQueue, PackedJob, Portable, Recipient, WorkerPool, unpack};
pub use random::random_number;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub use speech::open_speech;
#[cfg(feature = "gui")]
pub use speech::{Narrator, NoSpeech, Speech};
pub use stderr::{Severity, say_on_stderr};
#[cfg(feature = "gui")]
pub use text_scale::text_scale;
#[cfg(all(feature = "gui", target_family = "wasm"))]
pub use web::{KeepAwake, WebWorkers, open_speech, page, serve_jobs};
#[cfg(target_family = "wasm")]
pub use web::{Socket, after, background, storage};

/// Whether this is the browser build, for words and controls that differ there.
pub const IS_A_BROWSER: bool = cfg!(target_family = "wasm");
