//! A device's proof of its seats in a room, which outlasts the program.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::link::RoomCode;
use super::protocol::{Secret, encode};
use super::table::Party;
use crate::platform::{random_number, storage};
use crate::store::Store;

const FOLDER: &str = "tickets";
const LOCK_ENDING: &str = "lock";
const VERSION: u64 = 1;
/// Longer than a server keeps a room that nobody plays in.
const KEPT: Duration = Duration::from_secs(365 * 24 * 3600);

/// A file beside it is locked while it is in use, so that two programs on one computer are two devices.
pub(crate) struct Ticket {
    pub stub: Stub,
    path: PathBuf,
    lock: storage::Lock,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Stub {
    version: u64,
    pub secret: Secret,
    pub party: Party,
    /// How many the host waits for.
    pub guests: usize,
}

impl Stub {
    pub fn new(party: Party, guests: usize) -> Self {
        Self { version: VERSION, secret: Secret::random(), party, guests }
    }

    fn read(path: &Path) -> Option<Self> {
        let stub: Self = serde_json::from_slice(&storage::read(path).ok()?).ok()?;
        (stub.version <= VERSION).then_some(stub)
    }
}

impl Ticket {
    pub fn issue(store: &Store, code: &RoomCode, stub: Stub) -> io::Result<Self> {
        let folder = folder(store);
        storage::create_folder(&folder)?;
        for path in storage::list(&folder)?.iter().filter(|path| is_stale(path)) {
            storage::remove(path).ok();
        }
        let path = folder.join(format!("{code}-{:08x}.json", random_number() as u32));
        // First, or another program could take the ticket for one of its own.
        let lock = lock(&path)?;
        storage::replace(&path, encode(&stub).as_bytes())?;
        Ok(Self { stub, path, lock })
    }

    /// One for this room that is not in use, and whose party `suits`.
    pub fn find(store: &Store, code: &RoomCode, suits: impl Fn(&Party) -> bool) -> Option<Self> {
        let prefix = format!("{code}-");
        let is_its = |path: &PathBuf| {
            path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(prefix.as_bytes()))
        };
        storage::list(&folder(store)).ok()?.into_iter().filter(is_its).find_map(|path| {
            let stub = Stub::read(&path).filter(|it| suits(&it.party))?;
            Some(Self { stub, lock: lock(&path).ok()?, path })
        })
    }

    pub fn tear_up(self) {
        // What stays goes stale.
        storage::remove(&self.path).ok();
        drop(self.lock);
        storage::remove(&self.path.with_extension(LOCK_ENDING)).ok();
    }
}

fn lock(ticket: &Path) -> io::Result<storage::Lock> {
    storage::lock(&ticket.with_extension(LOCK_ENDING), Duration::ZERO)
}

fn folder(store: &Store) -> PathBuf {
    store.data_dir().join(FOLDER)
}

fn is_stale(path: &Path) -> bool {
    let issued = path.metadata().and_then(|it| it.modified());
    issued.is_ok_and(|it| it.elapsed().is_ok_and(|age| age > KEPT))
}
