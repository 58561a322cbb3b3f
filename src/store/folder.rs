//! The data folder while we hold its lock: versioned JSON files that are replaced atomically, and
//! set aside when they cannot be read.

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, text};

const LOCK: &str = ".lock";
const SET_ASIDE: &str = "set-aside";

/// What one of our JSON files holds.
pub(super) trait Format: Serialize + DeserializeOwned {
    /// The `version` that this release writes, and the newest that it reads.
    const VERSION: u64;
    /// What a notice calls the file.
    const TITLE: &str;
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
    let text = text::decode(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let Header { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version.get() > T::VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// Other copies of the game wait while this exists. The system releases the lock of one that dies.
pub(super) struct Folder<'a> {
    store: &'a Store,
    _lock: Option<File>,
}

impl Store {
    /// Goes on without the lock where there can be none, so that a read-only folder can be read.
    pub(super) fn lock(&self) -> Folder<'_> {
        let file = File::options().create(true).append(true).read(true).open(self.path(LOCK));
        Folder { store: self, _lock: file.ok().filter(|file| file.lock().is_ok()) }
    }

    /// Creates the folder if need be, and locks it.
    pub(super) fn lock_to_write(&self) -> io::Result<Folder<'_>> {
        fs::create_dir_all(self.data_dir())?;
        // It is there to be found by players with a board of their own; saving does not need it.
        fs::create_dir(self.boards_dir()).ok();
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
        let fault = match decode(bytes) {
            Ok(contents) => return Ok(Some(contents)),
            Err(Unreadable::Damaged(cause)) => format!("is damaged ({})", text::shortened(&cause)),
            Err(Unreadable::Newer) => "is from a newer version of the game".to_owned(),
        };
        let moved = self.set_aside(path);
        let outcome = match &moved {
            Ok(new_path) => format!("It has been set aside as {}", new_path.display()),
            Err(_) => format!("It has been left as it is, at {}", path.display()),
        };
        self.store.notify(&format!("{} {fault}. {outcome}", T::TITLE));
        moved.map(|_| None)
    }

    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let dir = self.path(SET_ASIDE);
        fs::create_dir_all(&dir)?;
        let free = first_name(&dir, path, |name| name.symlink_metadata().is_err());
        fs::rename(path, &free)?;
        Ok(free)
    }

    /// [`replace`], while no other copy of the game can.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace(path, bytes)
    }

    /// Removes what killed copies left of their [`Self::replace`] of `name`: `.name.XXXXXX`.
    pub fn sweep_unfinished_writes(&self, name: &str) {
        let prefix = format!(".{name}.");
        for entry in fs::read_dir(self.store.data_dir()).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let suffix = name.to_str().and_then(|name| name.strip_prefix(&prefix));
            if suffix.is_some_and(|suffix| suffix.len() == 6) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

/// Leaves either the old contents or the new, whenever the power goes.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(dir) = path.parent() {
        fs::create_dir_all(dir)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(super) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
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
    if !dir.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_file() {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

pub(super) fn milliseconds_since_1970() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}
