//! Follows a chain through time until the rest of each game's curve is known.
//!
//! On most boards the chance to finish in the next turn stops changing after a few hundred turns,
//! and from there the curve is geometric. A board with several slow traps settles only after as
//! long as the traps hold, so time is then crossed in strides that double.

use super::chain::Chain;
use super::curve::{Curve, Span};
use super::solo::Solo;
use super::table::State;
use super::vectors::{add_scaled, dot};

/// A curve may end when less than this chance, or this share of its mean, is unaccounted for.
const TOLERANCE: f64 = 1e-10;
/// How many spans in a row must agree with the known mean. A hazard can do so briefly by chance.
const CONFIRMATIONS: u32 = 8;
/// This many turns are always taken one by one.
const SINGLE_TURNS: f64 = 16_384.0;
/// A stride doubles only while it is less than this share of the time gone by...
const STRIDE_SHARE: f64 = 1.0 / 1024.0;
/// ...and fewer than this share of games end within it.
const STRIDE_CHANCE: f64 = 2e-4;

/// The curve from each of `starts`.
pub(crate) fn forecast(solo: &Solo, starts: &[State]) -> Vec<Curve> {
    let mut drafts: Vec<Draft> =
        starts.iter().map(|&start| Draft::new(start, solo.means[start])).collect();
    let mut stride = Stride::one_turn(&solo.chain);
    // From each state, the chance to finish within the coming stride.
    let mut finishing = solo.chain.finishes.clone();
    let mut later = finishing.clone();
    let mut elapsed = 0.0;
    while !drafts.iter().all(Draft::is_complete) {
        stride.advance(&finishing, &mut later);
        let is_slow = |draft: &Draft| {
            draft.is_complete() || finishing[draft.start] < STRIDE_CHANCE * draft.playing.sqrt()
        };
        if elapsed >= SINGLE_TURNS
            && stride.turns < elapsed * STRIDE_SHARE
            && drafts.iter().all(is_slow)
        {
            add_scaled(&mut finishing, 1.0, &later);
            stride.double();
            continue;
        }
        for draft in drafts.iter_mut().filter(|draft| !draft.is_complete()) {
            draft.extend(stride.turns, finishing[draft.start]);
        }
        elapsed += stride.turns;
        std::mem::swap(&mut finishing, &mut later);
    }
    drafts.into_iter().map(Draft::into_curve).collect()
}

/// A curve that is still being built.
struct Draft {
    start: State,
    mean: f64,
    spans: Vec<Span>,
    playing: f64,
    /// The part of the mean that the spans account for.
    played: f64,
    confirmations: u32,
}

impl Draft {
    fn new(start: State, mean: f64) -> Self {
        Self { start, mean, spans: Vec::new(), playing: 1.0, played: 0.0, confirmations: 0 }
    }

    fn is_complete(&self) -> bool {
        self.confirmations >= CONFIRMATIONS || self.playing < TOLERANCE
    }

    fn extend(&mut self, turns: f64, finishing: f64) {
        let span = Span::with_chance(turns, (finishing / self.playing).min(1.0));
        self.spans.push(span);
        self.played += self.playing * span.mean_turns();
        self.playing -= finishing;
        // The hazard has settled if keeping it for ever gives the mean that is known to be right.
        let implied_mean = self.played + self.playing / span.hazard;
        let agrees = (implied_mean - self.mean).abs() < TOLERANCE * self.mean;
        self.confirmations = if agrees { self.confirmations + 1 } else { 0 };
    }

    fn into_curve(mut self) -> Curve {
        let last = self.spans.last().map(|span| span.hazard).filter(|&hazard| hazard > 0.0);
        self.spans.push(Span { turns: f64::INFINITY, hazard: last.unwrap_or(1.0) });
        Curve(self.spans)
    }
}

/// The chain over some number of turns at once.
struct Stride<'a> {
    chain: &'a Chain,
    turns: f64,
    /// Empty for a single turn, when the chain's own sparse rows are quicker.
    matrix: Vec<f64>,
    finishes: Vec<f64>,
}

impl<'a> Stride<'a> {
    fn one_turn(chain: &'a Chain) -> Self {
        Self { chain, turns: 1.0, matrix: Vec::new(), finishes: chain.finishes.clone() }
    }

    /// From the chances of something, finds those of the same thing one stride later.
    fn advance(&self, now: &[f64], later: &mut [f64]) {
        let rests = self.chain.rests;
        if self.matrix.is_empty() {
            for (state, later) in later.iter_mut().enumerate() {
                *later = self.chain.mean_after(state, now);
            }
        } else {
            for (row, later) in self.matrix.chunks_exact(rests).zip(later) {
                *later = dot(row, &now[..rests]);
            }
        }
    }

    fn double(&mut self) {
        let rests = self.chain.rests;
        if self.matrix.is_empty() {
            self.matrix = self.chain.to_matrix(self.chain.len());
        }
        let mut later = vec![0.0; self.finishes.len()];
        self.advance(&self.finishes, &mut later);
        add_scaled(&mut self.finishes, 1.0, &later);

        let mut squared = vec![0.0; self.matrix.len()];
        let rows = squared.chunks_exact_mut(rests).zip(self.matrix.chunks_exact(rests));
        for ((row, first_half), finishes) in rows.zip(&self.finishes) {
            for (&chance, second_half) in first_half.iter().zip(self.matrix.chunks_exact(rests)) {
                if chance > 0.0 {
                    add_scaled(row, chance, second_half);
                }
            }
            // Left alone, a row's rounding error would double each time and swamp its finishes.
            let total = row.iter().sum::<f64>() + finishes;
            row.iter_mut().for_each(|chance| *chance /= total);
        }
        self.matrix = squared;
        self.turns *= 2.0;
    }
}
