//! A class's table on its teacher's device, with what she needs to go back to the class.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use platform::storage;
use serde::{Deserialize, Serialize};
use store::{Store, cannot_read, cannot_save};
use text::{Phrase, phrase};

use super::table::ClassTable;
use crate::client::warn_unless;
use crate::protocol::{Secret, Versioned, encode};

const FOLDER: &str = "classes";
const VERSION: u64 = 1;

/// What the file holds.
#[derive(Serialize, Deserialize)]
pub(super) struct TableRecord {
    /// The class's link. It is empty until the server has answered, and nothing is written till then.
    pub link: String,
    pub secret: Secret,
    /// The port of the class's server, if that runs inside this program.
    pub home_port: Option<u16>,
    /// A hash of the lesson, in hexadecimal.
    pub lesson: String,
    /// Whether she has left the class after finishing it, or its server no longer has it.
    pub is_over: bool,
    pub table: ClassTable,
}

/// A record that one program has in use. A file beside it is locked meanwhile.
pub(super) struct TableFile {
    pub record: TableRecord,
    store: Store,
    lock: Option<storage::Lock>,
}

impl TableFile {
    pub fn new(record: TableRecord, store: &Store) -> Self {
        Self { record, store: store.clone(), lock: None }
    }

    /// The file of a table, unless another program is using it.
    pub fn take_up(table: &ClassTable, store: &Store) -> Option<Self> {
        let path = path_of(table, store);
        let lock = Some(lock(&path).ok()?);
        Some(Self { record: TableRecord::read(&path).ok()?, store: store.clone(), lock })
    }

    /// Tells whether it is safely stored. If not, the store has a notice.
    pub fn write(&mut self) -> bool {
        let path = path_of(&self.record.table, &self.store);
        let mut write = || {
            if self.lock.is_none() {
                storage::create_folder(&self.store.data_dir().join(FOLDER))?;
                self.lock = Some(lock(&path)?);
            }
            let text = encode(&Versioned { version: VERSION, contents: &self.record });
            storage::replace(&path, text.as_bytes())
        };
        warn_unless(write(), &self.store).is_some()
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }
}

impl TableRecord {
    /// Every record, the latest first. One that cannot be read is left alone, with a notice.
    pub fn all(store: &Store) -> Vec<Self> {
        let mut paths = storage::list(&store.data_dir().join(FOLDER)).unwrap_or_default();
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        let read = |path: &PathBuf| {
            Self::read(path).map_err(|error| store.notify(cannot_read(path, &error))).ok()
        };
        let mut all = Vec::from_iter(paths.iter().filter_map(read));
        all.sort_by_cached_key(|record| record.table.age());
        all
    }

    fn read(path: &Path) -> io::Result<Self> {
        match serde_json::from_slice(&storage::read(path)?)? {
            Versioned { version: ..=VERSION, contents } => Ok(contents),
            Versioned { version, .. } => {
                Err(io::Error::other(format!("version {version} > {VERSION}")))
            }
        }
    }
}

impl ClassTable {
    /// The tables that are kept on this device, the latest first.
    pub fn all(store: &Store) -> Vec<Self> {
        TableRecord::all(store).into_iter().map(|record| record.table).collect()
    }

    /// Deletes the table from this device, unless its class is open in some program.
    pub fn delete(&self, store: &Store) -> Result<(), Phrase> {
        let path = path_of(self, store);
        let removed = lock(&path).map(|_held| storage::remove(&path));
        let removed = removed.map_err(|_| phrase!("class-table-in-use"))?;
        removed.map_err(|error| cannot_save(store.data_dir(), &error))?;
        storage::remove(&lock_path(&path)).ok();
        Ok(())
    }
}

fn path_of(table: &ClassTable, store: &Store) -> PathBuf {
    store.data_dir().join(FOLDER).join(format!("{:08x}.json", table.id))
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

fn lock(path: &Path) -> io::Result<storage::Lock> {
    storage::lock(&lock_path(path), Duration::ZERO)
}
