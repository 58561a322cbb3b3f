//! Removing what nothing uses any more.
//!
//! A photo and a copy of questions are named by a hash. It is looked for in the text of every file
//! that could refer to one, so that a damaged or a newer file keeps what it needs too.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use platform::{Entry, milliseconds_since_1970, storage};

use super::Store;
use super::answers::ANSWERS;
use super::boards::BOARDS;
use super::deleted_boards::DELETED;
use super::folder::{Folder, read_if_present};
use super::kept_questions::QUESTIONS;
use super::lessons::LESSONS;
use super::own_boards::DRAFTS;
use super::photos::PICTURES;
use super::save_files::{EARLIER_GAMES, SAVE};
use super::set_aside::{REMINDERS, SET_ASIDE};
use super::settings_file::SETTINGS;
use super::translations::LANGUAGES;
use super::waiting_games::WAITING_GAMES;

/// The folder with a note for each new file, under its name: the time until which it must stay.
const SPARED: &str = ".new";
/// The folders whose files may refer to a photo or to questions.
const REFERRING: [&str; 6] = [EARLIER_GAMES, WAITING_GAMES, DRAFTS, BOARDS, DELETED, SET_ASIDE];
const OTHER_FOLDERS: [&str; 6] = [ANSWERS, LESSONS, QUESTIONS, LANGUAGES, REMINDERS, SPARED];
const NETWORK_FOLDERS: [&str; 4] = ["classes", "home-rooms", "rooms", "tickets"];
const HASH_DIGITS: usize = 16;

impl Store {
    /// Removes unused photos and copies of questions, and what is left of killed writes. It is
    /// for the start of a launch. What it cannot remove, it leaves.
    pub fn tidy(&self) {
        let folder = self.lock();
        if folder.is_locked_out {
            return;
        }
        folder.sweep();
        let (spent, spared): (Vec<_>, _) =
            listed(&self.path(SPARED)).into_iter().flatten().partition(|it| is_spent(it));
        remove_all(spent);
        remove_all(folder.unused_files(&spared).unwrap_or_default());
    }
}

impl Folder<'_> {
    /// Keeps a file that is about to be written from being tidied away before anything refers to it.
    pub(crate) fn spare(&self, file: &Path, time: Duration) {
        let until = milliseconds_since_1970() + time.as_millis() as u64;
        let note = self.path(SPARED).join(file.file_name().unwrap_or_default());
        self.replace(&note, until.to_string().as_bytes()).ok();
    }

    fn sweep(&self) {
        storage::sweep_unfinished_writes(self.store.data_dir());
        let names = REFERRING.iter().chain(&OTHER_FOLDERS).chain(&NETWORK_FOLDERS);
        for dir in names.map(|name| self.path(name)) {
            storage::sweep_unfinished_writes(&dir);
            for inner in listed(&dir).into_iter().flatten().filter(|it| is_folder(it)) {
                storage::sweep_unfinished_writes(&inner);
            }
        }
    }

    /// `None` if a file that might refer to one cannot be read.
    fn unused_files(&self, spared: &[PathBuf]) -> Option<Vec<PathBuf>> {
        let mut unused = listed(&self.path(QUESTIONS))?;
        unused.extend(listed(&self.path(BOARDS).join(PICTURES))?);
        let spared: HashSet<_> = spared.iter().filter_map(|note| hash_in(note)).collect();
        unused.retain(|file| hash_in(file).is_some_and(|hash| !spared.contains(hash)));

        let mut referring = vec![self.path(SETTINGS), self.path(SAVE)];
        for name in REFERRING {
            referring.extend(listed(&self.path(name))?);
        }
        for path in referring.iter().filter(|path| !is_folder(path) && !is_picture(path)) {
            if unused.is_empty() {
                break;
            }
            let mut text = read_if_present(path).ok()?.unwrap_or_default();
            // Without its zeros, UTF-16 has the same digits as any other text.
            text.retain(|&byte| byte != 0);
            let runs = text.split(|byte| !byte.is_ascii_hexdigit());
            let hashes: HashSet<_> = runs.flat_map(|run| run.windows(HASH_DIGITS)).collect();
            unused.retain(|file| hash_in(file).is_some_and(|hash| !hashes.contains(hash)));
        }
        Some(unused)
    }
}

/// The hash that the game named a file by. A person's own file has none.
fn hash_in(file: &Path) -> Option<&[u8]> {
    let name = file.file_stem()?.as_encoded_bytes();
    (name.len() == HASH_DIGITS && name.iter().all(u8::is_ascii_hexdigit)).then_some(name)
}

fn is_spent(note: &Path) -> bool {
    let until = storage::read(note).ok().and_then(|it| serde_json::from_slice::<u64>(&it).ok());
    until.is_none_or(|until| until < milliseconds_since_1970())
}

/// What a folder holds, or `None` if it is there and cannot be read.
fn listed(dir: &Path) -> Option<Vec<PathBuf>> {
    storage::list(dir).ok().or_else(|| (!storage::exists(dir)).then(Vec::new))
}

fn is_folder(path: &Path) -> bool {
    storage::entry(path).is_ok_and(|entry| entry == Entry::Folder)
}

fn is_picture(path: &Path) -> bool {
    image::ImageFormat::from_path(path).is_ok()
}

fn remove_all(files: Vec<PathBuf>) {
    for file in files {
        storage::remove(&file).ok();
    }
}
