//! Storage in the file system. Whatever is done to a link is done to the file that it leads to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use directories::{BaseDirs, UserDirs};

pub use super::lock::{Lock, lock};
use super::ordinary_file;
pub use super::replace::{replace, sweep_unfinished_writes};
use super::retry::while_held;
use crate::entry::Entry;

/// Where programs keep their data, each in a folder of its own.
pub fn data_folder() -> PathBuf {
    BaseDirs::new().map_or_else(std::env::temp_dir, |dirs| dirs.data_dir().into())
}

/// Where people look for their documents, if there is such a place.
pub fn export_folder() -> Option<PathBuf> {
    let dirs = UserDirs::new()?;
    Some(dirs.document_dir().filter(|dir| dir.is_dir()).unwrap_or(dirs.home_dir()).into())
}

/// A path that still leads to the same place when the program is next started from elsewhere.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// What the path leads to.
pub fn entry(path: &Path) -> io::Result<Entry> {
    Ok(match path.metadata()? {
        found if found.is_file() => Entry::File { bytes: found.len() },
        found if found.is_dir() => Entry::Folder,
        _ => Entry::Stream,
    })
}

/// Everything directly in a folder, in any order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    ordinary_file::check(path)?;
    while_held(|| fs::read(path))
}

/// Opens a file for reading a little at a time.
pub fn open(path: &Path) -> io::Result<impl io::BufRead + io::Seek + use<>> {
    ordinary_file::check(path)?;
    File::open(path).map(io::BufReader::new)
}

/// The first `limit` bytes, so that a huge file costs no more than that.
pub fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    ordinary_file::check(path)?;
    read_stream(path, limit)
}

/// [`read_start`], but it also reads a pipe or a device, and so may wait for ever.
pub fn read_stream(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Creates a folder, and any missing folders above it.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let from = ordinary_file::behind_links(from)?;
    match while_held(|| fs::rename(&from, to)) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            replace(to, &read(&from)?)?;
            fs::set_permissions(to, from.metadata()?.permissions()).ok();
            remove(&from).inspect_err(|_| drop(remove(to)))
        }
        outcome => outcome,
    }
}

/// Removes a file. A link to it stays, so that the next file of that name goes to the same place.
pub fn remove(path: &Path) -> io::Result<()> {
    let path = ordinary_file::behind_links(path)?;
    while_held(|| fs::remove_file(&path))
}
