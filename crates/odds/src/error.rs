//! Why there are no odds to give.

use rules::{Cell, Unplayable};

/// Why odds cannot be worked out, or games simulated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OddsError {
    /// No players, or too many.
    Players(usize),
    /// A team's chances hang on its choices, and are not worked out.
    Team,
    /// The board does not work under these rules.
    Unplayable(Unplayable),
    /// A position beyond the last cell, which is the second field.
    OffBoard(Cell, Cell),
    /// A player stands on the last cell.
    AlreadyWon(Cell),
    /// No game leads to this position, and a counter placed there might never finish.
    Stuck(Cell),
    /// A simulation of no games.
    NoGames,
    /// The answer needs games to be played, and they take millions of turns or never end.
    TooLong,
}

impl From<Unplayable> for OddsError {
    fn from(fault: Unplayable) -> Self {
        Self::Unplayable(fault)
    }
}
