//! The data folder while we hold its lock: versioned JSON files that are replaced atomically, and
//! set aside when they cannot be read.

use std::ffi::OsStr;
use std::io;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, encoding};
use crate::platform::storage;
use crate::text::{Phrase, excerpt, phrase};

const LOCK: &str = ".lock";
const SET_ASIDE: &str = "set-aside";

/// What one of our JSON files holds.
pub(super) trait Format: Serialize + DeserializeOwned {
    /// The `version` that this release writes, and the newest that it reads.
    const VERSION: u64;

    /// A sentence that says which file cannot be read, and why.
    fn complaint(fault: Unreadable) -> Phrase;
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// With the cause, for somebody who would mend it.
    Damaged(String),
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(super) fn encode<T: Format>(contents: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned { version: T::VERSION, contents })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn decode<T: Format>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: NonZeroU64,
    }
    let text = encoding::decode(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(excerpt(&error.to_string()));
    let Header { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version.get() > T::VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// Other copies of the game wait while this exists.
pub(super) struct Folder<'a> {
    store: &'a Store,
    _lock: Option<storage::Lock>,
}

impl Store {
    /// Goes on without the lock where there can be none, so that a read-only folder can be read.
    pub(super) fn lock(&self) -> Folder<'_> {
        Folder { store: self, _lock: storage::lock(&self.path(LOCK)).ok() }
    }

    /// Creates the folder if need be, and locks it.
    pub(super) fn lock_to_write(&self) -> io::Result<Folder<'_>> {
        storage::create_folder(self.data_dir())?;
        // It is there to be found by players with a board of their own; saving does not need it.
        storage::create_folder(&self.boards_dir()).ok();
        Ok(self.lock())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.data_dir().join(name)
    }
}

impl Folder<'_> {
    pub fn path(&self, name: &str) -> PathBuf {
        self.store.path(name)
    }

    /// The file's contents, or `None` if there is none now. After an error it must not be replaced.
    pub fn read<T: Format>(&self, path: &Path) -> io::Result<Option<T>> {
        read_if_present(path)?.map_or(Ok(None), |bytes| self.decode_or_set_aside(path, &bytes))
    }

    pub fn decode_or_set_aside<T: Format>(
        &self,
        path: &Path,
        bytes: &[u8],
    ) -> io::Result<Option<T>> {
        let complaint = match decode(bytes) {
            Ok(contents) => return Ok(Some(contents)),
            Err(fault) => T::complaint(fault),
        };
        let moved = self.set_aside(path);
        self.store.notify(match moved.as_deref() {
            Ok(new_path) => phrase!("stored-set-aside", complaint = complaint, file = new_path),
            Err(_) => phrase!("stored-left-alone", complaint = complaint, file = path),
        });
        moved.map(|_| None)
    }

    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let dir = self.path(SET_ASIDE);
        storage::create_folder(&dir)?;
        let free = first_name(&dir, path, |name| !storage::exists(name));
        storage::rename(path, &free)?;
        Ok(free)
    }

    /// [`replace`], while no other copy of the game can.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace(path, bytes)
    }

    /// Removes what killed copies left of their [`Self::replace`] of `name`.
    pub fn sweep_unfinished_writes(&self, name: &str) {
        storage::sweep_unfinished_writes(self.store.data_dir(), name);
    }
}

/// Leaves either the old contents or the new, whenever the power goes.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(dir) = path.parent() {
        storage::create_folder(dir)?;
    }
    storage::replace(path, bytes)
}

pub(super) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match storage::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// The first of `dir/name.ext`, `dir/name-2.ext`, ... that will do.
pub(super) fn first_name(dir: &Path, name: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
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

/// The files of a folder that are not hidden, sorted. A missing folder has none.
pub(super) fn files_in(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let mut paths = storage::list(dir)?;
    paths.retain(|path| !path.file_name().is_some_and(is_hidden));
    paths.sort();
    Ok(paths)
}
