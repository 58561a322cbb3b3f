//! A device's proof of its seats in a room or a class, which outlasts the program.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use platform::{milliseconds_since_1970, random_number, storage, time_since};
use serde::{Deserialize, Serialize};
use store::Store;

use super::bookmark::Bookmark;
use super::pupil::PupilRecord;
use crate::link::RoomCode;
use crate::party::Party;
use crate::protocol::{GAMES_ARE_KEPT, Secret, encode};

const FOLDER: &str = "tickets";
const LOCK_ENDING: &str = "lock";
const VERSION: u64 = 3;
/// How long a ticket is kept unused: longer than a server keeps a room that nobody plays in.
const KEPT: Duration = Duration::from_secs(90 * 24 * 3600);
/// How long a pupil's ticket is kept unused, once it has no answers to send. It has children's names.
const KEPT_AFTER_A_LESSON: Duration = Duration::from_secs(24 * 3600);
/// How long a home room is worth reopening: less than a server keeps a room between games.
const LEFT_OPEN: Duration = Duration::from_secs(6 * 3600);

/// Credentials on the disk.
///
/// A file beside it is locked while in use, so that two programs on one computer are two devices.
pub struct Ticket {
    pub credentials: Credentials,
    path: PathBuf,
    _lock: storage::Lock,
}

/// What a ticket's file holds.
#[derive(Clone, Serialize, Deserialize)]
pub struct Credentials {
    version: u64,
    pub secret: Secret,
    pub party: Party,
    /// How many guests the host waits for.
    pub guests: usize,
    /// The port of the room's server, if that runs inside this program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home_port: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<Bookmark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pupil: Option<Box<PupilRecord>>,
    #[serde(default = "milliseconds_since_1970")]
    used_at_ms: u64,
}

impl Credentials {
    pub fn new(party: Party, guests: usize) -> Self {
        let (secret, (home_port, bookmark, pupil, used_at_ms)) =
            (Secret::random(), Default::default());
        Self { version: VERSION, secret, party, guests, home_port, bookmark, pupil, used_at_ms }
    }

    fn is_out_of_date(&self) -> bool {
        let kept = match &self.pupil {
            Some(pupil) if pupil.outbox.is_empty() => KEPT_AFTER_A_LESSON,
            Some(_) => GAMES_ARE_KEPT,
            None => KEPT,
        };
        time_since(self.used_at_ms) > kept
    }

    fn read(path: &Path) -> Option<Self> {
        let credentials: Self = serde_json::from_slice(&storage::read(path).ok()?).ok()?;
        (credentials.version <= VERSION).then_some(credentials)
    }
}

impl Ticket {
    pub fn issue(store: &Store, code: &RoomCode, credentials: Credentials) -> io::Result<Self> {
        let folder = folder(store);
        storage::create_folder(&folder)?;
        let path = folder.join(format!("{code}-{:08x}.json", random_number() as u32));
        // Lock before writing, or another program could take the ticket for one of its own.
        let mut ticket = Self { credentials, _lock: lock(&path)?, path };
        ticket.renew().map(|()| ticket)
    }

    /// Writes the ticket, as one that has just been used.
    pub fn renew(&mut self) -> io::Result<()> {
        self.credentials.used_at_ms = milliseconds_since_1970();
        self.write()
    }

    pub fn write(&mut self) -> io::Result<()> {
        self.credentials.version = VERSION;
        storage::replace(&self.path, encode(&self.credentials).as_bytes())
    }

    /// A ticket for this room that is not in use, and whose party `suits`: the one with most seats.
    pub fn find(store: &Store, code: &RoomCode, suits: impl Fn(&Party) -> bool) -> Option<Self> {
        let prefix = format!("{code}-");
        let has_its_name = |name: &str| code.is_a_number() || name.starts_with(&prefix);
        let has_the_number = |pupil: &PupilRecord| pupil.status.number.as_ref() == Some(code);
        let is_for_it = |credentials: &Credentials| {
            (!code.is_a_number() || credentials.pupil.as_deref().is_some_and(has_the_number))
                && suits(&credentials.party)
        };
        Self::free(store, has_its_name, is_for_it).max_by_key(|it| it.credentials.party.seats.len())
    }

    pub fn left_at_home(store: &Store) -> Option<(RoomCode, Self)> {
        let is_between_games = |credentials: &Credentials| {
            credentials.home_port.is_some() && credentials.bookmark.is_none()
        };
        let mut left = Self::free(store, |_| true, is_between_games);
        let ticket = left.find(|it| time_since(it.credentials.used_at_ms) < LEFT_OPEN)?;
        let (code, _) = ticket.path.file_name()?.to_str()?.split_once('-')?;
        Some((code.to_owned().try_into().ok()?, ticket))
    }

    /// The matching tickets that no program is using.
    pub(super) fn free(
        store: &Store,
        has_its_name: impl Fn(&str) -> bool,
        suits: impl Fn(&Credentials) -> bool,
    ) -> impl Iterator<Item = Self> {
        storage::list(&folder(store)).unwrap_or_default().into_iter().filter_map(move |path| {
            path.file_name()?.to_str().filter(|it| it.ends_with(".json") && has_its_name(it))?;
            let credentials = Credentials::read(&path).filter(&suits)?;
            Some(Self { credentials, _lock: lock(&path).ok()?, path })
        })
    }

    pub fn delete(self) {
        // A ticket that cannot be removed expires in time.
        storage::remove(&self.path).ok();
        let lock_file = self.path.with_extension(LOCK_ENDING);
        drop(self);
        storage::remove(&lock_file).ok();
    }
}

fn lock(ticket: &Path) -> io::Result<storage::Lock> {
    storage::lock(&ticket.with_extension(LOCK_ENDING), Duration::ZERO)
}

fn folder(store: &Store) -> PathBuf {
    store.data_dir().join(FOLDER)
}

/// Deletes the tickets that have expired, and the bookmarks of games that no server still keeps.
pub fn tidy_tickets(store: &Store) {
    for mut ticket in Ticket::free(store, |_| true, |_| true) {
        let credentials = &mut ticket.credentials;
        let has_expired = credentials.bookmark.take_if(|it| it.age() > GAMES_ARE_KEPT).is_some();
        if credentials.is_out_of_date() {
            ticket.delete();
        } else if has_expired || credentials.version < VERSION {
            // The next launch tries again.
            ticket.write().ok();
        }
    }
}
