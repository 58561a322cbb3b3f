//! Reading our JSON files. One that cannot be understood is set aside, and a reminder stays on the
//! disk until the player has been told.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::{Folder, first_name, read_if_present, replace};
use super::format::{Format, Kind, Unreadable, decode};
use super::notices::Outcome;
use crate::platform::storage;
use crate::text::{Phrase, phrase};

const SET_ASIDE: &str = "set-aside";
/// A [`Complaint`] for each file set aside that nobody has heard of, under that file's name.
const REMINDERS: &str = ".set-aside-unseen";

#[derive(Serialize, Deserialize)]
struct Complaint {
    kind: Kind,
    fault: Unreadable,
}

impl From<&Complaint> for Phrase {
    fn from(Complaint { kind, fault }: &Complaint) -> Self {
        use Unreadable::{Damaged, Newer};
        match (kind, fault) {
            (Kind::Game, Damaged(it)) => phrase!("stored-game-damaged", detail = &**it),
            (Kind::Game, Newer) => phrase!("stored-game-newer"),
            (Kind::History, Damaged(it)) => phrase!("stored-history-damaged", detail = &**it),
            (Kind::History, Newer) => phrase!("stored-history-newer"),
            (Kind::Settings, Damaged(it)) => phrase!("stored-settings-damaged", detail = &**it),
            (Kind::Questions, Damaged(it)) => phrase!("stored-questions-damaged", detail = &**it),
            (Kind::Questions, Newer) => phrase!("stored-questions-newer"),
            (Kind::Draft, Damaged(it)) => phrase!("stored-draft-damaged", detail = &**it),
            (Kind::Draft, Newer) => phrase!("stored-draft-newer"),
            (Kind::Settings, Newer) => phrase!("stored-settings-newer"),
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
    pub(super) fn read<T: Format>(&self, path: &Path) -> Outcome<Option<T>> {
        read_if_present(path)?.map_or(Ok(None), |bytes| self.decode_or_set_aside(path, &bytes))
    }

    pub(super) fn decode_or_set_aside<T: Format>(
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
    pub(super) fn recall_unseen_notices(&self) {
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
        let free = first_name(&dir, path, |name| !storage::exists(name));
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
