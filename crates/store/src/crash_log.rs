//! The log that a crash leaves.

use std::path::PathBuf;

use platform::storage;

use super::Store;
use super::folder::replace;

const CRASH_LOG: &str = "crash.log";
/// Exists until the window has told the player of the log.
const CRASH_UNSEEN: &str = ".crash-unseen";

impl Store {
    /// Writes the log without taking the lock, since the thread that crashed may hold it.
    pub fn write_crash_log(&self, log: &str) -> Option<PathBuf> {
        replace(&self.path(CRASH_LOG), log.as_bytes()).ok()?;
        replace(&self.path(CRASH_UNSEEN), &[]).ok();
        Some(self.path(CRASH_LOG))
    }

    pub fn take_unseen_crash_log(&self) -> Option<PathBuf> {
        storage::remove(&self.path(CRASH_UNSEEN)).ok().map(|()| self.path(CRASH_LOG))
    }
}
