//! Collecting a data folder's files for a backup. One that cannot be read is left out, with a notice.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use platform::{Entry, storage};
use text::{Phrase, file_fault, phrase};

use super::archive::{Files, check_limits};
use super::contents::ELSEWHERE;
use super::names::{portable, with_one_ending};
use super::relink::{BoardFile, Destination};
use crate::answers::ANSWERS;
use crate::board_file::{self, is_board_file};
use crate::boards::BOARDS;
use crate::deleted_boards::DELETED;
use crate::folder::Folder;
use crate::format::fingerprint;
use crate::history::{FinishedGame, HISTORY, History};
use crate::kept_questions::{Kept, QUESTIONS};
use crate::lessons::{LESSONS, Lesson};
use crate::notices::Outcome;
use crate::own_boards::DRAFTS;
use crate::photos::PICTURES;
use crate::players_file::PLAYERS;
use crate::save_files::{EARLIER_GAMES, SAVE};
use crate::settings_file::{SETTINGS, SettingsFile};
use crate::translations::{self, LANGUAGES, tag_of};
use crate::{BoardDraft, picture};

struct Gathering<'a> {
    folder: &'a Folder<'a>,
    files: Files,
    bytes: u64,
    /// The paths in `files`, in small letters, since many disks ignore the difference.
    taken: HashSet<String>,
    /// The name in the backup of each board and picture, by its path here.
    names: HashMap<PathBuf, String>,
}

impl Folder<'_> {
    pub(super) fn gather(&self) -> Outcome<Files> {
        let (files, bytes, taken, names) = Default::default();
        let mut gathering = Gathering { folder: self, files, bytes, taken, names };
        // The boards are first, since the rest refers to them.
        gathering.add_boards()?;
        gathering.add_drafts()?;
        gathering.add_games()?;
        gathering.add_the_rest()?;
        Ok(gathering.files)
    }
}

impl Gathering<'_> {
    fn add_boards(&mut self) -> Outcome<()> {
        let store = self.folder.store;
        for path in store.files_in(&store.boards_dir().join(PICTURES)) {
            if image::ImageFormat::from_path(&path).is_ok() {
                self.bring_picture(&path)?;
            }
        }
        for dir in [BOARDS, DELETED] {
            for path in self.files_in(dir).into_iter().filter(|path| is_board_file(path)) {
                let home = if dir == DELETED { store.home_of(&path) } else { path.clone() };
                let read = board_file::read_bytes(&path).and_then(|bytes| {
                    Ok(BoardFile { board: board_file::parse(&bytes, &home)?, bytes })
                });
                if let Some(file) = self.or_leave_out(&path, read.map_err(|it| it.into_cause())) {
                    let bytes = self.relink_board(&file)?;
                    let name = self.add_in(dir, &with_one_ending(&path), bytes)?;
                    self.names.insert(path, name);
                }
            }
        }
        Ok(())
    }

    fn add_drafts(&mut self) -> Outcome<()> {
        for dir in [DRAFTS, DELETED] {
            for (path, mut draft) in self.folder.read_all::<BoardDraft>(dir) {
                self.relink_draft(&mut draft)?;
                self.add_in(dir, &name_of(&path), self.folder.encode(&draft)?)?;
            }
        }
        Ok(())
    }

    fn add_games(&mut self) -> Outcome<()> {
        let mut history = History { games: self.folder.finished_games()? };
        let games = self.folder.every_game();
        // A full disk may have kept a win out of the history.
        history.add(games.iter().filter_map(|(_, saved)| FinishedGame::of(saved)));
        self.add(HISTORY.into(), self.folder.encode(&history)?)?;
        if let Some(players) = self.folder.store.or_warn(self.folder.stored_players()).flatten() {
            self.add(PLAYERS.into(), self.folder.encode(&players)?)?;
        }
        let mut seen = HashSet::new();
        for (path, mut saved) in games.into_iter().filter(|(_, saved)| !saved.game.is_over()) {
            self.relink_game(&mut saved)?;
            let bytes = self.folder.encode(&saved)?;
            match (seen.insert(fingerprint(&bytes)), path == self.folder.path(SAVE)) {
                (false, _) => {}
                (true, true) => self.add(SAVE.into(), bytes)?,
                (true, false) => _ = self.add_in(EARLIER_GAMES, &name_of(&path), bytes)?,
            }
        }
        Ok(())
    }

    fn add_the_rest(&mut self) -> Outcome<()> {
        let folder = self.folder;
        for given in folder.all_answers(&folder.known_players()) {
            self.add(format!("{ANSWERS}/{}", given.file_name()), folder.encode(&given)?)?;
        }
        for (path, questions) in folder.read_all::<Kept>(QUESTIONS) {
            self.add_in(QUESTIONS, &name_of(&path), folder.encode(&questions)?)?;
        }
        for (path, lesson) in folder.read_all::<Lesson>(LESSONS) {
            self.add_in(LESSONS, &name_of(&path), folder.encode(&lesson)?)?;
        }
        for path in self.files_in(LANGUAGES) {
            if let Some(tag) = tag_of(&path)
                && let Some(bytes) = self.or_leave_out(&path, translations::read_bytes(&path))
            {
                self.add_in(LANGUAGES, &format!("{tag}.ftl"), bytes)?;
            }
        }
        let settings = folder.store.or_warn(folder.read::<SettingsFile>(&folder.path(SETTINGS)));
        let Some(mut file) = settings.flatten() else { return Ok(()) };
        self.relink_settings(&mut file.settings);
        self.add(SETTINGS.into(), folder.encode(&file)?)
    }

    fn files_in(&self, dir: &str) -> Vec<PathBuf> {
        self.folder.store.files_in(&self.folder.path(dir))
    }

    fn or_leave_out<T>(&self, file: &Path, read: Result<T, Phrase>) -> Option<T> {
        let notice = |reason: Phrase| phrase!("backup-left-out", file = file, reason = reason);
        self.folder.store.or_warn(read.map_err(notice))
    }

    /// Adds a file under the nearest name that is portable and free, and returns that.
    fn add_in(&mut self, dir: &str, wanted: &str, bytes: Vec<u8>) -> Outcome<String> {
        let (stem, ending) = wanted.rsplit_once('.').unwrap_or((wanted, ""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered).map(|it| portable(&it));
        let is_free = |name: &String| !self.taken.contains(&format!("{dir}/{name}").to_lowercase());
        let name = names.find(is_free).unwrap_or_default();
        self.add(format!("{dir}/{name}"), bytes).map(|()| name)
    }

    fn add(&mut self, path: String, bytes: Vec<u8>) -> Outcome<()> {
        self.bytes += bytes.len() as u64;
        self.taken.insert(path.to_lowercase());
        self.files.insert(path, bytes);
        check_limits(self.files.len(), self.bytes)
    }
}

impl Destination for Gathering<'_> {
    fn boards_dir(&self) -> PathBuf {
        PathBuf::new()
    }

    fn questions_dir(&self) -> PathBuf {
        PathBuf::new()
    }

    fn bring_picture(&mut self, old: &Path) -> Outcome<Option<String>> {
        if let Some(name) = self.names.get(old) {
            return Ok(Some(name.clone()));
        }
        let sound = picture::check_header(old);
        if let (Ok(()), Ok(Entry::File { bytes })) = (&sound, storage::entry(old)) {
            check_limits(0, self.bytes + bytes)?;
        }
        let read = sound.and_then(|()| storage::read(old).map_err(|error| file_fault(&error)));
        let Some(bytes) = self.or_leave_out(old, read) else { return Ok(None) };
        let boards = self.folder.store.boards_dir();
        let (within, wanted) = match old.parent() {
            Some(dir) if dir == boards && !is_board_file(old) => (None, name_of(old)),
            Some(dir) if dir == boards.join(PICTURES) => (Some(PICTURES), name_of(old)),
            _ => {
                let format = image::guess_format(&bytes).unwrap_or(image::ImageFormat::Png);
                (
                    Some(ELSEWHERE),
                    format!("{:016x}.{}", fingerprint(&bytes), format.extensions_str()[0]),
                )
            }
        };
        let name = match within {
            Some(dir) => {
                format!("{dir}/{}", self.add_in(&format!("{BOARDS}/{dir}"), &wanted, bytes)?)
            }
            None => self.add_in(BOARDS, &wanted, bytes)?,
        };
        self.names.insert(old.to_owned(), name.clone());
        Ok(Some(name))
    }

    fn board_path(&self, old: &Path) -> Option<PathBuf> {
        self.names.get(old).map(PathBuf::from)
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
