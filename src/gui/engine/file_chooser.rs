//! The system's own dialog for choosing a file.

use std::path::PathBuf;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

/// A dialog that does not open looks like one that was cancelled, but nobody cancels so soon.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

pub(crate) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Clone, Copy)]
pub(crate) enum FileKind {
    Board,
    Questions,
}

impl FileKind {
    /// A spreadsheet's own file can be chosen too, to be told how to save it.
    pub const SHEETS: [&str; 6] = ["csv", "tsv", "xlsx", "xls", "ods", "numbers"];
}

/// Asks for a file and waits for the answer, so it is work for a worker.
#[derive(Resource, Clone, Copy)]
pub(crate) struct FileChooser(pub fn(FileKind) -> Answer);

#[cfg(target_family = "wasm")]
fn pick_file(_: FileKind) -> Option<PathBuf> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn pick_file(kind: FileKind) -> Option<PathBuf> {
    use crate::text::phrase;

    let (title, name, endings) = match kind {
        FileKind::Board => (phrase!("boards-open"), phrase!("boards-files"), &["toml"][..]),
        FileKind::Questions => (
            phrase!("setup-open-questions"),
            phrase!("setup-question-files"),
            &FileKind::SHEETS[..],
        ),
    };
    // A text editor may have added .txt to the name.
    let endings = [endings, &["txt"]].concat();
    let dialog = rfd::FileDialog::new().set_title(title.to_string());
    dialog.add_filter(name.to_string(), &endings).pick_file()
}

pub(super) fn ask_the_system(kind: FileKind) -> Answer {
    let asked = Instant::now();
    match pick_file(kind) {
        Some(file) => Answer::Chosen(file),
        None if asked.elapsed() < QUICKEST_ANSWER => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}
