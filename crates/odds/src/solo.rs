//! One counter alone: its mean game from every state, and under `pick` its best choices.

use std::array;

use super::chain::{Chain, Solver};
use super::table::{FAIR, Hop, State, Table, Then, Weights};

/// Means that differ by less than this share are equal but for rounding.
const TIE: f64 = 1e-13;
/// Choices settle in a handful of rounds; this only stops rounding from swapping two for ever.
const MAX_ROUNDS: usize = 50;

/// The game of a player who aims for the fewest turns.
#[derive(Debug)]
pub(crate) struct Solo {
    /// In each state, how often each face is played. Of two dice the heavier is the better.
    pub weights: Vec<Weights>,
    pub chain: Chain,
    /// The mean number of turns to finish from each state, counting the current one.
    pub means: Vec<f64>,
    solver: Solver,
}

impl Solo {
    /// Under `pick`, finds the best choices by policy iteration.
    pub fn new(table: &Table, pick: bool) -> Self {
        let mut solo = Self::playing(table, vec![FAIR; table.len()]);
        for _ in 0..if pick { MAX_ROUNDS } else { 0 } {
            let better: Vec<Weights> =
                (0..table.len()).map(|state| solo.rank(table.hops(state))).collect();
            if better == solo.weights {
                break;
            }
            solo = Self::playing(table, better);
        }
        solo
    }

    fn playing(table: &Table, weights: Vec<Weights>) -> Self {
        let chain = Chain::new(table, &weights);
        let solver = Solver::new(&chain);
        let means = solver.totals(&chain, |_| 1.0);
        Self { weights, chain, means, solver }
    }

    /// Each face's weight under best play: 1 for its double, and 2 for each face that it beats.
    fn rank(&self, hops: &[Hop; 6]) -> Weights {
        let turns = hops.map(|hop| match hop.then {
            Then::Win => 0.0,
            Then::RollAgain => self.means[hop.to()],
            Then::NextPlayer => 1.0 + self.means[hop.to()],
        });
        let lower_is_better = |low: usize, high: usize| turns[low] < turns[high] * (1.0 - TIE);
        array::from_fn(|face| {
            let lower = (0..face).filter(|&low| !lower_is_better(low, face));
            let higher = (face + 1..6).filter(|&high| lower_is_better(face, high));
            1 + 2 * lower.chain(higher).count() as u8
        })
    }

    /// The standard deviation of the number of turns from `start`.
    pub fn deviation(&self, start: State) -> f64 {
        let squares = self.solver.totals(&self.chain, |state| 2.0 * self.means[state] - 1.0);
        (squares[start] - self.means[start] * self.means[start]).max(0.0).sqrt()
    }

    /// The mean number of rolls to finish from `start`.
    pub fn mean_rolls(&self, start: State) -> f64 {
        self.solver.totals(&self.chain, |state| self.chain.rolls[state])[start]
    }
}
