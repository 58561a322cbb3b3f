//! The saved game, and the earlier games that it displaced.
//!
//! A game only ever replaces or removes the very bytes that it last wrote or read. Anything else
//! found in the save is first copied to the earlier games. So neither a new game nor a second copy
//! of the program can lose a roll.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::Store;
use super::folder::{Folder, encode, files_in, read_if_present};
use super::saved_game::{OnDisk, SavedGame};
use crate::platform::{milliseconds_since_1970, storage};

const SAVE: &str = "save.json";
const EARLIER_GAMES: &str = "earlier-games";

impl Store {
    /// The game that was played last, if it is unfinished.
    pub fn saved_game(&self) -> Option<SavedGame> {
        self.or_warn(self.lock().read_unfinished(&self.path(SAVE))).flatten()
    }

    /// The saved game, if anybody has rolled in it.
    pub fn game_to_continue(&self) -> Option<SavedGame> {
        self.saved_game().filter(|saved| saved.game.has_begun())
    }

    /// The unfinished games that newer ones displaced, the latest first.
    pub fn earlier_games(&self) -> Vec<SavedGame> {
        let folder = self.lock();
        let read = |path: &PathBuf| self.or_warn(folder.read_unfinished(path)).flatten();
        let paths = self.or_warn(files_in(&self.path(EARLIER_GAMES))).unwrap_or_default();
        let is_save = |path: &&PathBuf| path.extension().is_some_and(|ending| ending == "json");
        let mut games: Vec<SavedGame> = paths.iter().filter(is_save).filter_map(read).collect();
        // A copy that was killed while displacing the save leaves it in both places.
        let current = read(&self.path(SAVE)).and_then(|saved| saved.on_disk);
        games.retain(|game| game.on_disk != current);
        games.sort_by_key(|game| Reverse(game.saved_at_ms));
        games
    }

    /// The saved game, then the earlier ones.
    pub fn unfinished_games(&self) -> Vec<SavedGame> {
        self.saved_game().into_iter().chain(self.earlier_games()).collect()
    }

    /// Makes this the saved game or, once it is won, moves it to the history. Tells whether that
    /// worked.
    pub fn save_game(&self, saved: &mut SavedGame) -> bool {
        self.or_warn(self.lock_to_write().and_then(|folder| folder.write_save(saved))).is_some()
    }
}

impl Folder<'_> {
    fn read_unfinished(&self, path: &Path) -> io::Result<Option<SavedGame>> {
        let Some(bytes) = read_if_present(path)? else { return Ok(None) };
        let Some(mut saved) = self.decode_or_set_aside::<SavedGame>(path, &bytes)? else {
            return Ok(None);
        };
        if self.retire_if_won(&saved, path)? {
            return Ok(None);
        }
        let mut on_disk = self.identify(&bytes);
        if path != self.path(SAVE) {
            on_disk.earlier_path = path.to_owned();
        }
        saved.on_disk = Some(on_disk);
        Ok(Some(saved))
    }

    fn write_save(&self, saved: &mut SavedGame) -> io::Result<()> {
        let path = self.path(SAVE);
        self.make_room_for(saved, &path)?;
        saved.saved_at_ms = milliseconds_since_1970();
        let bytes = encode(saved)?;
        self.replace(&path, &bytes)?;
        if let Some(previous) = saved.on_disk.replace(self.identify(&bytes)) {
            // It is there only if it was displaced; and if it will not go, it does no harm.
            storage::remove(&previous.earlier_path).ok();
        }
        self.sweep_unfinished_writes(SAVE);
        self.retire_if_won(saved, &path).map(drop)
    }

    /// Keeps whatever is in the save, unless it is this game's own last save.
    fn make_room_for(&self, saved: &SavedGame, path: &Path) -> io::Result<()> {
        let Some(bytes) = read_if_present(path)? else { return Ok(()) };
        let found = self.identify(&bytes);
        if saved.on_disk.as_ref().is_some_and(|own| own.fingerprint == found.fingerprint) {
            return Ok(());
        }
        match self.decode_or_set_aside::<SavedGame>(path, &bytes)? {
            // A win that the history cannot take just now waits among the earlier games.
            Some(other)
                if other.game.has_begun() && !self.retire_if_won(&other, path).unwrap_or(false) =>
            {
                self.replace(&found.earlier_path, &bytes)
            }
            _ => Ok(()),
        }
    }

    /// The file goes only once the history has the game, so that a kill in between loses nothing.
    fn retire_if_won(&self, saved: &SavedGame, path: &Path) -> io::Result<bool> {
        let Some(winner) = saved.game.winner() else { return Ok(false) };
        self.add_to_history(saved, winner)?;
        storage::remove(path)?;
        Ok(true)
    }

    fn identify(&self, bytes: &[u8]) -> OnDisk {
        // FNV-1a, because the standard library's hash may differ between two releases.
        let fingerprint = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let earlier_path = self.path(EARLIER_GAMES).join(format!("{fingerprint:016x}.json"));
        OnDisk { fingerprint, earlier_path }
    }
}
