//! The lines of `--json`, the same from the window and the terminal.
//!
//! Each function prints one line and flushes it. A closed pipe is an error, never a panic.

use std::io::{self, Write};

use serde::Serialize;

use crate::rules::{Board, Cell, Face, Game, Jump, Motion, Move, Rules};

/// A board as JSON.
#[derive(Serialize)]
pub(crate) struct Layout {
    columns: u16,
    rows: u16,
    cells: Cell,
    ladders: Vec<Jump>,
    snakes: Vec<Jump>,
}

impl From<&Board> for Layout {
    fn from(board: &Board) -> Self {
        Self {
            columns: board.columns(),
            rows: board.rows(),
            cells: board.cells(),
            ladders: board.ladders().collect(),
            snakes: board.snakes().collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum Event<'a> {
    Start {
        players: Vec<&'a str>,
        #[serde(flatten)]
        layout: Layout,
        positions: &'a [Cell],
        rules: &'a Rules,
        next: usize,
    },
    Move {
        player: usize,
        roll: Face,
        #[serde(skip_serializing_if = "Option::is_none")]
        dice: Option<[Face; 2]>,
        from: Cell,
        motion: Motion,
        jumps: &'a [Jump],
        to: Cell,
        bumped: &'a [usize],
        positions: &'a [Cell],
    },
    Won {
        player: usize,
        seed: u64,
    },
}

/// Announces a new or resumed game, as it stands.
pub(crate) fn start(game: &Game) -> io::Result<()> {
    print(&Event::Start {
        players: game.seats().iter().map(|seat| seat.name()).collect(),
        layout: game.board().into(),
        positions: game.positions(),
        rules: game.rules(),
        next: game.next(),
    })
}

pub(crate) fn moved(made: &Move) -> io::Result<()> {
    let &Move { player, roll, dice, from, motion, to, .. } = made;
    let Move { jumps, bumped, positions, .. } = made;
    print(&Event::Move { player, roll, dice, from, motion, jumps, to, bumped, positions })
}

/// Announces the winner, if there is one.
pub(crate) fn won(game: &Game) -> io::Result<()> {
    game.winner().map_or(Ok(()), |player| print(&Event::Won { player, seed: game.seed() }))
}

/// Prints any value as one line of JSON.
pub(crate) fn print(value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    let mut stdout = io::stdout().lock();
    stdout.write_all(&line)?;
    stdout.flush()
}
