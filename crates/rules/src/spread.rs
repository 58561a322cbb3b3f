//! Scores how evenly a Shuffle board is laid out, to choose a seed. It changes no seed's board.

use super::line::Line;
use super::shuffle::{draw_untangled, suits_every_rule, suits_the_small_die};
use super::{Board, Jump, Random};

/// How many boards a well-spread one is chosen from.
const DRAWS: u32 = 500;

/// Closer than this many quarters of a row, two snakes wind round each other.
const SNAKES_ROOM: i32 = 3;
/// Closer than this, their bends still touch.
const BENDS_ROOM: i32 = 5;
/// Closer than this, a ladder lies on what is beside it.
const LADDERS_ROOM: i32 = 2;
/// Of the 50 ends of jumps, a quarter of the board should have this many.
const FAIR_ENDS: usize = 11;

const BRAIDING_COST: usize = 4;
const BRUSHING_COST: usize = 1;
const BUNCHED_HEADS_COST: usize = 90;
const OVERLAP_COST: usize = 3;
const BARENESS_COST: usize = 24;
/// Extra costs for three jumps. They lie at the board's ends, out of the others' way, and so
/// would otherwise be on most boards.
const FAVOURITES: [(Jump, usize); 3] =
    [(Jump::new(20, 10), 90), (Jump::new(95, 85), 40), (Jump::new(5, 20), 12)];

/// What spoils a board's looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flaws {
    /// Half columns for which two snakes run along each other. Each run is squared, since one long
    /// braid is worse than many crossings.
    pub braiding: usize,
    /// Like `braiding`, but at the wider distance at which their bends touch.
    pub brushing: usize,
    /// Pairs of snakes' heads that touch, at a side or a corner.
    pub bunched_heads: usize,
    /// Half columns for which a ladder runs along another jump.
    pub overlap: usize,
    /// How many ends of jumps the board's quarters are short of `FAIR_ENDS`, in total.
    pub bareness: usize,
}

impl Flaws {
    pub fn of(board: &Board) -> Self {
        let line = |jump| Line::on(board, jump);
        let lines: Vec<Line> = board.snakes().chain(board.ladders()).map(line).collect();
        let snakes = board.snakes().count();
        let mut flaws = Self { bareness: bareness(board, &lines), ..Self::default() };
        for (index, &one) in lines.iter().enumerate() {
            for &other in &lines[..index] {
                if index < snakes {
                    flaws.braiding += one.alongside(other, SNAKES_ROOM).pow(2);
                    flaws.brushing += one.alongside(other, BENDS_ROOM).pow(2);
                    flaws.bunched_heads += usize::from(one.starts_beside(other));
                } else {
                    flaws.overlap += one.alongside(other, LADDERS_ROOM);
                }
            }
        }
        flaws
    }
}

fn cost(board: &Board) -> usize {
    let flaws = Flaws::of(board);
    let favourites =
        FAVOURITES.iter().filter(|(jump, _)| board.jump_from(jump.from) == Some(*jump));
    BRAIDING_COST * flaws.braiding
        + BRUSHING_COST * flaws.brushing
        + BUNCHED_HEADS_COST * flaws.bunched_heads
        + OVERLAP_COST * flaws.overlap
        + BARENESS_COST * flaws.bareness
        + favourites.map(|(_, cost)| cost).sum::<usize>()
}

fn bareness(board: &Board, lines: &[Line]) -> usize {
    let mut quarters = [0; 4];
    for (x, y) in lines.iter().flat_map(|&Line(start, end)| [start, end]) {
        let (is_right, is_upper) = (2 * x >= board.columns().into(), 2 * y >= board.rows().into());
        quarters[2 * usize::from(is_upper) + usize::from(is_right)] += 1;
    }
    quarters.into_iter().map(|ends| FAIR_ENDS.saturating_sub(ends)).sum()
}

/// Of `first` and the seeds that follow it, the one with the best-spread Shuffle board.
pub fn best_spread(first: u32) -> u64 {
    let seeds = (0..DRAWS).map(|draw| first.wrapping_add(draw).into());
    let first_draw = |seed| draw_untangled(&mut Random::for_board(seed));
    let mut ranked: Vec<(usize, u64)> = seeds.map(|seed| (cost(&first_draw(seed)), seed)).collect();
    ranked.sort_unstable();
    // A first draw is the seed's board unless it is unplayable, which is rare and slow to find out.
    let suits = |board| suits_every_rule(&board) && suits_the_small_die(&board);
    let best = ranked.into_iter().find(|&(_, seed)| suits(first_draw(seed)));
    best.map_or(first.into(), |(_, seed)| seed)
}
