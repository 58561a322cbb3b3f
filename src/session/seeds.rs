//! Which seed each game is given.

use crate::platform::random_number;

/// The seeds of one game after another: fresh ones, or counting up from one that was given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seeds(Option<u64>);

impl Seeds {
    pub fn starting_at(given: Option<u64>) -> Self {
        Self(given)
    }

    pub fn next_seed(&mut self) -> u64 {
        let seed = self.0.unwrap_or_else(fresh_seed);
        self.0 = self.0.map(|given| given.wrapping_add(1));
        seed
    }
}

/// A seed that nobody chose, short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    random_number() & u64::from(u32::MAX)
}
