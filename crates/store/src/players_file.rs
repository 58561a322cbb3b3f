//! The players on the disk. Each change reads the file afresh under the lock, so that two copies of
//! the game keep each other's changes.

use platform::storage;
use rules::{Seat, is_made_up};

use super::Store;
use super::folder::Folder;
use super::format::{FileKind, Format};
use super::history::HISTORY;
use super::notices::Outcome;
use super::players::{Choices, PlayerId, Players};

pub(crate) const PLAYERS: &str = "players.json";

impl Format for Players {
    const KIND: FileKind = FileKind::Players;
    const VERSION: u64 = 1;
}

impl Store {
    /// The players. If there is no file of them yet, it is made from the history, which is
    /// otherwise never read here.
    pub fn players(&self) -> Players {
        let folder = self.lock();
        let is_missing = match self.or_warn(folder.stored_players()) {
            Some(Some(stored)) => return stored,
            read => read.is_some(),
        };
        let Some(players) = self.or_warn(folder.first_players()) else { return Players::default() };
        // Even a file of nobody is worth having, since it spares the next launch the history.
        if is_missing && (players != Players::default() || storage::exists(&self.path(HISTORY))) {
            self.or_warn(folder.write_players(&players));
        }
        players
    }

    /// [`Self::players`], for a command that must make no file.
    pub fn players_without_writing(&self) -> Players {
        self.lock().known_players()
    }

    /// Notes that these seats of this device have started a game. Each new name becomes a player.
    pub fn note_players(&self, seats: &[Seat]) {
        let names = Vec::from_iter(seats.iter().map(Seat::name));
        let is_named = |seat: &&Seat| !seat.is_computer() && !is_made_up(seat.name(), &[]);
        let named = Vec::from_iter(seats.iter().filter(is_named));
        if !named.is_empty() {
            self.change_players(|players| {
                for seat in named.into_iter().rev() {
                    if !is_made_up(seat.name(), &names) || players.named(seat.name()).is_some() {
                        players.note(seat);
                    }
                }
            });
        }
    }

    pub fn save_choices(&self, id: PlayerId, choices: Choices) {
        self.change_players(|players| players.set_choices(id, choices));
    }

    /// Puts a board of the boards folder in the albums of those who made it.
    pub fn credit_board(&self, makers: &[PlayerId], board_name: &str) {
        if !makers.is_empty() {
            self.change_players(|players| {
                for player in players.all_mut().iter_mut().filter(|it| makers.contains(&it.id)) {
                    player.boards.insert(board_name.to_owned());
                }
            });
        }
    }

    /// Refuses a name that is bad, empty, made up by the game or another player's.
    pub fn rename_player(&self, id: PlayerId, name: &str) -> Outcome<()> {
        self.lock_alone()?.change_players(|players| players.rename(id, name))
    }

    /// Has all of one player's games, boards and accessories count for another.
    pub fn merge_player(&self, id: PlayerId, into: PlayerId) -> Outcome<()> {
        self.lock_alone()?.change_players(|players| players.merge(id, into))
    }

    pub fn remove_player(&self, id: PlayerId) -> Outcome<()> {
        self.lock_alone()?.change_players(|players| players.remove(id))
    }

    /// Undoes a removal or a merge. If her name has been taken since, it gets a number.
    pub fn bring_back_player(&self, id: PlayerId) -> Outcome<()> {
        self.lock_alone()?.change_players(|players| players.bring_back(id))
    }

    /// Makes a change that cannot be refused. If it cannot be stored, there is a notice and `None`.
    pub(crate) fn change_players<T>(&self, change: impl FnOnce(&mut Players) -> T) -> Option<T> {
        self.change(|folder| folder.change_players(|players| Ok(change(players))))
    }
}

impl Folder<'_> {
    pub(crate) fn stored_players(&self) -> Outcome<Option<Players>> {
        self.read(&self.path(PLAYERS))
    }

    /// The players, for reading. If their file cannot be read, they are those of the history.
    pub(crate) fn known_players(&self) -> Players {
        let stored = self.store.or_warn(self.stored_players()).flatten();
        stored.or_else(|| self.store.or_warn(self.first_players())).unwrap_or_default()
    }

    pub(crate) fn first_players(&self) -> Outcome<Players> {
        Ok(Players::named_in(&self.finished_games()?, &self.settings_at_a_glance().seats))
    }

    pub(crate) fn write_players(&self, players: &Players) -> Outcome<()> {
        self.write(&self.path(PLAYERS), players)
    }

    fn change_players<T>(&self, change: impl FnOnce(&mut Players) -> Outcome<T>) -> Outcome<T> {
        let stored = self.stored_players()?;
        let mut players = stored.clone().map_or_else(|| self.first_players(), Ok)?;
        let result = change(&mut players)?;
        if stored.as_ref() != Some(&players) {
            self.write_players(&players)?;
        }
        Ok(result)
    }
}
