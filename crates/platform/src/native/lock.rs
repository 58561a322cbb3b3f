//! A lock on a file, by which programs take turns.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::ordinary_file;

const BETWEEN_TRIES: Duration = Duration::from_millis(1);
/// The most times to wait out `patience`. A wait is repeated only if the lock's folder changed.
const MOST_WAITS: usize = 3;

/// Held until it is dropped. The system releases the lock of a program that dies.
pub struct Lock {
    _file: File,
}

/// Takes the lock at `path`, or fails with `WouldBlock` if it is not free within `patience`.
pub fn lock(path: &Path, patience: Duration) -> io::Result<Lock> {
    ordinary_file::check(path)?;
    let writable = File::options().create(true).append(true).read(true).open(path);
    // Another user's file can still be locked.
    let file = writable.or_else(|error| File::open(path).map_err(|_| error))?;
    let last_change = || path.parent()?.metadata().ok()?.modified().ok();
    for _ in 0..MOST_WAITS {
        let before = last_change();
        if is_locked_within(patience, &file)? {
            return Ok(Lock { _file: file });
        }
        if last_change() == before {
            break;
        }
    }
    Err(io::ErrorKind::WouldBlock.into())
}

fn is_locked_within(patience: Duration, file: &File) -> io::Result<bool> {
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Ok(false),
            Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
        }
    }
}
