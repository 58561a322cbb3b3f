//! What a game is set up with.

use crate::rules::{Game, Mode, Rules, Seat};
use crate::store::NamedBoard;

/// All that is chosen for a game, apart from its dice.
#[derive(Clone, Debug)]
pub(crate) struct GamePlan {
    pub mode: Mode,
    pub board: NamedBoard,
    pub rules: Rules,
    pub seats: Vec<Seat>,
}

impl GamePlan {
    /// Turns the order of seats so that whoever came last in `game`, which had these seats, starts.
    #[must_use]
    pub fn with_last_first(mut self, game: &Game) -> Self {
        if let Some(last) = game.standings().pop().filter(|&last| last < self.seats.len()) {
            self.seats.rotate_left(last);
        }
        self
    }
}
