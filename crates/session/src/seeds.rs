//! Which seed each game is given.

use platform::random_number;
use rules::best_spread;

/// The seeds of one game after another: fresh ones, or counting up from one that was given.
#[derive(Clone, Debug, Default)]
pub struct Seeds(Option<u64>);

impl Seeds {
    pub fn starting_at(given: Option<u64>) -> Self {
        Self(given)
    }

    /// Whether the first seed was given, as by `--seed`.
    pub fn is_named(&self) -> bool {
        self.0.is_some()
    }

    pub fn next_seed(&mut self) -> u64 {
        let seed = self.0.unwrap_or_else(fresh_seed);
        self.0 = self.0.map(|given| given.wrapping_add(1));
        seed
    }
}

/// A seed that nobody chose, short enough to type.
pub fn fresh_seed() -> u64 {
    random_number() & u64::from(u32::MAX)
}

/// A fresh seed whose Shuffle board is evenly laid out. Finding it takes several frames.
pub fn well_spread_seed() -> u64 {
    best_spread(fresh_seed() as u32)
}
