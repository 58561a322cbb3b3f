//! What comes of a roll.

use serde::{Deserialize, Serialize};

use super::{Cell, Face, Jump, Motion, Special};

/// Everything that one roll did. Saves hold it, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Who rolled, counted from 0.
    pub player: usize,
    /// In a team game, whose counter moved. See [`Self::mover`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counter: Option<usize>,
    /// The face that was played.
    pub roll: Face,
    /// Both dice, when the player chose between two.
    pub dice: Option<[Face; 2]>,
    /// Where the counter was.
    pub from: Cell,
    /// How the die moved it, or why it did not.
    pub motion: Motion,
    /// The cells it stepped on, in order.
    pub walk: Vec<Cell>,
    /// The ladders and snakes it then took, in order.
    pub jumps: Vec<Jump>,
    /// Whether the roller's charm was spent, to keep it off the snake where it came to rest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub charm: bool,
    /// Where it came to rest.
    pub to: Cell,
    /// The players it sent back to 0.
    pub bumped: Vec<usize>,
    /// The special effect that it set off where it came to rest, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub special: Option<Special>,
    /// The players whose turns then pass without a roll, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<usize>,
    /// Every player's position afterwards.
    pub positions: Vec<Cell>,
    /// Who really rolls next, or `None` if the game is over with this move.
    pub next: Option<usize>,
    /// In a team game, the rolls that are left afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day_left: Option<u32>,
}

impl Move {
    /// Whose counter moved. In a race it is always the roller's.
    pub fn mover(&self) -> usize {
        self.counter.unwrap_or(self.player)
    }

    /// Every die that was rolled for it.
    pub fn faces(&self) -> &[Face] {
        self.dice.as_ref().map_or(std::slice::from_ref(&self.roll), |both| both)
    }
}

/// What comes of a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rolled {
    /// The move was made.
    Moved(Move),
    /// Two dice wait for [`Game::choose`](super::Game::choose).
    Choice([Face; 2]),
    /// A team's roll waits for [`Game::choose_counter`](super::Game::choose_counter).
    ForTheTeam(Face),
}

/// Why a roll or a choice changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No more rolls are awaited.
    GameOver,
    /// Two dice, or a team's roll, are waiting for a choice.
    ChoiceOpen,
    /// That face is not one of two waiting dice.
    NotOffered(Face),
    /// No roll is waiting for a counter, or that one is home.
    NoSuchCounter,
    /// See [`Game::can_play_on`](super::Game::can_play_on).
    CannotPlayOn,
}

/// A roll whose move has begun, and waits for its player to count or to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Underway {
    pub face: Face,
    /// How many of the move's steps have been taken, and then how many of its jumps.
    pub steps: usize,
    pub jumps: usize,
}
