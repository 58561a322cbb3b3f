//! A player's learning options: counting out their own moves, and answering questions.

use serde::{Deserialize, Serialize};

/// How much of the counting a player does when their counter moves. It changes no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WayOfMoving {
    /// The game moves the counter.
    #[default]
    Watch,
    /// The player goes through each square.
    Hop,
    /// The player points to the square that the roll leads to.
    Point,
}

/// When a person who has questions is asked one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    /// At each ladder and snake, which the answer decides.
    #[default]
    Jumps,
    /// Before the first roll of each turn, for a star.
    Turn,
}
