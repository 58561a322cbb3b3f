//! Storage in the file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use directories::{BaseDirs, UserDirs};

use crate::platform::entry::Entry;

/// Where programs keep their data, each in a folder of its own.
pub(crate) fn data_folder() -> PathBuf {
    BaseDirs::new().map_or_else(std::env::temp_dir, |dirs| dirs.data_dir().into())
}

/// Where people look for their documents, if there is such a place.
pub(crate) fn export_folder() -> Option<PathBuf> {
    let dirs = UserDirs::new()?;
    Some(dirs.document_dir().filter(|dir| dir.is_dir()).unwrap_or(dirs.home_dir()).into())
}

/// A path that still leads to the same place when the program is next started from elsewhere.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether anything has this name, even a link that leads nowhere.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// What the path leads to.
pub(crate) fn entry(path: &Path) -> io::Result<Entry> {
    Ok(match path.metadata()? {
        found if found.is_file() => Entry::File { bytes: found.len() },
        found if found.is_dir() => Entry::Folder,
        _ => Entry::Stream,
    })
}

/// The files directly in a folder, in any order. A missing folder has none.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| path.is_file());
    Ok(paths)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// For reading a little at a time.
pub(crate) fn open(path: &Path) -> io::Result<impl io::BufRead + io::Seek + use<>> {
    File::open(path).map(io::BufReader::new)
}

/// The first `limit` bytes, so that a huge or endless file costs no more than that.
pub(crate) fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Creates the folders above it too.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Leaves either the old contents or the new, whenever the power goes. The folder must exist.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Removes what killed programs left of their [`replace`] of `folder/name`: `.name.XXXXXX`.
pub(crate) fn sweep_unfinished_writes(folder: &Path, name: &str) {
    let prefix = format!(".{name}.");
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let suffix = name.to_str().and_then(|name| name.strip_prefix(&prefix));
        if suffix.is_some_and(|suffix| suffix.len() == 6) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Held until it is dropped. The system releases the lock of a program that dies.
pub(crate) struct Lock {
    _file: File,
}

/// Waits until nobody else holds the lock at `path`.
pub(crate) fn lock(path: &Path) -> io::Result<Lock> {
    let file = File::options().create(true).append(true).read(true).open(path)?;
    file.lock()?;
    Ok(Lock { _file: file })
}
