//! What the player has still to be told, and the words for a disk that fails.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use platform::IS_A_BROWSER;
use text::{Phrase, file_fault, phrase};

/// A result whose error is the notice to show the player.
pub(crate) type Outcome<T> = Result<T, Phrase>;

#[derive(Debug, Default)]
pub(crate) struct Notices {
    waiting: Vec<Phrase>,
    given: HashSet<Phrase>,
    /// Notices that return at each launch until they are seen, each with its reminder file.
    reminders: Vec<(Phrase, PathBuf)>,
}

impl Notices {
    pub fn add(&mut self, notice: Phrase) {
        if self.given.insert(notice.clone()) {
            self.waiting.push(notice);
        }
    }

    pub fn add_with_reminder(&mut self, notice: Phrase, reminder: PathBuf) {
        self.add(notice.clone());
        if self.reminders.iter().all(|(_, known)| *known != reminder) {
            self.reminders.push((notice, reminder));
        }
    }

    pub fn take(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.waiting)
    }

    /// Takes the reminder files whose notices have been taken, so that they can be deleted.
    pub fn take_spent_reminders(&mut self) -> Vec<PathBuf> {
        let spent = self.reminders.extract_if(.., |(notice, _)| !self.waiting.contains(notice));
        spent.map(|(_, reminder)| reminder).collect()
    }
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Phrase {
    phrase!("notice-cannot-read", path = path, reason = file_fault(error))
}

pub fn cannot_save(folder: &Path, error: &io::Error) -> Phrase {
    if IS_A_BROWSER {
        return phrase!("browser-cannot-save");
    }
    phrase!("notice-cannot-save", folder = folder, reason = file_fault(error))
}
