//! One game's oracle, which is built when it is first needed.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use odds::Oracle;
use platform::random_number;
use rules::{Face, Game};
use serde::{Deserialize, Serialize};

use crate::replica::Replica;

/// A lazily built [`Oracle`] that clones share. It knows no future dice, so a view may have one.
///
/// Only its id is sent to a worker, which builds the oracle once and keeps it for that id.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "u64", from = "u64")]
pub struct Adviser {
    id: u64,
    oracle: Arc<OnceLock<Oracle>>,
}

impl Adviser {
    /// The oracle, built slowly by the first call. Always pass the same game, at any of its moves.
    pub fn oracle(&self, game: &Game) -> &Oracle {
        self.oracle.get_or_init(|| Oracle::new(game.board(), game.rules(), game.seats().len()))
    }
}

/// Two dice that a computer has to choose between. That may be slow, so it can be sent to a worker.
#[derive(Serialize, Deserialize)]
pub struct DieChoice(pub Adviser, pub Replica);

impl DieChoice {
    pub fn best_die(self) -> Face {
        let Self(adviser, game) = self;
        adviser.oracle(&game).choose(&game)
    }
}

impl Default for Adviser {
    fn default() -> Self {
        Self { id: random_number(), oracle: Arc::default() }
    }
}

impl From<Adviser> for u64 {
    fn from(adviser: Adviser) -> Self {
        adviser.id
    }
}

impl From<u64> for Adviser {
    fn from(id: u64) -> Self {
        thread_local!(static LATEST: RefCell<Option<Adviser>> = const { RefCell::new(None) });
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|adviser| adviser.id != id);
            latest.get_or_insert_with(|| Self { id, oracle: Arc::default() }).clone()
        })
    }
}
