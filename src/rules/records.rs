//! Moves and seats as JSON, without making serde part of their public API.
//!
//! Saves hold these, so a field may be added only with a default.

use serde::{Deserialize, Serialize};

use super::{
    Cell, Counter, Face, Jump, Level, Motion, Move, NameError, QuestionSet, Seat, Special,
    WayOfMoving,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct MoveRecord(#[serde(with = "MoveFields")] pub Move);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Move")]
pub(crate) struct MoveFields {
    player: usize,
    roll: Face,
    dice: Option<[Face; 2]>,
    from: Cell,
    motion: Motion,
    walk: Vec<Cell>,
    jumps: Vec<Jump>,
    to: Cell,
    bumped: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    special: Option<Special>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missed: Vec<usize>,
    positions: Vec<Cell>,
    next: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SeatRecord {
    name: String,
    counter: Counter,
    computer: Option<Level>,
    #[serde(default)]
    moving: WayOfMoving,
    questions: Option<QuestionSet>,
}

impl SeatRecord {
    pub fn of(seat: &Seat) -> Self {
        Self {
            name: seat.name().to_owned(),
            counter: seat.counter(),
            computer: seat.level(),
            moving: seat.moving(),
            questions: seat.questions(),
        }
    }

    pub fn to_seat(&self) -> Result<Seat, NameError> {
        let seat = Seat::stored(&self.name)?.with_counter(self.counter);
        let seat = seat.with_moving(self.moving).with_questions(self.questions);
        Ok(match self.computer {
            Some(level) => seat.with_level(level),
            None => seat,
        })
    }
}
