//! A game being played, which is saved after every roll and before anybody sees it.

use std::hash::{BuildHasher, RandomState};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::rules::{Dice, Face, Game, GameError, Mode, Move, Refusal, Rolled, Rules, Seat};
use crate::store::{NamedBoard, SavedGame, Store};

#[derive(Debug)]
pub(crate) struct Session {
    /// `None` for a game that touches neither the save nor the history.
    store: Option<Store>,
    state: SavedGame,
    is_saved: bool,
}

impl Session {
    /// Starts a game. An unfinished one stays the saved game until this one's first roll, and is
    /// then kept among the earlier games. Without `keep`, nothing is ever written.
    pub fn start(
        store: &Store,
        mode: Mode,
        board: NamedBoard,
        rules: Rules,
        seats: Vec<Seat>,
        dice: Dice,
        keep: bool,
    ) -> Result<Self, GameError> {
        let game = Game::new(board.board.clone(), rules, seats, dice)?;
        let state = SavedGame::new(random_number(), game, mode, board);
        let mut session = Self { store: keep.then(|| store.clone()), state, is_saved: false };
        if keep && !store.saved_game().is_some_and(|saved| saved.has_begun()) {
            session.save();
        }
        Ok(session)
    }

    /// Goes on with the saved game, or an earlier one.
    pub fn resume(store: &Store, saved: SavedGame) -> Self {
        Self { store: Some(store.clone()), state: saved, is_saved: true }
    }

    pub fn game(&self) -> &Game {
        &self.state.game
    }

    pub fn mode(&self) -> Mode {
        self.state.mode
    }

    pub fn board(&self) -> &NamedBoard {
        &self.state.board
    }

    /// Whether the game as it stands is on disk.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Rolls and saves. A win goes to the history.
    pub fn roll(&mut self) -> Result<Rolled, Refusal> {
        self.state.game.roll().inspect(|_| self.save())
    }

    /// Moves by one of two dice and saves. A win goes to the history.
    pub fn choose(&mut self, face: Face) -> Result<Move, Refusal> {
        self.state.game.choose(face).inspect(|_| self.save())
    }

    fn save(&mut self) {
        self.is_saved = self.store.as_ref().is_some_and(|store| store.save_game(&mut self.state));
    }
}

/// The seeds of one game after another: fresh ones, or counting up from one that was given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seeds(Option<u64>);

impl Seeds {
    pub fn starting_at(given: Option<u64>) -> Self {
        Self(given)
    }

    pub fn next_seed(&mut self) -> u64 {
        let seed = self.0.unwrap_or_else(fresh_seed);
        self.0 = self.0.map(|given| given.wrapping_add(1));
        seed
    }
}

/// A seed that nobody chose, short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    random_number() & u64::from(u32::MAX)
}

fn random_number() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::Instant::now()))
}
