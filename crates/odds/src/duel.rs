//! Solves the game for two players who affect each other, by bumping or by their choice of dice.

use super::extrapolate::extrapolate;
use super::table::{Hop, State, Table, Then};

/// The iteration has converged when its two different first guesses have come this close.
const AGREEMENT: f64 = 1e-12;
/// Where rounding or the limit on work keeps them further apart, this still counts as exact.
const EXACT: f64 = 1e-7;
/// Edges that differ by less than this are equal.
const TIE: f64 = 1e-11;
/// The most states to update before giving up: a few seconds.
const MAX_WORK: usize = 500_000_000;
/// The iteration also gives up after this many rounds in which its error estimate did not halve.
const PATIENCE: usize = 30;
/// A round is this many steps, and a step this many sweeps: an odd number, or an error that swings
/// to and fro would seem to stand still.
const STEPS: usize = 6;
const SWEEPS: usize = 5;
/// A step that changes no edge by this much is only rounding.
const ROUNDING: f64 = 1e-15;

/// For every pair of states, the *edge* of the player to roll: the chance to win less that to lose.
#[derive(Debug)]
pub(crate) struct Duel {
    pick: bool,
    edges: Vec<f64>,
    /// False if a game might never end, or if traps of billions of turns defeated the iteration.
    pub is_exact: bool,
}

impl Duel {
    /// Finds the edges by value iteration.
    ///
    /// A small change in one sweep proves nothing on a slow board, so it starts from two guesses,
    /// that the leader wins and that the player to roll does, and goes on until they meet.
    pub fn new(table: &Table, pick: bool) -> Self {
        let (rests, pairs) = (table.rests, movers(table) * table.rests);
        let leader_wins = |pair| if pair / rests > pair % rests { 1.0 } else { -1.0 };
        let guess = |edges| Self { pick, edges, is_exact: false };
        let mut duel = guess((0..pairs).map(leader_wins).collect());
        let mut check = guess(vec![1.0; pairs]);
        let (mut doubt, mut last_halved) = (f64::INFINITY, (0, f64::INFINITY));
        for round in 0..MAX_WORK / (2 * STEPS * SWEEPS * table.len() * rests) {
            let change = greater(duel.improve(table), check.improve(table));
            let gaps = duel.edges.iter().zip(&check.edges).map(|(a, b)| (a - b).abs());
            doubt = gaps.fold(change, greater);
            if doubt < last_halved.1 / 2.0 {
                last_halved = (round, doubt);
            }
            if doubt < AGREEMENT || round > last_halved.0 + PATIENCE {
                break;
            }
        }
        Self { is_exact: doubt < EXACT && always_ends(table), ..duel }
    }

    /// Runs one round of sweeps, extrapolates from it, and returns the last step's greatest change.
    fn improve(&mut self, table: &Table) -> f64 {
        let mut steps = Vec::new();
        let mut change = 0.0;
        for _ in 0..STEPS {
            let mut step = self.edges.clone();
            (0..SWEEPS).for_each(|_| self.sweep(table));
            step.iter_mut().zip(&self.edges).for_each(|(old, new)| *old = new - *old);
            change = step.iter().map(|it| it.abs()).fold(0.0, greater);
            if change < ROUNDING {
                return change;
            }
            steps.push(step);
        }
        extrapolate(&mut self.edges, steps);
        self.edges.iter_mut().for_each(|edge| *edge = edge.clamp(-1.0, 1.0));
        change
    }

    /// Updates every edge, after those that it leads forward to.
    fn sweep(&mut self, table: &Table) {
        for_each_pair(table, |mover, rival| {
            self.edges[mover * table.rests + rival] = self.look_ahead(table, mover, rival);
        });
    }

    fn look_ahead(&self, table: &Table, mover: State, rival: State) -> f64 {
        let mut edges = [0.0; 6];
        for (edge, &hop) in edges.iter_mut().zip(table.hops(mover)) {
            *edge = self.edge_after(table, hop, rival);
        }
        let [a, b, c, d, e, f] = edges;
        let doubles = (a + b) + (c + d) + (e + f);
        if !self.pick {
            return doubles / 6.0;
        }
        let against = |edge, others: &[f64]| others.iter().map(|&it| greater(edge, it)).sum();
        let unequal: [f64; 5] =
            std::array::from_fn(|face| against(edges[face], &edges[face + 1..]));
        (doubles + 2.0 * unequal.iter().sum::<f64>()) / 36.0
    }

    #[inline]
    fn edge(&self, table: &Table, mover: State, rival: State) -> f64 {
        if mover < movers(table) {
            self.edges[mover * table.rests + rival]
        } else {
            self.look_ahead(table, mover, rival)
        }
    }

    #[inline]
    fn edge_after(&self, table: &Table, hop: Hop, rival: State) -> f64 {
        let rival = hop.leaves(rival);
        match hop.then {
            Then::NextPlayer => -self.edges[rival * table.rests + hop.to()],
            Then::RollAgain => self.edge(table, hop.to(), rival),
            Then::Win => 1.0,
        }
    }

    /// The chances of the player to roll and of the rival.
    pub fn win(&self, table: &Table, mover: State, rival: State) -> [f64; 2] {
        let edge = self.edge(table, mover, rival).clamp(-1.0, 1.0);
        [(1.0 + edge) / 2.0, (1.0 - edge) / 2.0]
    }

    /// Whether `hop` is strictly better for the mover than `other`.
    pub fn prefers(&self, table: &Table, rival: State, hop: Hop, other: Hop) -> bool {
        // However sure a later win may be, one on offer now is taken.
        (hop.then == Then::Win && other.then != Then::Win)
            || self.edge_after(table, hop, rival) > self.edge_after(table, other, rival) + TIE
    }
}

/// How many of the mover's states have their edges stored. A turn that only sixes keep going, and
/// that counts them, has at most three rolls, so its middle is worked out each time.
fn movers(table: &Table) -> usize {
    if table.has_branching_turns { table.len() } else { table.rests }
}

/// Visits every mover and rival, those nearest the finish first.
fn for_each_pair(table: &Table, mut visit: impl FnMut(State, State)) {
    for mover in (table.rests..movers(table)).rev() {
        (0..table.rests).for_each(|rival| visit(mover, rival));
    }
    for leader in (0..table.rests).rev() {
        for trailer in (0..=leader).rev() {
            for (mover, rival) in [(leader, trailer), (trailer, leader)] {
                visit(mover, rival);
            }
        }
    }
}

/// False if two counters can be forced to bump each other for ever.
fn always_ends(table: &Table) -> bool {
    fn can_end(table: &Table, ends: &[bool], mover: State, rival: State) -> bool {
        table.hops(mover).iter().any(|&hop| match (hop.then, hop.to(), hop.leaves(rival)) {
            (Then::Win, ..) => true,
            (Then::NextPlayer, to, rival) => ends[rival * table.rests + to],
            (Then::RollAgain, to, rival) if to < movers(table) => ends[to * table.rests + rival],
            (Then::RollAgain, to, rival) => can_end(table, ends, to, rival),
        })
    }

    let mut ends = vec![false; movers(table) * table.rests];
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for_each_pair(table, |mover, rival| {
            let pair = mover * table.rests + rival;
            if !ends[pair] && can_end(table, &ends, mover, rival) {
                (ends[pair], is_growing) = (true, true);
            }
        });
    }
    !ends.contains(&false)
}

/// Like [`f64::max`], without its costly care for NaN.
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
