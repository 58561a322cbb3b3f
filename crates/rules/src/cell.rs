//! A cell, and what can be on one.

use serde::{Deserialize, Serialize};

/// A position: 0 is off the board, and cells count from 1.
pub type Cell = u16;

/// A ladder or a snake. In JSON and TOML it is the pair `[from, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[Cell; 2]", into = "[Cell; 2]")]
pub struct Jump {
    /// A ladder's foot or a snake's head.
    pub from: Cell,
    /// Where the counter ends up. A snake to 0 takes it off the board.
    pub to: Cell,
}

impl Jump {
    /// The jump that starts on `from` and ends on `to`.
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    /// Whether it goes up.
    pub const fn is_ladder(self) -> bool {
        self.to > self.from
    }
}

impl From<[Cell; 2]> for Jump {
    fn from([from, to]: [Cell; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Jump> for [Cell; 2] {
    fn from(jump: Jump) -> Self {
        [jump.from, jump.to]
    }
}

/// What a special cell does to a counter that moves, and comes to rest there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Special {
    /// The turn ends, and the player's next one passes without a roll.
    MissTurn,
    /// The same player rolls again.
    RollAgain,
}
