//! The files of the saved game, and of the earlier games that it displaced.
//!
//! A game only ever replaces or removes the very bytes that it last wrote or read. Anything else
//! found in the save is first copied to the earlier games. So neither a new game nor a second copy
//! of the program can lose a roll. A finished game stays in the save until its ending is left.

use std::path::{Path, PathBuf};

use platform::storage;
use text::phrase;

use super::folder::{Folder, read_if_present};
use super::format::fingerprint;
use super::history::FinishedGame;
use super::notices::Outcome;
use super::saved_game::{SaveIdentity, SavedGame};

pub(crate) const SAVE: &str = "save.json";
pub(crate) const EARLIER_GAMES: &str = "earlier-games";

impl Folder<'_> {
    /// The game in the save, if it is unfinished.
    pub(crate) fn game_in_save(&self) -> Option<SavedGame> {
        self.unfinished_at(&self.path(SAVE))
    }

    pub(crate) fn displaced_games(&self) -> Vec<SavedGame> {
        let read = |path: PathBuf| {
            let mut saved = self.unfinished_at(&path)?;
            saved.on_disk.as_mut()?.earlier_path = path;
            Some(saved)
        };
        self.saves_in(EARLIER_GAMES).filter_map(read).collect()
    }

    /// Each game that has a file, finished or not, with that file. The save is first.
    pub(crate) fn every_game(&self) -> Vec<(PathBuf, SavedGame)> {
        let paths = [self.path(SAVE)].into_iter().chain(self.saves_in(EARLIER_GAMES));
        let read = |path: PathBuf| self.game_at(&path).map(|saved| (path, saved));
        paths.filter_map(read).chain(self.waiting_games()).collect()
    }

    pub(crate) fn saves_in(&self, folder: &str) -> impl Iterator<Item = PathBuf> {
        let is_save = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "json");
        self.store.files_in(&self.path(folder)).into_iter().filter(is_save)
    }

    /// The game saved at `path`. A file that cannot be read becomes a notice.
    pub(crate) fn game_at(&self, path: &Path) -> Option<SavedGame> {
        let bytes = self.store.or_warn(read_if_present(path))??;
        let saved = self.store.or_warn(self.decode_or_set_aside(path, &bytes))??;
        Some(SavedGame { on_disk: Some(self.identify(&bytes)), ..saved })
    }

    fn unfinished_at(&self, path: &Path) -> Option<SavedGame> {
        let saved = self.game_at(path)?;
        self.store.or_warn(self.retire_if_ended(&saved, path));
        (!saved.game.is_over()).then_some(saved)
    }

    /// Puts the game in the save. A win then goes on to the history, or waits there until it can.
    pub(crate) fn write_save(&self, saved: &mut SavedGame) -> Outcome<()> {
        let (path, bytes) = (self.path(SAVE), self.encode(saved)?);
        let written = self.make_room_for(saved, &path).and_then(|()| self.replace(&path, &bytes));
        if let Err(cause) = written {
            let Some(won) = FinishedGame::of(saved) else { return Err(cause) };
            self.store.notify(cause.clone());
            self.record_wins([won])?;
            return if saved.game.is_over() { Ok(()) } else { Err(cause) };
        }
        if let Some(previous) = saved.on_disk.replace(self.identify(&bytes)) {
            // The old save is there only if it was displaced. Failing to remove it does no harm.
            storage::remove(&previous.earlier_path).ok();
        }
        self.store.or_warn(self.retire_if_ended(saved, &path));
        Ok(())
    }

    /// Copies what is in the save to the earlier games, unless it is this game's own last save.
    fn make_room_for(&self, saved: &SavedGame, path: &Path) -> Outcome<()> {
        let in_the_way = |cause| {
            self.store.notify(cause);
            phrase!("notice-not-saved")
        };
        let Some(bytes) = read_if_present(path).map_err(in_the_way)? else { return Ok(()) };
        let found = self.identify(&bytes);
        if saved.on_disk.as_ref().is_some_and(|own| own.fingerprint == found.fingerprint) {
            return Ok(());
        }
        match self.decode_or_set_aside::<SavedGame>(path, &bytes).map_err(in_the_way)? {
            Some(other) if other.game.has_begun() => self.displace(&other, &bytes),
            _ => Ok(()),
        }
    }

    /// Copies a game to the earlier games, unless it is over and the history needs no more of it.
    fn displace(&self, saved: &SavedGame, bytes: &[u8]) -> Outcome<()> {
        // A win that the history cannot take just now waits there too.
        match self.record_if_ended(saved) {
            Ok(true) if saved.game.is_over() => Ok(()),
            _ => self.replace(&self.identify(bytes).earlier_path, bytes),
        }
    }

    /// Empties the save if its game is over.
    pub(crate) fn remove_ending(&self) -> Outcome<()> {
        let path = self.path(SAVE);
        let Some(over) = self.game_at(&path).filter(|it| it.game.is_over()) else { return Ok(()) };
        self.displace(&over, &self.encode(&over)?)?;
        self.remove(&path)
    }

    /// Adds a finished game to the history, and only then removes its file, so a kill loses nothing.
    /// The file stays while the game is played on, or is the ending.
    fn retire_if_ended(&self, saved: &SavedGame, path: &Path) -> Outcome<()> {
        let is_spent = self.record_if_ended(saved)? && saved.game.is_over();
        if is_spent && path != self.path(SAVE) { self.remove(path) } else { Ok(()) }
    }

    /// Adds any ending that counts to the history. Tells whether the game has come to an ending, and
    /// the history needs no more of it.
    fn record_if_ended(&self, saved: &SavedGame) -> Outcome<bool> {
        if self.is_locked_out || saved.game.ending().is_none() {
            return Ok(false);
        }
        FinishedGame::of(saved).map_or(Ok(()), |game| self.record_wins([game])).map(|()| true)
    }

    pub(crate) fn identify(&self, bytes: &[u8]) -> SaveIdentity {
        let fingerprint = fingerprint(bytes);
        let earlier_path = self.path(EARLIER_GAMES).join(SaveIdentity::file_name(fingerprint));
        SaveIdentity { fingerprint, earlier_path }
    }
}
