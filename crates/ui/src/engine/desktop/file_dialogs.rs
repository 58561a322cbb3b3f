//! The system's own dialogs for choosing a file, and its programs for showing one.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use text::phrase;

use crate::engine::file_chooser::{Answer, FileChooser, FileKind, FileShower};

/// A quicker "cancel" than this means that the dialog never opened, which looks the same.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);
/// Endings of board files. A text editor may have added .txt to the name.
const BOARDS: [&str; 5] = ["toml", "json", "csv", "tsv", "txt"];
const BACKUPS: [&str; 2] = ["snlbackup", "zip"];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileChooser(|kind, workers| workers.start(move || ask_the_system(kind))))
        .insert_resource(FileShower(|file| open::that_detached(file).is_ok()));
}

fn pick_file(kind: FileKind) -> Option<PathBuf> {
    let (title, name, endings): (_, _, &[&str]) = match kind {
        FileKind::Board => (phrase!("boards-open"), phrase!("boards-files"), &BOARDS),
        FileKind::BoardCopy(_) => (phrase!("boards-save-copy"), phrase!("boards-files"), &["toml"]),
        FileKind::Questions => {
            (phrase!("setup-open-questions"), phrase!("setup-question-files"), &FileKind::SHEETS)
        }
        FileKind::Photo => {
            (phrase!("editor-open-photo"), phrase!("editor-photo-files"), &FileKind::PHOTOS)
        }
        FileKind::Backup => (phrase!("backup-restore"), phrase!("backup-title"), &BACKUPS),
    };
    // Linux tells `JPG`, which cameras write, from `jpg`.
    let endings: Vec<_> =
        endings.iter().flat_map(|&it| [it.to_owned(), it.to_uppercase()]).collect();
    let dialog =
        rfd::FileDialog::new().set_title(title.to_string()).add_filter(name.to_string(), &endings);
    match kind {
        FileKind::BoardCopy(name) => dialog.set_file_name(name).save_file(),
        _ => dialog.pick_file(),
    }
}

fn ask_the_system(kind: FileKind) -> Answer {
    let asked = Instant::now();
    match pick_file(kind) {
        Some(file) => Answer::Chosen(file),
        None if asked.elapsed() < QUICKEST_ANSWER => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}
