//! What a seat may ask of the session, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::rules::{Face, Refusal};
use crate::text::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Action {
    Roll,
    /// A real die showed this.
    Enter(Face),
    /// Two real dice showed these, under `pick`.
    EnterTwo([Face; 2]),
    /// Move by this one of two dice.
    Choose(Face),
    /// The player has found the square that was awaited. Mistakes never reach the session.
    Step,
    /// One of the open question's choices.
    Answer(usize),
    /// Let the others go on after the win. Any seat may ask.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub seat: usize,
    pub action: Action,
    /// The number of the last event that the player has seen.
    pub seen: u64,
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refused {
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

impl From<&Refused> for Phrase {
    fn from(refused: &Refused) -> Self {
        match refused {
            Refused::Behind => phrase!("session-behind"),
            Refused::NotAwaited => phrase!("session-not-awaited"),
            Refused::OtherTask => phrase!("session-other-task"),
            Refused::NoSuchAnswer => phrase!("session-no-such-answer"),
            Refused::Rules(refusal) => refusal.into(),
        }
    }
}
