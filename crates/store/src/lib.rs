//! Everything that is kept between games: saves, settings, players, answers, the history and boards.
//!
//! Nothing here stops a game. A problem becomes a notice in plain words, for the window or the
//! terminal to show.

mod address;
mod album;
mod answers;
mod backup;
mod board_file;
mod board_link;
mod boards;
mod built_in;
mod crash_log;
mod csv_file;
mod deleted_boards;
mod design;
mod encoding;
mod exports;
mod first_players;
mod folder;
mod format;
mod history;
mod kept_questions;
mod lessons;
mod loose_json;
mod named_board;
mod notices;
mod own_boards;
mod owners;
mod packed_link;
mod photos;
mod picture;
mod pixels;
mod players;
mod players_file;
mod question_file;
mod save_files;
mod save_format;
mod saved_game;
mod saves;
mod set_aside;
mod settings;
mod settings_file;
mod sheet;
mod spelling;
#[cfg(test)]
mod tests;
mod tidy;
mod translations;
mod twins;
mod waiting_games;
mod wins;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};

pub use address::typed_address;
pub use album::Album;
pub use answers::{GameAnswers, SeatAnswers};
pub use backup::{Tally, is_backup};
pub use board_file::BoardFileError;
pub use board_link::{Site, is_board_link};
pub use csv_file::{csv, progress_csv};
pub use deleted_boards::DeletedBoard;
pub use design::{BoardDraft, Design, Photo};
pub use exports::{ExportOptions, usual_paper};
pub use format::fingerprint;
pub use history::FinishedGame;
pub use lessons::{Lesson, LessonBoard, is_lesson_link};
pub use named_board::{BoardSource, NamedBoard};
pub use notices::{cannot_read, cannot_save};
pub use photos::PictureFile;
pub use picture::{Picture, load_picture};
pub use players::{Choices, Player, PlayerId, Players};
pub use question_file::{Column, Key, QuestionFile, QuestionSheet, Role, SheetRow};
pub use saved_game::SavedGame;
pub use settings::{SeatSettings, Settings, Speed};
pub use wins::Wins;

use self::notices::{Notices, Outcome};
use platform::{locked, storage};
use text::Phrase;

const DATA_DIR_VARIABLE: &str = "SNL_DATA_DIR";
const DATA_DIR_NAME: &str = "snakes-and-ladders";

/// A handle to the data folder. Clones share their notices.
#[derive(Clone, Debug)]
pub struct Store(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    data_dir: PathBuf,
    export_dir: PathBuf,
    notices: Mutex<Notices>,
    /// Whether the last wait for the lock timed out.
    was_locked_out: AtomicBool,
    /// The settings as this copy last read or saved them.
    settings_seen: Mutex<Option<Settings>>,
}

impl Store {
    /// The folder that `SNL_DATA_DIR` names, or else the platform's. Nothing is created until
    /// there is something to keep.
    pub fn open() -> Self {
        if let Some(dir) = std::env::var_os(DATA_DIR_VARIABLE).filter(|dir| !dir.is_empty()) {
            return Self::at(dir);
        }
        let data_dir = storage::data_folder().join(DATA_DIR_NAME);
        let export_dir = storage::export_folder().unwrap_or_else(|| data_dir.clone());
        Self::new(data_dir, export_dir)
    }

    /// A store that keeps everything, exports too, in `dir`.
    pub fn at(dir: impl AsRef<Path>) -> Self {
        let data_dir = storage::absolute(dir.as_ref());
        Self::new(data_dir.clone(), data_dir)
    }

    fn new(data_dir: PathBuf, export_dir: PathBuf) -> Self {
        let (notices, was_locked_out, settings_seen) = Default::default();
        Self(Arc::new(Shared { data_dir, export_dir, notices, was_locked_out, settings_seen }))
    }

    pub fn data_dir(&self) -> &Path {
        &self.0.data_dir
    }

    /// Where players put their own boards.
    pub fn boards_dir(&self) -> PathBuf {
        self.path(boards::BOARDS)
    }

    /// Where the window writes a board to print. It may not exist yet.
    pub fn export_dir(&self) -> &Path {
        &self.0.export_dir
    }

    /// What the player should be told, oldest first. No notice is given twice in one launch, but
    /// that of a file set aside returns in the next unless [`Self::mark_notices_seen`] follows.
    pub fn take_notices(&self) -> Vec<Phrase> {
        self.notices().take()
    }

    pub fn notify(&self, notice: Phrase) {
        self.notices().add(notice);
    }

    fn or_warn<T>(&self, outcome: Outcome<T>) -> Option<T> {
        outcome.map_err(|notice| self.notify(notice)).ok()
    }

    fn notices(&self) -> MutexGuard<'_, Notices> {
        locked(&self.0.notices)
    }
}
