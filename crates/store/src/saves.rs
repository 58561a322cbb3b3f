//! The game that was played last, and the earlier ones that are unfinished.

use std::cmp::Reverse;

use platform::milliseconds_since_1970;

use super::Store;
use super::folder::Folder;
use super::history::FinishedGame;
use super::notices::Outcome;
use super::save_files::SAVE;
use super::saved_game::SavedGame;

impl Store {
    /// The game that was played last, if it is unfinished.
    pub fn saved_game(&self) -> Option<SavedGame> {
        self.lock().caught_up().last_played()
    }

    /// The saved game, if anybody has rolled in it.
    pub fn game_to_continue(&self) -> Option<SavedGame> {
        self.saved_game().filter(|saved| saved.game.has_begun())
    }

    /// The game that was played last, if it is over and its podium has not been left.
    pub fn ending(&self) -> Option<SavedGame> {
        let folder = self.lock().caught_up();
        let waiting = folder.waiting_games().pop().map(|(_, saved)| saved);
        waiting.or_else(|| folder.game_at(&self.path(SAVE))).filter(|saved| saved.game.is_over())
    }

    /// Forgets the [`Self::ending`]. Its win stays in the history.
    pub fn leave_ending(&self) {
        let folder = self.lock().caught_up();
        if !folder.is_locked_out {
            self.or_warn(folder.remove_ending());
        }
    }

    /// The unfinished games that newer ones displaced, the latest first.
    pub fn earlier_games(&self) -> Vec<SavedGame> {
        let folder = self.lock().caught_up();
        let mut games = folder.displaced_games();
        games.extend(folder.game_in_save());
        for (_, waiting) in folder.waiting_games() {
            games.retain(|saved| !waiting.goes_on_from(saved));
            games.extend((!waiting.game.is_over()).then_some(waiting));
        }
        // A copy that was killed while displacing the save leaves it in both places.
        let current = folder.last_played().and_then(|saved| saved.on_disk);
        games.retain(|game| game.on_disk != current);
        games.sort_by_key(|game| Reverse(game.saved_at_ms));
        games
    }

    /// The saved game, then the earlier ones.
    pub fn unfinished_games(&self) -> Vec<SavedGame> {
        self.saved_game().into_iter().chain(self.earlier_games()).collect()
    }

    /// Makes this the saved game or, once it is over, the ending, and adds its win to the history.
    /// Tells whether it is safely on the disk.
    pub fn save_game(&self, saved: &mut SavedGame) -> bool {
        let written = self.change(|folder| {
            let folder = folder.caught_up();
            saved.saved_at_ms = milliseconds_since_1970();
            if let Some(file) = &saved.question_file {
                self.or_warn(folder.keep_questions(file));
            }
            if folder.is_locked_out {
                folder.write_waiting(saved)
            } else {
                folder.write_save(saved)
            }
        });
        written.is_some()
    }

    /// Adds games that were won in a room to the history, each once, and leaves the save alone.
    pub fn record_wins(&self, mut won: Vec<FinishedGame>) {
        // A room is not told which file its board came from.
        let own = Vec::from_iter(self.sound_own_boards());
        for game in &mut won {
            game.own_board = own.iter().any(|board| board.name == game.board);
        }
        self.change(|folder| folder.record_wins(won));
    }

    /// Deletes one of the unfinished games, unless it has been played on since it was listed.
    pub fn delete_game(&self, listed: &SavedGame) -> Outcome<()> {
        let folder = self.lock_alone()?.caught_up();
        let fingerprint = |saved: &SavedGame| saved.on_disk.as_ref().map(|it| it.fingerprint);
        let mut games = folder.every_game();
        games.retain(|(_, saved)| fingerprint(saved) == fingerprint(listed));
        games.iter().try_for_each(|(path, _)| folder.remove(path))
    }
}

impl Folder<'_> {
    /// Does what earlier launches and other copies had to leave undone.
    pub(crate) fn caught_up(self) -> Self {
        self.recall_unseen_notices();
        self.store.or_warn(self.take_in_waiting_games());
        self
    }

    fn last_played(&self) -> Option<SavedGame> {
        match self.waiting_games().pop() {
            Some((_, waiting)) => (!waiting.game.is_over()).then_some(waiting),
            None => self.game_in_save(),
        }
    }
}
