//! The system's own dialogs for choosing a file, and its programs for showing one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::jobs::Workers;

/// A dialog that does not open looks like one that was cancelled, but nobody cancels so soon.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

pub(crate) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Clone)]
pub(crate) enum FileKind {
    Board,
    Questions,
    Photo,
    /// One to be written, with the name to suggest.
    BoardCopy(String),
}

impl FileKind {
    /// A spreadsheet's own file can be chosen too, to be told how to save it.
    pub const SHEETS: [&str; 6] = ["csv", "tsv", "xlsx", "xls", "ods", "numbers"];
    /// The last is likewise only to be told what to do with.
    pub const PHOTOS: [&str; 4] = ["jpg", "jpeg", "png", "heic"];
}

/// Asks for a file and waits for the answer, so it is work for a worker.
#[derive(Resource, Clone, Copy)]
pub(crate) struct FileChooser(pub fn(FileKind) -> Answer);

/// Hands a file to the program that shows its kind, and tells whether one was started.
#[derive(Resource, Clone, Copy)]
pub(crate) struct FileShower(pub fn(&Path) -> bool);

#[derive(Component)]
struct Asking;

/// It does nothing while another dialog is open.
pub(crate) fn choose_file(
    kind: FileKind,
    take: impl Fn(Answer, &mut World) + Send + Sync + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if world.query::<&Asking>().iter(world).next().is_none() {
            let FileChooser(ask) = *world.resource();
            let asking = world.resource::<Workers>().start(move || ask(kind));
            world.spawn((Asking, asking.then(take)));
        }
    }
}

#[cfg(target_family = "wasm")]
fn pick_file(_: FileKind) -> Option<PathBuf> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn pick_file(kind: FileKind) -> Option<PathBuf> {
    use crate::text::{Phrase, phrase};

    let dialog = |title: Phrase, name: Phrase, endings: &[&str]| {
        // Linux tells `JPG`, which cameras write, from `jpg`.
        let endings: Vec<_> =
            endings.iter().flat_map(|&it| [it.to_owned(), it.to_uppercase()]).collect();
        rfd::FileDialog::new().set_title(title.to_string()).add_filter(name.to_string(), &endings)
    };
    // A text editor may have added .txt to the name.
    let (boards, sheets) =
        (["toml", "json", "csv", "tsv", "txt"], [&FileKind::SHEETS[..], &["txt"]].concat());
    match kind {
        FileKind::Board => {
            dialog(phrase!("boards-open"), phrase!("boards-files"), &boards).pick_file()
        }
        FileKind::Questions => {
            dialog(phrase!("setup-open-questions"), phrase!("setup-question-files"), &sheets)
                .pick_file()
        }
        FileKind::Photo => {
            dialog(phrase!("editor-open-photo"), phrase!("editor-photo-files"), &FileKind::PHOTOS)
                .pick_file()
        }
        FileKind::BoardCopy(name) => {
            dialog(phrase!("boards-save-copy"), phrase!("boards-files"), &["toml"])
                .set_file_name(name)
                .save_file()
        }
    }
}

pub(super) fn ask_the_system(kind: FileKind) -> Answer {
    let asked = Instant::now();
    match pick_file(kind) {
        Some(file) => Answer::Chosen(file),
        None if asked.elapsed() < QUICKEST_ANSWER => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}

#[cfg(target_family = "wasm")]
pub(super) fn show_with_the_system(_: &Path) -> bool {
    false
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn show_with_the_system(file: &Path) -> bool {
    open::that_detached(file).is_ok()
}
