//! A lone counter's game as a Markov chain with one step a turn.

use super::table::{State, Table, Then, Weights};
use super::vectors::{add_scaled, dot};
use super::whole_turns::whole_turns;

/// A run of sixes is followed until it is this unlikely: rarer than winning on the slowest board.
const NEGLIGIBLE: f64 = 1e-140;

/// Where the rest of a turn leads from each state.
#[derive(Debug)]
pub(crate) struct Chain {
    pub rests: usize,
    /// Where each state's row starts in `entries`, and where the last one ends.
    bounds: Vec<usize>,
    entries: Vec<(State, f64)>,
    /// The chance to win within the turn.
    pub finishes: Vec<f64>,
    /// The mean number of rolls in the turn. A missed turn counts as one, and takes about as long.
    pub rolls: Vec<f64>,
}

impl Chain {
    pub fn new(table: &Table, weights: &[Weights]) -> Self {
        let mut chain = Self {
            rests: table.rests,
            bounds: vec![0],
            entries: Vec::with_capacity(6 * table.len()),
            finishes: vec![0.0; table.len()],
            rolls: vec![0.0; table.len()],
        };
        if table.has_branching_turns {
            chain.take_whole_turns(table, weights);
        } else {
            chain.follow_sixes(table, weights);
        }
        chain
    }

    fn take_whole_turns(&mut self, table: &Table, weights: &[Weights]) {
        for (state, turn) in whole_turns(table, weights).enumerate() {
            (self.finishes[state], self.rolls[state]) = (turn.finishes, turn.rolls);
            self.entries.extend(turn.ends.into_iter().enumerate().filter(|&(_, it)| it > 0.0));
            self.bounds.push(self.entries.len());
        }
    }

    /// Fills in the rows when only a six can keep a turn going. Much quicker than `whole_turns`.
    fn follow_sixes(&mut self, table: &Table, weights: &[Weights]) {
        let mut row = vec![0.0; table.rests];
        let (mut rolling, mut reached) = (Vec::new(), Vec::new());
        for start in 0..table.len() {
            rolling.push((start, 1.0));
            while let Some((state, so_far)) = rolling.pop() {
                self.rolls[start] += so_far;
                for (hop, weight) in table.hops(state).iter().zip(weights[state]) {
                    let chance = so_far * (f64::from(weight) / 36.0);
                    match hop.then {
                        Then::Win => self.finishes[start] += chance,
                        Then::RollAgain if chance < NEGLIGIBLE => {}
                        Then::RollAgain => rolling.push((hop.to(), chance)),
                        Then::NextPlayer => {
                            if row[hop.to()] == 0.0 {
                                reached.push(hop.to());
                            }
                            row[hop.to()] += chance;
                        }
                    }
                }
            }
            self.entries.extend(reached.drain(..).map(|to| (to, std::mem::take(&mut row[to]))));
            self.bounds.push(self.entries.len());
        }
    }

    pub fn len(&self) -> usize {
        self.finishes.len()
    }

    /// The rests (states that start a turn) in which this turn can end, with their chances.
    fn row(&self, state: State) -> &[(State, f64)] {
        &self.entries[self.bounds[state]..self.bounds[state + 1]]
    }

    /// The first `rows` rows, one after another, with a column for every rest.
    pub fn to_matrix(&self, rows: usize) -> Vec<f64> {
        let mut matrix = vec![0.0; rows * self.rests];
        for (state, row) in matrix.chunks_exact_mut(self.rests).enumerate() {
            for &(to, chance) in self.row(state) {
                row[to] = chance;
            }
        }
        matrix
    }

    /// The mean of `values` over where the turn ends, a win counting as nothing.
    pub fn mean_after(&self, state: State, values: &[f64]) -> f64 {
        self.row(state).iter().map(|&(to, chance)| chance * values[to]).sum()
    }

    /// The fewest turns in which a counter can finish from `start`.
    pub fn fewest_turns(&self, start: State) -> u32 {
        let mut seen = vec![false; self.rests];
        let (mut front, mut turns) = (vec![start], 1);
        while !front.is_empty() && front.iter().all(|&state| self.finishes[state] == 0.0) {
            let next = front.iter().flat_map(|&state| self.row(state)).map(|&(to, _)| to);
            front = next.filter(|&to| !std::mem::replace(&mut seen[to], true)).collect();
            turns += 1;
        }
        turns
    }
}

/// A chain prepared for adding up a cost over whole games.
///
/// This is Gaussian elimination in the manner of Grassmann, Taksar and Heyman: it never subtracts,
/// so a mean of 10^50 turns is as accurate as one of 40.
#[derive(Debug)]
pub(crate) struct Solver {
    /// Right of the diagonal, the chances of going to each higher rest as it was eliminated; left
    /// of it, those of the first lower rest that a counter comes to.
    matrix: Vec<f64>,
    /// The chance that a counter finishes or falls lower before it is back in each rest.
    escapes: Vec<f64>,
}

impl Solver {
    pub fn new(chain: &Chain) -> Self {
        let size = chain.rests;
        let mut matrix = chain.to_matrix(size);
        let mut finishes = chain.finishes[..size].to_vec();
        let mut escapes = vec![0.0; size];
        // From the top down, because few rolls go far up and so most multipliers are zero.
        for rest in (0..size).rev() {
            let (row, higher_rows) = matrix[rest * size..].split_at_mut(size);
            for (higher, its_row) in (rest + 1..size).zip(higher_rows.chunks_exact(size)).rev() {
                let chance = row[higher];
                if chance > 0.0 {
                    add_scaled(&mut row[..higher], chance, its_row);
                    finishes[rest] += chance * finishes[higher];
                }
            }
            escapes[rest] = finishes[rest] + row[..rest].iter().sum::<f64>();
            finishes[rest] /= escapes[rest];
            row[..rest].iter_mut().for_each(|chance| *chance /= escapes[rest]);
        }
        Self { matrix, escapes }
    }

    /// From each state, the mean total over a game of `cost`, paid in the state each turn starts in.
    pub fn totals(&self, chain: &Chain, cost: impl Fn(State) -> f64) -> Vec<f64> {
        let size = chain.rests;
        let rows = || self.matrix.chunks_exact(size).enumerate();
        let mut totals = vec![0.0; chain.len()];
        for (rest, row) in rows().rev() {
            let above = dot(&row[rest + 1..], &totals[rest + 1..size]);
            totals[rest] = (cost(rest) + above) / self.escapes[rest];
        }
        for (rest, row) in rows() {
            totals[rest] += dot(&row[..rest], &totals[..rest]);
        }
        for state in size..chain.len() {
            totals[state] = cost(state) + chain.mean_after(state, &totals);
        }
        totals
    }
}
