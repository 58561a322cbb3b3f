//! Shuffle's boards: random, yet untangled enough to read.
//!
//! A seed must give the same board in every release, so neither the draws nor their order may
//! change.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::line::Line;
use super::{Board, BoardPath, Cell, Die, Finish, Jump, Random, Rules, Sixes};

const SIDE: u16 = 10;
const LADDERS: usize = 15;
const SNAKES: usize = 10;
const LADDER_FEET: RangeInclusive<Cell> = 5..=85;
const SNAKE_HEADS: RangeInclusive<Cell> = 20..=95;
const CLIMB: Cell = 15;
const DROP: Cell = 10;
const MAX_TANGLE: u32 = 20;
const TRIES: usize = 1_000;
/// How many ladders, and snakes, untangling never moves, so that awkward jumps occur too.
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
            let board = draw_untangled(&mut random);
            if suits_every_rule(&board) {
                return board;
            }
        }
    }

    /// How many pairs of jumps, as straight lines, cross or come within half a cell.
    pub fn tangle(&self) -> usize {
        let lines: Vec<Line> = self.jumps().map(|jump| Line::on(self, jump)).collect();
        let clashes =
            |index: usize| lines[..index].iter().filter(|line| line.is_near(lines[index])).count();
        (0..lines.len()).map(clashes).sum()
    }
}

pub(crate) fn suits_every_rule(board: &Board) -> bool {
    // `pass` only adds wins to `exact`, and `again` goes just where `normal` does.
    Rules::every_way_to_move()
        .filter(|rules| rules.finish != Finish::Pass && rules.sixes != Sixes::Again)
        .all(|rules| board.check_playable(&rules).is_ok())
}

/// Whether the small die can finish it under every rule, from wherever a question leaves a counter.
pub(crate) fn suits_the_small_die(board: &Board) -> bool {
    let every_rule = Rules::every_way_to_move().map(|rules| Rules { die: Die::Small, ..rules });
    every_rule.filter(|rules| rules.clash().is_none()).all(|rules| {
        board.check_playable(&rules).and(board.check_playable_with_questions(&rules)).is_ok()
    })
}

/// The next layout that is untangled enough, which may yet be unplayable.
pub(crate) fn draw_untangled(random: &mut Random) -> Board {
    loop {
        if let Some(board) = try_to_untangle(random) {
            return board;
        }
    }
}

fn try_to_untangle(random: &mut Random) -> Option<Board> {
    let mut jumps = generate_ladders_position(random);
    jumps.extend(generate_snakes_position(random, &jumps));
    // Keeping to a random half stops the few tidiest jumps from turning up on every board.
    let feet = random.sample(LADDER_FEET, LADDER_FEET.len() / 2);
    let heads = random.sample(SNAKE_HEADS, SNAKE_HEADS.len() / 2);
    let movable: Vec<usize> =
        (LEFT_ALONE..LADDERS).chain(LADDERS + LEFT_ALONE..jumps.len()).collect();

    let (clashes, mut placed, mut total) = (&*CLASHES, JumpSet::default(), 0);
    for &jump in &jumps {
        total += clashes.of(jump, placed);
        placed = placed.toggled(jump);
    }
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
        if placed.has_start(moved.from) {
            continue;
        }
        let others = placed.toggled(jumps[index]);
        let (before, after) = (clashes.of(jumps[index], others), clashes.of(moved, others));
        if after <= before {
            total -= before - after;
            (jumps[index], placed) = (moved, others.toggled(moved));
        }
    }
    None
}

/// Some of Shuffle's jumps, with a bit for the cell that each starts on.
#[derive(Clone, Copy, Default)]
struct JumpSet {
    ladders: u128,
    snakes: u128,
}

impl JumpSet {
    fn toggled(mut self, jump: Jump) -> Self {
        *if jump.is_ladder() { &mut self.ladders } else { &mut self.snakes } ^= 1 << jump.from;
        self
    }

    fn has_start(self, cell: Cell) -> bool {
        (self.ladders | self.snakes) >> cell & 1 == 1
    }
}

/// For each cell, the jumps that a snake and a ladder from there would be tangled with.
struct Clashes(Vec<[JumpSet; 2]>);

static CLASHES: LazyLock<Clashes> = LazyLock::new(|| {
    let allowed = LADDER_FEET.map(ladder).chain(SNAKE_HEADS.map(snake));
    let lines =
        Vec::from_iter(allowed.map(|jump| (jump, Line::new(BoardPath::Winding, SIDE, jump))));
    let mut sets = vec![[JumpSet::default(); 2]; usize::from(SIDE * SIDE)];
    for &(jump, line) in &lines {
        let near = lines.iter().filter(|(_, other)| line.is_near(*other));
        sets[usize::from(jump.from)][usize::from(jump.is_ladder())] =
            near.fold(JumpSet::default(), |set, &(other, _)| set.toggled(other));
    }
    Clashes(sets)
});

impl Clashes {
    fn of(&self, jump: Jump, among: JumpSet) -> u32 {
        let near = self.0[usize::from(jump.from)][usize::from(jump.is_ladder())];
        (near.ladders & among.ladders).count_ones() + (near.snakes & among.snakes).count_ones()
    }
}
