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

/// A set of questions to ask. The numbers must not change: they decide what a seed asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionSet {
    Dots = 0,
    #[serde(rename = "sums-10")]
    SumsTo10 = 1,
    #[serde(rename = "sums-20")]
    SumsTo20 = 2,
    #[serde(rename = "sums-100")]
    SumsTo100 = 3,
    TimesTables = 4,
    /// The questions in the game's question file.
    Own = 5,
}

impl QuestionSet {
    pub const BUILT_IN: [Self; 5] =
        [Self::Dots, Self::SumsTo10, Self::SumsTo20, Self::SumsTo100, Self::TimesTables];

    /// The set's name in command-line flags and files.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Dots => "dots",
            Self::SumsTo10 => "sums-10",
            Self::SumsTo20 => "sums-20",
            Self::SumsTo100 => "sums-100",
            Self::TimesTables => "times-tables",
            Self::Own => "own",
        }
    }
}
