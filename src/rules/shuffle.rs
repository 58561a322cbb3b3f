//! Shuffle's boards: random, yet untangled enough to read.
//!
//! A seed must give the same board in every release, so neither the draws nor their order may
//! change.

use std::ops::RangeInclusive;

use super::board::place_on_grid;
use super::{Board, Cell, Finish, Jump, Random, Rules, Sixes};

const SIDE: u16 = 10;
const LADDERS: usize = 15;
const SNAKES: usize = 10;
const LADDER_FEET: RangeInclusive<Cell> = 5..=85;
const SNAKE_HEADS: RangeInclusive<Cell> = 20..=95;
const CLIMB: Cell = 15;
const DROP: Cell = 10;
const MAX_TANGLE: usize = 20;
const TRIES: usize = 1_000;
/// This many of each kind stay where they fell, so that awkward jumps occur too.
const LEFT_ALONE: usize = 2;

/// Draws Shuffle's 15 ladders evenly: each starts on its own cell of 5 to 85 and climbs 15.
pub fn generate_ladders_position(random: &mut Random) -> Vec<Jump> {
    random.sample(LADDER_FEET, LADDERS).into_iter().map(ladder).collect()
}

/// Draws Shuffle's 10 snakes evenly: each starts on its own cell of 20 to 95, where none of
/// `ladders` does, and drops 10.
pub fn generate_snakes_position(random: &mut Random, ladders: &[Jump]) -> Vec<Jump> {
    let free = SNAKE_HEADS.filter(|&cell| ladders.iter().all(|ladder| ladder.from != cell));
    random.sample(free, SNAKES).into_iter().map(snake).collect()
}

fn ladder(foot: Cell) -> Jump {
    Jump::new(foot, foot + CLIMB)
}

fn snake(head: Cell) -> Jump {
    Jump::new(head, head - DROP)
}

impl Board {
    /// The Shuffle board of `seed`: playable under every rule, with a [tangle](Self::tangle) of at
    /// most 20.
    pub fn shuffle(seed: u64) -> Self {
        let mut random = Random::for_board(seed);
        loop {
            if let Some(board) = draw_untangled(&mut random)
                && suits_every_rule(&board)
            {
                return board;
            }
        }
    }

    /// How many pairs of jumps, as straight lines, cross or come within half a cell.
    pub fn tangle(&self) -> usize {
        tangle(&self.jumps().map(|jump| Line::new(self.columns(), jump)).collect::<Vec<_>>())
    }
}

fn suits_every_rule(board: &Board) -> bool {
    // `pass` only adds wins to `exact`, and `again` goes just where `normal` does.
    Rules::every_way_to_move()
        .filter(|rules| rules.finish != Finish::Pass && rules.sixes != Sixes::Again)
        .all(|rules| board.check_playable(&rules).is_ok())
}

fn draw_untangled(random: &mut Random) -> Option<Board> {
    let mut jumps = generate_ladders_position(random);
    jumps.extend(generate_snakes_position(random, &jumps));
    // Keeping to a random half stops the few tidiest jumps from turning up on every board.
    let feet = random.sample(LADDER_FEET, LADDER_FEET.len() / 2);
    let heads = random.sample(SNAKE_HEADS, SNAKE_HEADS.len() / 2);
    let movable: Vec<usize> =
        (LEFT_ALONE..LADDERS).chain(LADDERS + LEFT_ALONE..jumps.len()).collect();

    let mut lines: Vec<Line> = jumps.iter().map(|&jump| Line::new(SIDE, jump)).collect();
    let mut total = tangle(&lines);
    for _ in 0..TRIES {
        if total <= MAX_TANGLE {
            let (ladders, snakes) = jumps.split_at(LADDERS);
            return Board::new(SIDE, SIDE, ladders.to_vec(), snakes.to_vec()).ok();
        }
        let index = movable[random.below(movable.len())];
        let moved = if index < LADDERS {
            ladder(feet[random.below(feet.len())])
        } else {
            snake(heads[random.below(heads.len())])
        };
        if jumps.iter().any(|jump| jump.from == moved.from) {
            continue;
        }
        let clashes = |line: Line| {
            (0..lines.len()).filter(|&other| other != index && line.is_near(lines[other])).count()
        };
        let line = Line::new(SIDE, moved);
        let (before, after) = (clashes(lines[index]), clashes(line));
        if after <= before {
            total -= before - after;
            (jumps[index], lines[index]) = (moved, line);
        }
    }
    None
}

fn tangle(lines: &[Line]) -> usize {
    let clashes =
        |index: usize| lines[..index].iter().filter(|line| line.is_near(lines[index])).count();
    (0..lines.len()).map(clashes).sum()
}

type Point = (i32, i32);

/// A jump from centre to centre, in whole numbers so that every platform agrees.
#[derive(Clone, Copy)]
struct Line(Point, Point);

impl Line {
    fn new(columns: u16, jump: Jump) -> Self {
        let centre = |cell| {
            let (column, row) = place_on_grid(columns, cell);
            (column.into(), row.into())
        };
        Self(centre(jump.from), centre(jump.to))
    }

    fn is_near(self, other: Self) -> bool {
        let splits = |a: Self, b: Self| a.across(b.0) * a.across(b.1) < 0;
        let grazes = |a: Self, b: Self| a.passes_near(b.0) || a.passes_near(b.1);
        (splits(self, other) && splits(other, self)) || grazes(self, other) || grazes(other, self)
    }

    /// The distance of `point` to the line's left, times the line's length.
    fn across(self, (x, y): Point) -> i32 {
        let Self((x0, y0), (x1, y1)) = self;
        (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
    }

    /// Beyond the line's ends no other centre is within half a cell, so only its length matters.
    fn passes_near(self, point: Point) -> bool {
        let Self((x0, y0), (x1, y1)) = self;
        let along = |(x, y): Point| (x1 - x0) * (x - x0) + (y1 - y0) * (y - y0);
        let length_squared = along(self.1);
        (0..=length_squared).contains(&along(point))
            && 4 * self.across(point).pow(2) < length_squared
    }
}
