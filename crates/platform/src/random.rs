//! Numbers that no seed decides.

use std::hash::{BuildHasher, RandomState};

use rand::TryRng;
use rand::rngs::SysRng;
use web_time::Instant;

/// A random number from the system, or from the clock if the system has none to give.
pub fn random_number() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(Instant::now()))
}
