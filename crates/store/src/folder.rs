//! The data folder while we hold its lock, or have given up waiting for it.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use platform::{Entry, storage};
use text::{Phrase, file_fault, phrase};

use super::Store;
use super::format::{Format, encode};
use super::notices::{Outcome, cannot_read, cannot_save};

const LOCK: &str = ".lock";
/// How long to wait for the lock. A running copy of the game holds it for one write at a time.
const PATIENCE: Duration = Duration::from_millis(1500);

/// A guard on the data folder's lock. Other copies of the game wait while it exists.
pub(crate) struct Folder<'a> {
    pub store: &'a Store,
    /// Whether another program has the lock. It may wake in the middle of a change, so nothing
    /// that it may have read is then moved or removed.
    pub is_locked_out: bool,
    _lock: Option<storage::Lock>,
}

impl Store {
    /// Locks the folder, or goes on without where it cannot, so a read-only folder can be read.
    /// After one wait has timed out there is no other, until the lock has been free again.
    pub(crate) fn lock(&self) -> Folder<'_> {
        let (path, was_locked_out) = (self.path(LOCK), &self.0.was_locked_out);
        let patience =
            if was_locked_out.load(Ordering::Relaxed) { Duration::ZERO } else { PATIENCE };
        let lock = storage::lock(&path, patience);
        let is_locked_out = lock.as_ref().is_err_and(|it| it.kind() == ErrorKind::WouldBlock);
        was_locked_out.store(is_locked_out, Ordering::Relaxed);
        match &lock {
            Err(_) if is_locked_out => self.notify(phrase!("notice-locked-out", file = &*path)),
            Err(error) if storage::exists(&path) => {
                self.notify(phrase!("notice-no-lock", file = &*path, reason = file_fault(error)));
            }
            _ => {}
        }
        Folder { store: self, is_locked_out, _lock: lock.ok() }
    }

    /// Creates the folder if need be, and locks it.
    pub(crate) fn lock_to_write(&self) -> Outcome<Folder<'_>> {
        let dir = self.data_dir();
        storage::create_folder(dir).map_err(|error| cannot_save(dir, &error))?;
        // The boards folder is made for players to find; saving does not need it.
        storage::create_folder(&self.boards_dir()).ok();
        Ok(self.lock())
    }

    /// Makes a change under [`Self::lock_to_write`]. If it fails, there is a notice and `None`.
    pub(crate) fn change<T>(&self, change: impl FnOnce(Folder) -> Outcome<T>) -> Option<T> {
        self.or_warn(self.lock_to_write().and_then(change))
    }

    /// [`Self::lock_to_write`], for a change that cannot be made while another program has the lock.
    pub(crate) fn lock_alone(&self) -> Outcome<Folder<'_>> {
        Some(self.lock_to_write()?).filter(|it| !it.is_locked_out).ok_or(phrase!("notice-busy"))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.data_dir().join(name)
    }

    /// What a folder holds that is not hidden, sorted. A missing folder holds nothing.
    pub(crate) fn files_in(&self, dir: &Path) -> Vec<PathBuf> {
        let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
        let mut paths = storage::list(dir).unwrap_or_else(|error| {
            if storage::exists(dir) {
                self.notify(cannot_read(dir, &error));
            }
            Vec::new()
        });
        paths.retain(|path| !path.file_name().is_some_and(is_hidden));
        paths.sort();
        paths
    }
}

impl Folder<'_> {
    pub fn path(&self, name: &str) -> PathBuf {
        self.store.path(name)
    }

    pub fn encode<T: Format>(&self, contents: &T) -> Outcome<Vec<u8>> {
        encode(contents).map_err(|error| cannot_save(self.store.data_dir(), &error))
    }

    /// Replaces one of our JSON files.
    pub fn write<T: Format>(&self, path: &Path, contents: &T) -> Outcome<()> {
        self.replace(path, &self.encode(contents)?)
    }

    /// [`replace`], with a failure put into words.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> Outcome<()> {
        replace(path, bytes).map_err(|error| self.cannot_change(path, &error))
    }

    pub fn remove(&self, path: &Path) -> Outcome<()> {
        storage::remove(path).map_err(|error| self.cannot_change(path, &error))
    }

    /// The notice of a failed write. It names the data folder, so a full disk gives only one.
    fn cannot_change(&self, path: &Path, error: &io::Error) -> Phrase {
        let is_folder_blocked =
            matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::NotADirectory);
        let blocked = path.parent().filter(|_| is_folder_blocked);
        cannot_save(blocked.unwrap_or(self.store.data_dir()), error)
    }
}

/// Writes a file atomically: a power cut leaves either the old contents or the new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(dir) = path.parent() {
        storage::create_folder(dir)?;
    }
    storage::replace(path, bytes)
}

pub(crate) fn read_if_present(path: &Path) -> Outcome<Option<Vec<u8>>> {
    match storage::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(cannot_read(path, &error)),
    }
}

/// Whether the file has exactly these bytes.
pub(crate) fn holds(path: &Path, bytes: &[u8]) -> bool {
    storage::entry(path).is_ok_and(|entry| entry == Entry::File { bytes: bytes.len() as u64 })
        && storage::read(path).is_ok_and(|found| found == bytes)
}

/// A path in `dir` that nothing has yet.
pub(crate) fn unused_path(dir: &Path, name: &Path) -> PathBuf {
    first_name(dir, name, |path| !storage::exists(path))
}

/// A path in `dir` at which writing `bytes` loses nothing: it is unused, or holds them already.
pub(crate) fn path_for(dir: &Path, name: &Path, bytes: &[u8]) -> PathBuf {
    first_name(dir, name, |path| !storage::exists(path) || holds(path, bytes))
}

/// The first of `dir/name.ext`, `dir/name-2.ext`, ... that will do.
fn first_name(dir: &Path, name: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let mut path = dir.join(name.file_name().unwrap_or_default());
    for number in 2.. {
        if will_do(&path) {
            break;
        }
        let mut stem = name.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}"));
        path = dir.join(stem).with_added_extension(name.extension().unwrap_or_default());
    }
    path
}
