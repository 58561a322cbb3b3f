//! The system's own dialog for choosing a file.

use std::path::PathBuf;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use crate::text::phrase;

/// A dialog that does not open looks like one that was cancelled, but nobody cancels so soon.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

pub(crate) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// Asks for a board file and waits for the answer, so it is work for a worker.
#[derive(Resource, Clone, Copy)]
pub(crate) struct FileChooser(pub fn() -> Answer);

#[cfg(target_family = "wasm")]
fn pick_file(_: &str) -> Option<PathBuf> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn pick_file(title: &str) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_title(title);
    // A text editor may have added .txt to the name.
    dialog.add_filter(phrase!("boards-files").to_string(), &["toml", "txt"]).pick_file()
}

pub(super) fn ask_the_system() -> Answer {
    let asked = Instant::now();
    match pick_file(&phrase!("boards-open").to_string()) {
        Some(file) => Answer::Chosen(file),
        None if asked.elapsed() < QUICKEST_ANSWER => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}
