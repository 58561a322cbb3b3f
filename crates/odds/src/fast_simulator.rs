//! The quick way to play games in which no counter affects another: each runs its course alone.
//!
//! One random byte is three rolls, played in a single look-up. Several counters run side by side,
//! and a finish is noted without a branch, so the processor never waits and never guesses.

use rand::Rng;
use rand::rngs::ChaCha8Rng;

use super::model::Model;
use super::playout::{EVEN_PAIRS, Tally, faces};
use super::table::{HOME, State, Then};

/// The bytes below this stand for three dice, each triple once; the others are thrown away.
const EVEN_TRIPLES: u8 = 6 * 6 * 6;
const LANES: usize = 4;
/// The bytes that each lane plays between checks on whether it has done enough.
const BLOCK: usize = 256;

/// What one random byte does. After a finish the counter is on 0 again, and spare dice are unused.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct Leap {
    to: u16,
    turns_ended: u8,
    finishes: bool,
}

/// The look-up table: a [`Leap`] for every state and random byte.
#[derive(Debug)]
pub(crate) struct FastSimulator(Vec<[Leap; 256]>);

impl FastSimulator {
    pub fn new(model: &Model) -> Self {
        let row = |state| std::array::from_fn(|byte| leap(model, state, byte as u8));
        Self((0..model.table.len()).map(row).collect())
    }

    /// Plays `games` games. Whoever needs fewest turns wins, and among equals whoever rolls first.
    pub fn play(&self, generator: &mut ChaCha8Rng, players: usize, games: usize) -> Tally {
        let lengths = self.run_counters(generator, players * games);
        let mut tally = Tally::default();
        for game in lengths.chunks_exact(players) {
            if let Some((turns, winner)) = game.iter().copied().zip(0..).min() {
                tally.record(winner, turns.into());
            }
        }
        tally
    }

    /// The turns that each of `count` counters takes from home to the finish.
    fn run_counters(&self, generator: &mut ChaCha8Rng, count: usize) -> Vec<u32> {
        // Each lane plays equally many games. Taking the first to end would favour short ones.
        let quota = count.div_ceil(LANES);
        let room = quota + BLOCK + 1;
        // Each lane's clock, which wraps, at each of its finishes.
        let mut times = vec![0_u32; LANES * room];
        let mut slots: [usize; LANES] = std::array::from_fn(|lane| lane * room + 1);
        let full = slots.map(|first| first + quota);
        let (mut states, mut clocks) = ([HOME; LANES], [0_u32; LANES]);
        let mut block = [[0; LANES]; BLOCK];
        while slots != full {
            generator.fill_bytes(block.as_flattened_mut());
            for bytes in &block {
                for lane in 0..LANES {
                    let leap = self.0[states[lane]][usize::from(bytes[lane])];
                    states[lane] = leap.to.into();
                    clocks[lane] = clocks[lane].wrapping_add(leap.turns_ended.into());
                    times[slots[lane]] = clocks[lane];
                    slots[lane] += usize::from(leap.finishes);
                }
            }
            slots = std::array::from_fn(|lane| slots[lane].min(full[lane]));
        }
        let mut lengths = Vec::with_capacity(LANES * quota);
        for lane in times.chunks_exact(room) {
            lengths.extend(lane[..=quota].windows(2).map(|pair| pair[1].wrapping_sub(pair[0])));
        }
        lengths.truncate(count);
        lengths
    }
}

fn leap(model: &Model, from: State, byte: u8) -> Leap {
    let dice = faces(byte);
    let played: &[usize] = match model.rules.pick {
        true if byte < EVEN_PAIRS => &[model.choose(&[from], 0, [dice[0], dice[1]])],
        false if byte < EVEN_TRIPLES => &dice,
        _ => &[],
    };
    let mut leap = Leap { to: from as u16, turns_ended: 0, finishes: false };
    for &face in played {
        let hop = model.table.hops(leap.to.into())[face];
        leap.to = hop.to() as u16;
        leap.turns_ended += u8::from(hop.then != Then::RollAgain);
        if hop.then == Then::Win {
            return Leap { finishes: true, ..leap };
        }
    }
    leap
}
