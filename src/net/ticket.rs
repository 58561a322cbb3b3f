//! A device's proof of its seats in a room, which outlasts the program.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::link::{RoomCode, RoomLink};
use super::protocol::{Company, GAMES_ARE_KEPT, Secret, encode};
use super::scene::Scene;
use super::table::{Party, named};
use crate::platform::{milliseconds_since_1970, random_number, storage};
use crate::rules::{Game, Mode};
use crate::session::Replica;
use crate::store::{SavedGame, Store};

const FOLDER: &str = "tickets";
const LOCK_ENDING: &str = "lock";
const VERSION: u64 = 1;
/// Longer than a server keeps a room that nobody plays in.
const KEPT: Duration = Duration::from_secs(365 * 24 * 3600);
/// Shorter than a server keeps a room between games.
const LEFT_OPEN: Duration = Duration::from_secs(6 * 3600);

/// A file beside it is locked while it is in use, so that two programs on one computer are two devices.
pub(crate) struct Ticket {
    pub stub: Stub,
    path: PathBuf,
    _lock: storage::Lock,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Stub {
    version: u64,
    pub secret: Secret,
    pub party: Party,
    /// How many the host waits for.
    pub guests: usize,
    /// Where the room's server is inside this program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home_port: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<Bookmark>,
}

/// An unfinished game as this device last heard of it, for the window to offer.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    link: String,
    game: Replica,
    board: String,
    theme: Option<String>,
    heard_at_ms: u64,
    /// Whether another game has been played since.
    pub is_earlier: bool,
}

impl Bookmark {
    pub fn of(scene: &Scene, link: &RoomLink) -> Option<Self> {
        let game = scene.game().filter(|_| scene.has_a_part())?;
        let Company { board, theme, .. } = scene.company.clone();
        let (link, game) = (link.to_string(), Replica::of(game));
        let heard_at_ms = milliseconds_since_1970();
        Some(Self { link, game, board, theme, heard_at_ms, is_earlier: false })
    }

    /// Those that no program is using and no server will have dropped, the latest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let marked = Ticket::free(store, |_| true, |stub| stub.bookmark.is_some());
        let bookmarks = marked.filter_map(|ticket| ticket.stub.bookmark);
        let mut all = Vec::from_iter(bookmarks.filter(|it| it.age() < GAMES_ARE_KEPT));
        all.sort_by_key(|it| Reverse(it.heard_at_ms));
        all
    }

    /// The game that was played last, if that was in a room.
    pub fn latest(store: &Store) -> Option<Self> {
        Self::all(store).into_iter().find(|it| !it.is_earlier)
    }

    pub fn put_all_aside(store: &Store) {
        let is_latest = |stub: &Stub| stub.bookmark.as_ref().is_some_and(|it| !it.is_earlier);
        for mut ticket in Ticket::free(store, |_| true, is_latest) {
            ticket.stub.bookmark.iter_mut().for_each(|it| it.is_earlier = true);
            // It is then only offered once more.
            ticket.write().ok();
        }
    }

    pub fn link(&self) -> Option<RoomLink> {
        RoomLink::typed(&self.link)
    }

    /// Only to be looked at: it has no dice.
    pub fn game(&self) -> SavedGame {
        let board = named(&self.board, self.game.board(), self.theme.as_ref());
        SavedGame::new(0, Game::clone(&self.game), Mode::Classic, board)
    }

    pub fn age(&self) -> Duration {
        Duration::from_millis(milliseconds_since_1970().saturating_sub(self.heard_at_ms))
    }
}

impl Stub {
    pub fn new(party: Party, guests: usize) -> Self {
        let (home_port, bookmark) = (None, None);
        Self { version: VERSION, secret: Secret::random(), party, guests, home_port, bookmark }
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
        for path in storage::list(&folder)?.iter().filter(|path| is_older(path, KEPT)) {
            storage::remove(path).ok();
        }
        let path = folder.join(format!("{code}-{:08x}.json", random_number() as u32));
        // First, or another program could take the ticket for one of its own.
        let ticket = Self { stub, _lock: lock(&path)?, path };
        ticket.write().map(|()| ticket)
    }

    pub fn write(&self) -> io::Result<()> {
        storage::replace(&self.path, encode(&self.stub).as_bytes())
    }

    /// One for this room that is not in use, and whose party `suits`.
    pub fn find(store: &Store, code: &RoomCode, suits: impl Fn(&Party) -> bool) -> Option<Self> {
        let prefix = format!("{code}-");
        Self::free(store, |name| name.starts_with(&prefix), |stub| suits(&stub.party)).next()
    }

    pub fn left_at_home(store: &Store) -> Option<(RoomCode, Self)> {
        let is_between_games = |stub: &Stub| stub.home_port.is_some() && stub.bookmark.is_none();
        let mut left = Self::free(store, |_| true, is_between_games);
        let ticket = left.find(|it| !is_older(&it.path, LEFT_OPEN))?;
        let (code, _) = ticket.path.file_name()?.to_str()?.split_once('-')?;
        Some((code.to_owned().try_into().ok()?, ticket))
    }

    fn free(
        store: &Store,
        has_its_name: impl Fn(&str) -> bool,
        suits: impl Fn(&Stub) -> bool,
    ) -> impl Iterator<Item = Self> {
        storage::list(&folder(store)).unwrap_or_default().into_iter().filter_map(move |path| {
            path.file_name()?.to_str().filter(|it| it.ends_with(".json") && has_its_name(it))?;
            let stub = Stub::read(&path).filter(&suits)?;
            Some(Self { stub, _lock: lock(&path).ok()?, path })
        })
    }

    pub fn tear_up(self) {
        // What stays goes stale.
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

fn is_older(path: &Path, limit: Duration) -> bool {
    let issued = path.metadata().and_then(|it| it.modified());
    issued.is_ok_and(|it| it.elapsed().is_ok_and(|age| age > limit))
}
