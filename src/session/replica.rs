//! A game as an onlooker knows it: everything but the dice to come.

use std::error::Error;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::rules::{
    BoardParts, Cell, Dice, Face, Game, GameParts, Move, MoveRecord, Rules, SeatRecord, Underway,
};

/// It can be read like a [`Game`], whose seed is then always 0, but only events move it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Snapshot", try_from = "Snapshot")]
pub(crate) struct Replica(Game);

impl Replica {
    pub fn of(game: &Game) -> Self {
        Self(game.clone().with_dice(no_dice()))
    }

    /// Lays two dice down, and tells whether they could have been rolled.
    pub(super) fn offer(&mut self, dice: [Face; 2]) -> bool {
        let fits = !self.is_over() && self.rules().pick && self.choice().is_none();
        if fits {
            self.0.offer(dice);
        }
        fits
    }

    /// Makes a move again, and tells whether it could have been made.
    pub(super) fn repeat(&mut self, made: &Move) -> bool {
        // Only a move that was under way can have stopped short of a jump.
        let jumps = match self.underway() {
            Some(_) => made.jumps.len(),
            None => self.preview(made.roll).jumps.len(),
        };
        let fits = !self.is_over()
            && self.underway().is_none_or(|it| it.face == made.roll && it.jumps <= jumps)
            && self.preview_within(made.roll, jumps) == *made;
        if fits {
            self.0.play_within(made.roll, jumps);
        }
        fits
    }

    pub(super) fn proceed(&mut self, to: Underway) -> bool {
        self.0.proceed(to)
    }

    /// Goes on after the win, and tells whether it could.
    pub(super) fn play_on(&mut self) -> bool {
        self.0.play_on().is_ok()
    }
}

impl Deref for Replica {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

fn no_dice() -> Dice {
    Dice::new(0)
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    board: BoardParts,
    rules: Rules,
    seats: Vec<SeatRecord>,
    positions: Vec<Cell>,
    next: usize,
    sixes: u8,
    owing: Vec<usize>,
    choice: Option<[Face; 2]>,
    moves: Vec<MoveRecord>,
    playing_on: bool,
    real_die: bool,
    underway: Option<Underway>,
}

impl From<Replica> for Snapshot {
    fn from(replica: Replica) -> Self {
        let parts = replica.parts().clone();
        let GameParts { board, seats, positions, moves, owing, .. } = parts;
        let GameParts { rules, next, sixes, choice, playing_on, real_die, underway, .. } = parts;
        Self {
            board: (&board).into(),
            rules,
            seats: seats.iter().map(SeatRecord::of).collect(),
            positions,
            next,
            sixes,
            owing,
            choice,
            moves: moves.into_iter().map(MoveRecord).collect(),
            playing_on,
            real_die,
            underway,
        }
    }
}

impl TryFrom<Snapshot> for Replica {
    type Error = Box<dyn Error>;

    fn try_from(snapshot: Snapshot) -> Result<Self, Self::Error> {
        let Snapshot { board, seats, moves, owing, .. } = snapshot;
        let Snapshot {
            rules, positions, next, sixes, choice, playing_on, real_die, underway, ..
        } = snapshot;
        let board = board.try_into()?;
        let seats = seats.iter().map(SeatRecord::to_seat).collect::<Result<_, _>>()?;
        let (moves, dice) = (moves.into_iter().map(|record| record.0).collect(), no_dice());
        let parts = GameParts {
            board,
            rules,
            seats,
            positions,
            next,
            sixes,
            owing,
            choice,
            dice,
            moves,
            playing_on,
            real_die,
            underway,
        };
        Ok(Self(Game::from_parts(parts)?))
    }
}
