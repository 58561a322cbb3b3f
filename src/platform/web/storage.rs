//! Storage in `localStorage`. A file is the item whose key is its path, and a folder exists for as
//! long as it has a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use crate::platform::entry::Entry;
use crate::platform::stored_text;

const ROOT: &str = "/";

pub(crate) fn data_folder() -> PathBuf {
    ROOT.into()
}

pub(crate) fn export_folder() -> Option<PathBuf> {
    None
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    Path::new(ROOT).join(path).components().collect()
}

pub(crate) fn exists(path: &Path) -> bool {
    entry(path).is_ok()
}

pub(crate) fn entry(path: &Path) -> io::Result<Entry> {
    let path = absolute(path);
    match read(&path) {
        Ok(contents) => Ok(Entry::File { bytes: contents.len() as u64 }),
        Err(_) if every_file()?.iter().any(|file| file.starts_with(&path)) => Ok(Entry::Folder),
        Err(error) => Err(error),
    }
}

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let folder = absolute(folder);
    Ok(every_file()?.into_iter().filter(|file| file.parent() == Some(&folder)).collect())
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(stored_text::decode(&item(path)?))
}

pub(crate) fn open(path: &Path) -> io::Result<impl io::BufRead + io::Seek + use<>> {
    read(path).map(io::Cursor::new)
}

pub(crate) fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = read(path)?;
    bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

/// A browser has no pipes.
pub(crate) fn read_stream(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_start(path, limit)
}

/// There is nothing to create, but storage that is forbidden is found out here.
pub(crate) fn create_folder(_folder: &Path) -> io::Result<()> {
    local_storage().map(drop)
}

/// An item is set whole or not at all.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    local_storage()?.set_item(&key(path), &stored_text::encode(bytes)).map_err(io_error)
}

/// [`replace`] leaves nothing behind.
pub(crate) fn sweep_unfinished_writes(_path: &Path) {}

/// The old item goes only once the new one is stored.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from)?)?;
    if key(from) == key(to) { Ok(()) } else { remove(from) }
}

/// Fails if there is no such file, as a file system does.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    item(path)?;
    local_storage()?.remove_item(&key(path)).map_err(io_error)
}

pub(crate) struct Lock;

/// Nothing else in this page runs before the lock is dropped. Another tab may, since a browser has
/// no lock that can be waited for without returning to it.
pub(crate) fn lock(_path: &Path, _patience: Duration) -> io::Result<Lock> {
    Ok(Lock)
}

fn key(path: &Path) -> String {
    absolute(path).to_string_lossy().into_owned()
}

fn item(path: &Path) -> io::Result<String> {
    local_storage()?.get_item(&key(path)).map_err(io_error)?.ok_or(ErrorKind::NotFound.into())
}

fn every_file() -> io::Result<Vec<PathBuf>> {
    let storage = local_storage()?;
    let keys = (0..storage.length().map_err(io_error)?).map(|index| storage.key(index));
    keys.filter_map(Result::transpose).map(|key| key.map(PathBuf::from).map_err(io_error)).collect()
}

fn local_storage() -> io::Result<Storage> {
    let window = web_sys::window().ok_or(ErrorKind::Unsupported)?;
    window.local_storage().map_err(io_error)?.ok_or(ErrorKind::PermissionDenied.into())
}

fn io_error(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        Some("SecurityError") => ErrorKind::PermissionDenied.into(),
        _ => io::Error::other(format!("{thrown:?}")),
    }
}
