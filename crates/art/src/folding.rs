//! Chooses which snakes and ladders of a crowded board rest folded.

use rules::Jump;

use super::grid::is_strip;
use super::route::Route;
use super::routing::{ideal_end, span, total_length};
use super::{CELL, Grid};

/// A board is crowded if it has this many jumps, and passes either of the next two.
const FEWEST_JUMPS: usize = 12;
const MOST_JUMPS_TO_A_CELL: f32 = 0.23;
const MOST_LENGTH_TO_A_CELL: f32 = CELL;
/// A jump no longer than this is never folded.
const SHORT: f32 = 1.5 * CELL;
/// The sine of the least slope at which a piece does not look as if it had fallen over.
const STEEP: f32 = 0.3;
/// How far a whole piece keeps from another, and from the middle of the cell where another starts.
const GAP: f32 = 0.45 * CELL;
/// So many snakes, and ladders, stay whole even if they are flat or near a start, unless they cross.
const FEWEST_WHOLE: usize = 4;

pub(crate) fn jumps_to_fold(grid: &Grid) -> Vec<Jump> {
    let board = grid.board();
    let count = board.jumps().count();
    let is_crowded = count as f32 > MOST_JUMPS_TO_A_CELL * f32::from(board.cells())
        || total_length(grid) > MOST_LENGTH_TO_A_CELL * f32::from(board.cells());
    if count < FEWEST_JUMPS || !is_crowded || is_strip(board) {
        return Vec::new();
    }
    let line = |jump: Jump| {
        Route::new(jump, &[jump.from, jump.to].map(|cell| ideal_end(grid, cell)), 1.0, 1.0)
    };
    let slope = |line: &Route| (line.end() - line.start()).unit().y.abs();
    let starts_crossed = |line: &Route| {
        let others = board.jumps().filter(|it| ![line.jump.from, line.jump.to].contains(&it.from));
        let gap = |it: Jump| ideal_end(grid, it.from).distance_to_line(line.start(), line.end());
        others.filter(|&it| gap(it) < GAP).count()
    };
    let (mut whole, mut long): (Vec<_>, Vec<_>) =
        board.jumps().map(line).partition(|line| span(grid, line.jump) <= SHORT);
    long.sort_by_cached_key(|line| ((1 + starts_crossed(line)) as f32 * CELL / slope(line)) as u32);
    long.retain(|line| {
        let alike = whole.iter().filter(|it| it.jump.is_ladder() == line.jump.is_ladder()).count();
        let is_wanted = match starts_crossed(line) {
            0 if slope(line) > STEEP => true,
            crossed => crossed <= 1 && alike < FEWEST_WHOLE,
        };
        let stays_whole = is_wanted && whole.iter().all(|it| line.gap_to(it) > GAP);
        whole.extend(stays_whole.then(|| line.clone()));
        !stays_whole
    });
    long.iter().map(|line| line.jump).collect()
}
