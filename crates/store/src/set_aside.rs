//! Reading our JSON files. One that cannot be understood is set aside, and a reminder stays on the
//! disk until the player has been told.

use std::io;
use std::path::{Path, PathBuf};

use platform::storage;
use serde::{Deserialize, Serialize};
use text::{Phrase, phrase};

use super::Store;
use super::folder::{Folder, read_if_present, replace, unused_path};
use super::format::{FileKind, Format, Unreadable, decode};
use super::notices::Outcome;

pub(crate) const SET_ASIDE: &str = "set-aside";
/// The folder with a [`Complaint`] for each file set aside and not yet reported, under its name.
pub(crate) const REMINDERS: &str = ".set-aside-unseen";

#[derive(Serialize, Deserialize)]
struct Complaint {
    kind: FileKind,
    fault: Unreadable,
}

impl From<&Complaint> for Phrase {
    fn from(Complaint { kind, fault }: &Complaint) -> Self {
        use Unreadable::{Damaged, Newer};
        match (kind, fault) {
            (FileKind::Game, Damaged(it)) => phrase!("stored-game-damaged", detail = &**it),
            (FileKind::Game, Newer) => phrase!("stored-game-newer"),
            (FileKind::History, Damaged(it)) => phrase!("stored-history-damaged", detail = &**it),
            (FileKind::History, Newer) => phrase!("stored-history-newer"),
            (FileKind::Players, Damaged(it)) => phrase!("stored-players-damaged", detail = &**it),
            (FileKind::Players, Newer) => phrase!("stored-players-newer"),
            (FileKind::Settings, Damaged(it)) => phrase!("stored-settings-damaged", detail = &**it),
            (FileKind::Questions, Damaged(it)) => {
                phrase!("stored-questions-damaged", detail = &**it)
            }
            (FileKind::Questions, Newer) => phrase!("stored-questions-newer"),
            (FileKind::Lesson, Damaged(it)) => phrase!("lesson-damaged", detail = &**it),
            (FileKind::Lesson, Newer) => phrase!("lesson-newer"),
            (FileKind::Answers, Damaged(it)) => phrase!("stored-answers-damaged", detail = &**it),
            (FileKind::Answers, Newer) => phrase!("stored-answers-newer"),
            (FileKind::Draft, Damaged(it)) => phrase!("stored-draft-damaged", detail = &**it),
            (FileKind::Draft, Newer) => phrase!("stored-draft-newer"),
            (FileKind::Settings, Newer) => phrase!("stored-settings-newer"),
        }
    }
}

impl Store {
    /// Records that the player has seen every notice taken so far. It waits for the disk.
    pub fn mark_notices_seen(&self) {
        let reminders = self.notices().take_spent_reminders();
        for reminder in reminders {
            storage::remove(&reminder).ok();
        }
    }
}

impl Folder<'_> {
    /// The file's contents, or `None` if there is none now. After an error it must not be replaced.
    pub(crate) fn read<T: Format>(&self, path: &Path) -> Outcome<Option<T>> {
        read_if_present(path)?.map_or(Ok(None), |bytes| self.decode_or_set_aside(path, &bytes))
    }

    /// The JSON files in one of our folders, with a notice for each that cannot be read.
    pub(crate) fn read_all<T: Format>(&self, dir: &str) -> Vec<(PathBuf, T)> {
        let read = |path: PathBuf| Some((path.clone(), self.store.or_warn(self.read(&path))??));
        self.saves_in(dir).filter_map(read).collect()
    }

    pub(crate) fn decode_or_set_aside<T: Format>(
        &self,
        path: &Path,
        bytes: &[u8],
    ) -> Outcome<Option<T>> {
        let complaint = match decode(bytes) {
            Ok(contents) => return Ok(Some(contents)),
            Err(fault) => Complaint { kind: T::KIND, fault },
        };
        if self.is_locked_out || self.set_aside(path, &complaint).is_err() {
            return Err(phrase!("stored-left-alone", complaint = &complaint, file = path));
        }
        Ok(None)
    }

    /// Gives the notices that an earlier launch had no chance to show.
    pub(crate) fn recall_unseen_notices(&self) {
        for reminder in self.store.files_in(&self.path(REMINDERS)) {
            let file = self.path(SET_ASIDE).join(reminder.file_name().unwrap_or_default());
            let bytes = storage::read(&reminder).unwrap_or_default();
            match serde_json::from_slice(&bytes) {
                Ok(complaint) if storage::exists(&file) => self.tell(&complaint, &file, reminder),
                _ if self.is_locked_out => {}
                _ => drop(storage::remove(&reminder)),
            }
        }
    }

    fn set_aside(&self, path: &Path, complaint: &Complaint) -> io::Result<()> {
        let dir = self.path(SET_ASIDE);
        storage::create_folder(&dir)?;
        let free = unused_path(&dir, path);
        // The reminder comes first, in case of a kill. A full disk may still allow the move.
        let reminder = self.path(REMINDERS).join(free.file_name().unwrap_or_default());
        replace(&reminder, &serde_json::to_vec(complaint)?).ok();
        storage::rename(path, &free)?;
        self.tell(complaint, &free, reminder);
        Ok(())
    }

    fn tell(&self, complaint: &Complaint, file: &Path, reminder: PathBuf) {
        let notice = phrase!("stored-set-aside", complaint = complaint, file = file);
        self.store.notices().add_with_reminder(notice, reminder);
    }
}
