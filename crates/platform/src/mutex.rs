//! Locking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks it even if a thread panicked while holding it, so that one panic does not cause another.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
