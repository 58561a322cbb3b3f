//! What the flags have settled for the games to come.

use bevy::prelude::*;

use crate::flags::GameFlags;
use crate::rules::{Dice, Face, GameError};
use crate::session::{GamePlan, Rollers, Seeds, Session};
use crate::store::{SavedGame, Store};

/// Its seed is known ahead, so that Setup can show the very board that Shuffle will play.
#[derive(Resource)]
pub(crate) struct NextGame {
    seed: u64,
    later_seeds: Seeds,
    given_dice: Vec<Face>,
    rollers: Rollers,
    store: Store,
}

impl NextGame {
    pub fn new(flags: &GameFlags, store: &Store) -> Self {
        let mut later_seeds = flags.seeds();
        let (seed, given_dice) = (later_seeds.next_seed(), flags.dice.clone());
        Self { seed, later_seeds, given_dice, rollers: flags.rollers(), store: store.clone() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn skip_seed(&mut self) {
        self.seed = self.later_seeds.next_seed();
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
        Ok(session)
    }

    pub fn resume(&self, saved: SavedGame) -> Session {
        Session::resume(&self.store, saved, self.rollers)
    }
}
