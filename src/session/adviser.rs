//! One game's oracle, which is built when it is first needed.

use std::sync::{Arc, OnceLock};

use crate::odds::Oracle;
use crate::rules::Game;

/// Clones share the oracle. It knows nothing of the dice to come, so a view may have one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Adviser(Arc<OnceLock<Oracle>>);

impl Adviser {
    /// Slow the first time. `game` is the same game at every call, at any of its moves.
    pub fn oracle(&self, game: &Game) -> &Oracle {
        self.0.get_or_init(|| Oracle::new(game.board(), game.rules(), game.seats().len()))
    }
}
