//! What a seat may ask of the session, and why it may be refused.

use rules::{Face, Refusal};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Roll,
    /// A real die showed this.
    Enter(Face),
    /// Two real dice showed these, under `pick`.
    EnterTwo([Face; 2]),
    /// Move by this one of two dice.
    Choose(Face),
    /// Give a team's roll to this seat's counter.
    ChooseCounter(usize),
    /// The player has found the square that was awaited. Mistakes never reach the session.
    Step,
    /// One of the open question's choices.
    Answer(usize),
    /// Let the others go on after the win. Any seat may ask.
    PlayOn,
    /// End the game early. A room lets only whoever is in charge ask.
    End,
}

/// An action that a person asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub seat: usize,
    pub action: Action,
    /// The number of the last event that the player has seen.
    pub seen: u64,
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// More has happened than the player has seen: a move is still being shown, or this is a
    /// repeat of a request that has been met.
    Behind,
    /// The game waits for another seat, or for no person at all.
    NotAwaited,
    /// The game waits for this seat to do something else.
    OtherTask,
    NoSuchAnswer,
    Rules(Refusal),
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}
