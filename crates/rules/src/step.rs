//! What one roll does to one counter. The game, the odds and the playability check all ask here.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Face, Finish, Jump, Jumps, Rules, Sixes, Special};

/// How many counts of sixes there are: a counter has rolled 0, 1 or 2 so far in its turn.
pub const COUNTS_OF_SIXES: usize = 3;
pub(crate) const EVERY_JUMP: usize = usize::MAX;

/// How the die moved a counter, before any jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    /// It walked forward.
    Walked,
    /// It reached the last cell and walked back the excess.
    Bounced,
    /// It stayed on 0, waiting for the roll that lets it in.
    NeedsEntry,
    /// It stayed, because the roll was too high to finish exactly.
    NeedsExact,
    /// A third six sent it back to 0.
    SentHome,
}

impl Motion {
    /// Whether the counter walked, and so can take a jump or bump another.
    pub fn walked(self) -> bool {
        matches!(self, Self::Walked | Self::Bounced)
    }
}

/// The result of one roll for the counter that it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub motion: Motion,
    /// Where the die left the counter.
    pub landed: Cell,
    /// Where it rests after its jumps.
    pub to: Cell,
    /// The special effect that it sets off there, if any.
    pub special: Option<Special>,
    /// Whether the same player rolls again.
    pub again: bool,
    /// The sixes that count towards going home on the next roll: 0 unless the rule is `three-home`.
    pub sixes: u8,
}

impl Step {
    /// The jumps in its way, in order.
    pub fn jumps<'a>(&self, board: &'a Board, rules: &Rules) -> impl Iterator<Item = Jump> + 'a {
        let start = if self.motion.walked() { self.landed } else { 0 };
        jumps_from(board, rules.jumps, start)
    }

    /// Whether a counter resting on `cell` is sent back to 0.
    pub fn bumps(&self, board: &Board, rules: &Rules, cell: Cell) -> bool {
        rules.bump && self.motion.walked() && self.to == cell && (1..board.cells()).contains(&cell)
    }
}

/// The ladder whose foot is on `cell`, if any.
pub fn check_for_ladder(board: &Board, cell: Cell) -> Option<Jump> {
    board.jump_from(cell).filter(|jump| jump.is_ladder())
}

/// The snake whose head is on `cell`, if any.
pub fn check_for_snake(board: &Board, cell: Cell) -> Option<Jump> {
    board.jump_from(cell).filter(|jump| !jump.is_ladder())
}

/// Plays `face` for a counter on `from`, whose last roll this turn left [`Step::sixes`] at `sixes`.
pub fn step(board: &Board, rules: &Rules, from: Cell, sixes: u8, face: Face) -> Step {
    step_within(board, rules, from, sixes, face, EVERY_JUMP)
}

/// [`step`], for a counter that stays where it is after `most_jumps`.
pub(crate) fn step_within(
    board: &Board,
    rules: &Rules,
    from: Cell,
    sixes: u8,
    face: Face,
    most_jumps: usize,
) -> Step {
    let counts_six = face == Face::SIX && rules.sixes == Sixes::ThreeHome;
    let is_sent_home = counts_six && sixes >= 2;
    let (motion, landed) =
        if is_sent_home { (Motion::SentHome, 0) } else { walk(board.cells(), rules, from, face) };
    let mut step = Step { motion, landed, to: landed, special: None, again: false, sixes: 0 };
    step.to = step.jumps(board, rules).take(most_jumps).last().map_or(landed, |jump| jump.to);
    step.special = board.special_on(step.to).filter(|_| motion.walked());
    step.again = match step.special {
        Some(special) => special == Special::RollAgain,
        None if is_sent_home || step.to == board.cells() => false,
        None => face == Face::SIX && rules.sixes != Sixes::Normal,
    };
    step.sixes = if step.again { sixes + u8::from(counts_six) } else { 0 };
    step
}

fn walk(last: Cell, rules: &Rules, from: Cell, face: Face) -> (Motion, Cell) {
    if from == 0 && rules.entry.required().is_some_and(|needed| needed != face) {
        return (Motion::NeedsEntry, 0);
    }
    let target = from + Cell::from(face.get());
    match rules.finish {
        _ if target <= last => (Motion::Walked, target),
        Finish::Exact => (Motion::NeedsExact, from),
        Finish::Bounce => (Motion::Bounced, 2 * last - target),
        Finish::Pass => (Motion::Walked, last),
    }
}

/// The jumps taken from `cell` under `rule`. At most one per cell, so that even a loop ends.
pub(crate) fn jumps_from(board: &Board, rule: Jumps, cell: Cell) -> impl Iterator<Item = Jump> {
    let first = check_for_ladder(board, cell).or_else(|| check_for_snake(board, cell));
    std::iter::successors(first, move |taken| match rule {
        Jumps::LadderThenSnake if taken.is_ladder() => check_for_snake(board, taken.to),
        Jumps::Single | Jumps::LadderThenSnake => None,
        Jumps::Chain => board.jump_from(taken.to),
    })
    .take(board.cells().into())
}
