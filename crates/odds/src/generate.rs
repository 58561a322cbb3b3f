//! Generates boards: a search for a good-looking layout whose mean game has a given length.
//!
//! Its decisions use only arithmetic that IEEE 754 fixes, so a seed gives one board everywhere.

use rules::{Board, BoardError, BoardParts, BoardPath, Jump, Random, Rules};
use serde::{Deserialize, Serialize};

use super::looks::{any_jump, any_neighbour, blemishes, usual_jumps};
use super::solo::Solo;
use super::table::{HOME, Table};

/// How far a board's mean may be from what was asked for, as a share of that.
const TOLERANCE: f64 = 0.02;
/// The tolerance when no length was asked for.
const NATURAL_TOLERANCE: f64 = 0.15;
/// The changes to try for each jump of a layout: for looks alone, and then for length too.
const TIDYING_TRIES: usize = 150;
const STEERING_TRIES: usize = 400;
/// How many more blemishes are accepted to come 1% closer in length, as steering starts and ends.
const PULL: [f64; 2] = [0.5, 40.0];
/// The search gives up after this much work, in units of roughly a nanosecond.
const MAX_WORK: usize = 400_000_000;

/// Why no board was made.
#[derive(Clone, Debug, PartialEq)]
pub enum OutOfReach {
    Size(BoardError),
    Turns { turns: f64, columns: u16, rows: u16, usual: f64 },
}

/// How long a game on a surprise board should last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    /// The board's side, and the mean turns for one player.
    fn order(self) -> (u16, f64) {
        match self {
            Self::Short => (6, 15.0),
            Self::Medium => (9, 30.0),
            Self::Long => (12, 55.0),
        }
    }
}

/// A new board of about this length, playable under every rule.
pub fn surprise_board(length: Length, mut seed: u64) -> Board {
    let (side, turns) = length.order();
    loop {
        match generate_board(BoardPath::Winding, side, side, Some(turns), seed) {
            Ok(board) => return board,
            Err(_) => seed = seed.wrapping_add(1 << 32),
        }
    }
}

/// A board on which one player, under Classic's rules, needs a mean within 2% of `turns`, or about
/// what suits its size if that is `None`. It is playable under every rule.
pub fn generate_board(
    path: BoardPath,
    columns: u16,
    rows: u16,
    turns: Option<f64>,
    seed: u64,
) -> Result<Board, OutOfReach> {
    let empty = Board::try_from(BoardParts { path, ..BoardParts::new(columns, rows) })
        .map_err(OutOfReach::Size)?;
    // An empty board's mean, and a little more: 38 for 10 x 10.
    let usual = 4.5 + f64::from(empty.cells()) / 3.0;
    let tolerance = if turns.is_some() { TOLERANCE } else { NATURAL_TOLERANCE };
    let turns = turns.unwrap_or(usual);
    let mut search = Search { turns, tolerance, random: Random::for_board(seed), work: 0 };
    let mut tries = TIDYING_TRIES;
    while search.work < MAX_WORK && (1.0..f64::INFINITY).contains(&turns) {
        let tidy = search.tidy(empty.clone(), tries * usual_jumps(&empty));
        // The tidiest small boards are all alike, so a fresh start is a rougher one.
        tries = (tries / 2).max(TIDYING_TRIES / 10);
        if let Some(board) = search.steer(tidy) {
            return Ok(board);
        }
    }
    Err(OutOfReach::Turns { turns, columns, rows, usual })
}

struct Search {
    turns: f64,
    tolerance: f64,
    random: Random,
    work: usize,
}

impl Search {
    /// Fills a board with jumps that look well, whatever game they make.
    fn tidy(&mut self, mut board: Board, tries: usize) -> Board {
        let mut least = usize::MAX;
        for _ in 0..tries {
            if let Some((changed, blemishes)) = self.vary(&board)
                && blemishes <= least
            {
                (board, least) = (changed, blemishes);
            }
        }
        board
    }

    /// Changes a board until its length is right, giving up ever more of its looks if need be.
    fn steer(&mut self, mut board: Board) -> Option<Board> {
        let tries = STEERING_TRIES * usual_jumps(&board);
        let (mut flaws, mut miss) = (blemishes(&board)?, self.miss(&board)?);
        let mut best = None;
        for tried in 0..tries {
            if self.work >= MAX_WORK || (best.is_some() && tried >= tries / 4) {
                break;
            }
            let Some((changed, new_flaws)) = self.vary(&board) else { continue };
            let urgency = (tried as f64 / tries as f64).max(self.work as f64 / MAX_WORK as f64);
            let pull = PULL[0] + (PULL[1] - PULL[0]) * urgency * urgency;
            let worse_looks = new_flaws as f64 - flaws as f64;
            // The mean is the costly part, so skip a change that no mean could make up for.
            if worse_looks <= pull * miss.min(10.0)
                && (is_complete(&changed) || !is_complete(&board))
                && let Some(new_miss) = self.miss(&changed)
                && worse_looks <= pull * (miss - new_miss)
            {
                (board, flaws, miss) = (changed, new_flaws, new_miss);
                if miss == 0.0 && is_complete(&board) {
                    best = Some(board.clone());
                }
            }
        }
        best.filter(|board| Rules::every_way_to_move().all(|it| board.check_playable(&it).is_ok()))
    }

    /// The board with one jump added, removed, turned round, replaced or nudged, and its blemishes.
    fn vary(&mut self, board: &Board) -> Option<(Board, usize)> {
        let random = &mut self.random;
        let mut jumps: Vec<Jump> = board.jumps().collect();
        self.work += 800 + 6 * jumps.len().pow(2);
        let change = if jumps.is_empty() { 0 } else { random.below(10) };
        if change == 0 {
            jumps.push(any_jump(board, random)?);
        } else {
            let Jump { from, to } = jumps.swap_remove(random.below(jumps.len()));
            match change {
                1 => {}
                2 => jumps.push(Jump::new(to, from)),
                3 | 4 => jumps.push(Jump::new(any_neighbour(board, from, random)?, to)),
                5 => jumps.push(Jump::new(from, any_neighbour(board, to, random)?)),
                _ => jumps.push(any_jump(board, random)?),
            }
        }
        let (ladders, snakes): (Vec<_>, Vec<_>) = jumps.into_iter().partition(|it| it.is_ladder());
        let grid = BoardParts::new(board.columns(), board.rows());
        let changed = BoardParts { path: board.path(), ladders, snakes, ..grid }.try_into().ok()?;
        blemishes(&changed).map(|blemishes| (changed, blemishes))
    }

    /// About how many per cent the mean is out by: 0 if near enough, `None` if there is no mean.
    fn miss(&mut self, board: &Board) -> Option<f64> {
        let cells = usize::from(board.cells());
        self.work += 300 * cells + 3 * cells.pow(2);
        let table = Table::new(board, &Rules::default(), &[]).ok()?;
        let ratio = Solo::new(&table, false).means[HOME] / self.turns;
        // Square roots stand in for a logarithm, whose last digit differs between platforms.
        let per_cent = 1600.0 * (ratio.max(1.0 / ratio).sqrt().sqrt().sqrt().sqrt() - 1.0);
        Some((per_cent - 90.0 * self.tolerance).max(0.0))
    }
}

/// Whether it has both kinds of jump, and enough of them not to look bare.
fn is_complete(board: &Board) -> bool {
    let (ladders, snakes) = (board.ladders().count(), board.snakes().count());
    let jumps = ladders + snakes;
    3 * jumps >= 2 * usual_jumps(board) && 8 * ladders.min(snakes) >= jumps
}
