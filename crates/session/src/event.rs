//! The events that a session emits. The window, the terminal and the JSON all read the same ones.

use rules::{Face, Move, Question, Reply, Underway};
use serde::{Deserialize, Serialize};
use text::{Phrase, phrase};

use super::replica::Replica;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// A session's events count up from 1.
    pub number: u64,
    pub news: News,
}

/// What happened in an event. Every run of events ends with `Awaiting` or `Over`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    /// A new or resumed game as it stands, and whether any person will act in it.
    Started {
        game: Box<Replica>,
        has_people: bool,
    },
    Awaiting(Awaited),
    /// Two dice, to choose between.
    RolledTwo {
        player: usize,
        dice: [Face; 2],
    },
    /// A team's roll, to be given to one of its counters.
    RolledForTeam {
        player: usize,
        face: Face,
    },
    /// That roll is given to this seat's counter. Its move follows at once.
    ChoseCounter {
        counter: usize,
    },
    /// A move has come this far, and is not yet over.
    Proceeded(Underway),
    /// A question is asked, which decides the next jump of the move under way, or else a star.
    Asked {
        player: usize,
        question: Question,
    },
    Answered(Reply),
    /// The whole of a move, with any part that has been told already.
    Moved(Move),
    /// A turn passes without a roll. The event before it has already made that so.
    Missed {
        player: usize,
    },
    /// A player has won. The seed gives away every roll, so it is not sent before this.
    Won {
        player: usize,
        seed: u64,
    },
    /// The others go on, to settle their places.
    PlayingOn,
    /// A player takes second place or lower. The last place follows straight after the one before.
    Finished {
        player: usize,
        place: usize,
    },
    /// A team's day is over, with everybody home or not.
    DayEnded {
        home: bool,
    },
    /// The game has been ended early.
    Ended,
    /// No more rolls are awaited, unless playing on is then asked for.
    Over {
        seed: u64,
        replies: Vec<Reply>,
    },
}

/// Who is to do what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Awaited {
    pub player: usize,
    pub task: Task,
    /// Whether a person must do it. If not, the session does it when it is told to advance.
    pub by_person: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Roll,
    /// Roll a real die, or two under `pick`, and enter what came up.
    Enter,
    /// Choose one of two dice.
    Choose,
    ChooseCounter,
    /// Go to the next square of the walk.
    Hop,
    /// Point to the last square of the walk.
    Point,
    /// Be given this turn's question. It needs no person.
    Ask,
    Answer,
}

/// An event that cannot have followed the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfStep;

impl From<&OutOfStep> for Phrase {
    fn from(_: &OutOfStep) -> Self {
        phrase!("session-out-of-step")
    }
}
