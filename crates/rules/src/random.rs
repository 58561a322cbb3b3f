//! Random numbers that a seed fixes on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The independent streams of one seed. Changing their numbers would change every seed's game.
#[derive(Clone, Copy)]
pub enum Stream {
    Board = 0,
    Dice = 1,
    Questions = 2,
}

/// A seeded source of random numbers.
///
/// Only ChaCha8's raw words are used: `rand` may change how it samples a range, and a seed must
/// outlive that.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The numbers from which `seed` lays out a board.
    pub fn for_board(seed: u64) -> Self {
        Self::resume(seed, Stream::Board, 0)
    }

    pub fn resume(seed: u64, stream: Stream, words_used: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream as u64);
        generator.set_word_pos(words_used.into());
        Self(generator)
    }

    pub fn words_used(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// A uniform draw from `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let even_part = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < even_part {
                return (word % bound) as usize;
            }
        }
    }

    /// A uniform draw of `count` different items.
    pub fn sample<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for drawn in 0..count.min(items.len()) {
            let chosen = drawn + self.below(items.len() - drawn);
            items.swap(drawn, chosen);
        }
        items.truncate(count);
        items
    }
}
