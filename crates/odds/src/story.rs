//! A finished game looked back on: how the chances swung, and the luck that each player had.

use rules::{Cell, Game, Move, step};
use serde::{Deserialize, Serialize};

use super::oracle::{Moment, Oracle};

/// The ladders and snakes that one player met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    pub ladders: u32,
    pub bites: u32,
    pub cells_gained: u32,
    pub cells_lost: u32,
}

/// What there is to tell about a game, up to its win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// Every seat's chance to win before the first move, and then after each. It may be empty.
    pub chances: Vec<Vec<f64>>,
    /// The index of the move that did most for the winner: the step from `chances[index]` to
    /// `chances[index + 1]`. It is the winning roll only if no other helped.
    pub turning_point: usize,
    /// Each seat's ladders and bites.
    pub luck: Vec<Luck>,
    /// How often each face came up, ones first, counting both dice under `pick`.
    pub faces: [u32; 6],
}

impl Story {
    pub fn of(game: &Game, oracle: &Oracle) -> Self {
        let opening = game.moves().first().map_or_else(|| game.positions().to_vec(), before);
        let chances = oracle.chances_at(&moments(game, &opening));
        let turning_point = turning_point(&chances, game.winner().unwrap_or(game.next()));
        Self { chances, turning_point, ..Self::without_chances(game) }
    }

    /// The story of a game that no one player won. A jump is the luck of whose counter took it.
    pub fn without_chances(game: &Game) -> Self {
        let mut luck = vec![Luck::default(); game.seats().len()];
        let mut faces = [0; 6];
        for made in game.moves_to_the_win() {
            let luck = &mut luck[made.mover()];
            for jump in &made.jumps {
                let (count, cells) = if jump.is_ladder() {
                    (&mut luck.ladders, &mut luck.cells_gained)
                } else {
                    (&mut luck.bites, &mut luck.cells_lost)
                };
                *count += 1;
                *cells += u32::from(jump.from.abs_diff(jump.to));
            }
            for face in made.faces() {
                faces[usize::from(face.get()) - 1] += 1;
            }
        }
        Self { chances: Vec::new(), turning_point: 0, luck, faces }
    }
}

/// Where everybody stood before a move.
fn before(made: &Move) -> Vec<Cell> {
    let mut positions = made.positions.clone();
    for &bumped in &made.bumped {
        positions[bumped] = made.to;
    }
    positions[made.player] = made.from;
    positions
}

fn moments<'a>(game: &'a Game, opening: &'a [Cell]) -> Vec<Moment<'a>> {
    let first = game.moves().first().map_or(game.next(), |made| made.player);
    let mut moments = vec![Moment { positions: opening, next: first, sixes: 0, owing: Vec::new() }];
    let (mut sixes, mut owing) = (0, Vec::new());
    for made in game.moves_to_the_win() {
        sixes = step(game.board(), game.rules(), made.from, sixes, made.roll).sixes;
        let next = made.next.unwrap_or(made.player);
        owing = made.owing_after(&owing);
        moments.push(Moment { positions: &made.positions, next, sixes, owing: owing.clone() });
    }
    moments
}

fn turning_point(chances: &[Vec<f64>], winner: usize) -> usize {
    let swing = |index: usize| chances[index + 1][winner] - chances[index][winner];
    let last = chances.len().saturating_sub(2);
    let helpful = (0..last).filter(|&index| swing(index) > 0.0);
    helpful.max_by(|&a, &b| swing(a).total_cmp(&swing(b))).unwrap_or(last)
}
