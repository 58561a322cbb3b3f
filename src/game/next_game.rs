//! What the flags have settled for the games to come.

use flags::GameFlags;
use net::LocalHost;
use rules::{Dice, GameError, Mode};
use session::{GameSetup, Seeds, well_spread_seed};
use store::SavedGame;
use ui::engine::{Job, Wakefulness};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, search_ahead);
}

/// The next game's seed and flags. The seed is known ahead, so Setup can show Shuffle's very board.
#[derive(Resource)]
pub(crate) struct NextGame {
    seed: u64,
    /// Whether the seed has been picked to give a good Shuffle board, which takes a moment.
    is_spread: bool,
    spread_seed: Option<Job<u64>>,
    later_seeds: Seeds,
    given_dice: Vec<Face>,
    /// Whether this device's seats play themselves. A new game is then not saved.
    pub is_auto: bool,
    pub plays_on: bool,
    store: Store,
}

impl NextGame {
    pub fn new(flags: &GameFlags, store: &Store) -> Self {
        let mut later_seeds = flags.seeds();
        Self {
            seed: later_seeds.next_seed(),
            is_spread: false,
            spread_seed: None,
            later_seeds,
            given_dice: flags.dice.clone(),
            is_auto: flags.auto,
            plays_on: flags.play_on,
            store: store.clone(),
        }
    }

    /// The next game's board in this mode, unless another is chosen.
    pub fn board(&mut self, mode: Mode) -> NamedBoard {
        if mode == Mode::Shuffle && !self.is_seed_named() && !self.is_spread {
            let found = self.spread_seed.take().and_then(|job| job.take());
            (self.seed, self.is_spread) = (found.unwrap_or_else(well_spread_seed), true);
        }
        NamedBoard::of_mode(mode, self.seed)
    }

    /// The same as `board`, unless that is Shuffle's, which is new for each game.
    pub fn board_like(&mut self, board: &NamedBoard) -> NamedBoard {
        if board.is_shuffled() { self.board(Mode::Shuffle) } else { board.clone() }
    }

    pub fn is_seed_named(&self) -> bool {
        self.later_seeds.is_named()
    }

    pub fn skip_seed(&mut self) {
        (self.seed, self.is_spread) = (self.later_seeds.next_seed(), false);
    }

    pub fn start(&mut self, setup: GameSetup, seats: &[Seat]) -> Result<LocalHost, GameError> {
        let dice = Dice::new(self.seed).starting_with(self.given_dice.iter().copied());
        let setup =
            GameSetup { play_on: self.plays_on, is_seed_named: self.is_seed_named(), ..setup };
        let host = LocalHost::new(&self.store, &setup, seats, dice, self.is_auto)?;
        self.given_dice.clear();
        self.skip_seed();
        Ok(host)
    }

    pub fn resume(&self, mut saved: SavedGame) -> LocalHost {
        saved.play_on |= self.plays_on;
        LocalHost::resume(&self.store, saved, self.is_auto)
    }
}

/// Starts the search for a good Shuffle seed, but only after the first picture, so as not to slow that.
fn search_ahead(mut next: ResMut<NextGame>, workers: Res<Workers>, wakefulness: Res<Wakefulness>) {
    if *wakefulness != Wakefulness::Starting && !next.is_seed_named() && next.spread_seed.is_none()
    {
        next.spread_seed = Some(workers.think((), |()| well_spread_seed()));
    }
}
