//! Why there are no odds to give.

use crate::rules::{Cell, MAX_SEATS, Unplayable};

/// Why odds cannot be worked out, or games simulated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// No players, or too many.
    #[error("odds are for 1 to {MAX_SEATS} players, not {0}")]
    Players(usize),
    /// The board does not work under these rules.
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    /// A position beyond the last cell, which is the second field.
    #[error("position {0} is off the board, whose last cell is {1}")]
    OffBoard(Cell, Cell),
    /// A player stands on the last cell.
    #[error("a player on {0}, the last cell, has already won")]
    AlreadyWon(Cell),
    /// No game leads to this position, and a counter placed there might never finish.
    #[error("a counter on {0} can get stuck where it will never finish")]
    Stuck(Cell),
    /// A simulation of no games.
    #[error("a simulation needs at least one game")]
    NoGames,
    /// The answer needs games to be played, and they take millions of turns or never end.
    #[error("games on this board under these rules go on too long to be simulated")]
    TooLong,
}
