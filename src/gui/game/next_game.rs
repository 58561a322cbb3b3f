//! What the flags have settled for the games to come.

use bevy::prelude::*;

use crate::flags::GameFlags;
use crate::gui::engine::{Job, Stir, Wakefulness, Workers};
use crate::rules::{Dice, Face, GameError, Mode};
use crate::session::{GamePlan, Rollers, Seeds, Session, well_spread_seed};
use crate::store::{NamedBoard, SavedGame, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(search_ahead);
}

/// Its seed is known ahead, so that Setup can show the very board that Shuffle will play.
#[derive(Resource)]
pub(crate) struct NextGame {
    seed: u64,
    /// Whether that has been picked to give a good Shuffle board, which takes a moment.
    is_spread: bool,
    spread_seed: Option<Job<u64>>,
    later_seeds: Seeds,
    given_dice: Vec<Face>,
    rollers: Rollers,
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
            rollers: flags.rollers(),
            plays_on: flags.play_on,
            store: store.clone(),
        }
    }

    /// The board that it has in this mode, unless another is chosen.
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

    /// Whether it will take the saved game's place.
    pub fn will_be_saved(&self) -> bool {
        self.rollers == Rollers::People
    }

    pub fn start(&mut self, plan: GamePlan) -> Result<Session, GameError> {
        let dice = Dice::new(self.seed).starting_with(self.given_dice.iter().copied());
        let session = Session::new(&self.store, plan, dice, self.rollers)?;
        self.given_dice.clear();
        self.skip_seed();
        Ok(session.playing_on(self.plays_on))
    }

    pub fn resume(&self, saved: SavedGame) -> Session {
        Session::resume(&self.store, saved, self.rollers).playing_on(self.plays_on)
    }
}

/// Not before somebody stirs, so that it does not slow the start.
fn search_ahead(
    _: On<Stir>,
    mut next: ResMut<NextGame>,
    workers: Res<Workers>,
    life: Res<Wakefulness>,
) {
    if *life != Wakefulness::Starting && !next.is_seed_named() && next.spread_seed.is_none() {
        next.spread_seed = Some(workers.think((), |()| well_spread_seed()));
    }
}
