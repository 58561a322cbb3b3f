//! Work that is done in the background.

use std::time::Duration;

pub type Work = Box<dyn FnOnce() + Send>;

/// Runs work in the background. Work begins in the order that it was given.
pub trait Runner: Send + Sync {
    fn run(&self, work: Work);

    /// Waits until all the work given so far has ended, but no longer than `patience`.
    fn finish(&self, patience: Duration);
}
