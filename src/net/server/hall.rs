//! All of a server's rooms.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::limits::{Accounts, Limits};
use super::live::Live;
use super::room_file::RoomFile;
use crate::net::link::RoomCode;
use crate::net::protocol::Refusal;
use crate::net::room::Room;
use crate::platform::storage;
use crate::text::{Phrase, file_fault, phrase};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(600);
/// Each device shows moves at its own pace. This only keeps computers from flooding them.
const BETWEEN_COMPUTER_STEPS: Duration = Duration::from_millis(50);
/// For a server that was killed a moment ago to let go of its rooms.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct Hall {
    pub limits: Limits,
    pub accounts: Accounts,
    folder: PathBuf,
    warn: fn(Phrase),
    rooms: Mutex<HashMap<RoomCode, Door>>,
    _lock: storage::Lock,
}

/// The way to one room, which does one thing at a time.
#[derive(Clone)]
pub(super) struct Door(Arc<tokio::sync::Mutex<Live>>);

impl Hall {
    pub fn open(folder: PathBuf, limits: Limits, warn: fn(Phrase)) -> Result<Self, Phrase> {
        let cannot_save = |error: std::io::Error| match error.kind() {
            ErrorKind::WouldBlock => phrase!("serve-folder-in-use", folder = &*folder),
            _ => phrase!("serve-cannot-save", folder = &*folder, reason = file_fault(&error)),
        };
        storage::create_folder(&folder).map_err(cannot_save)?;
        let lock = storage::lock(&folder.join(".lock"), LOCK_PATIENCE).map_err(cannot_save)?;
        let files = storage::list(&folder).map_err(cannot_save)?;
        for path in files.iter().filter(|path| RoomFile::is_unfinished(path)) {
            storage::remove(path).ok();
        }
        let codes = files.iter().filter_map(|path| RoomFile::code_of(path));
        let (accounts, rooms) = Default::default();
        let hall = Self { limits, accounts, folder, warn, rooms, _lock: lock };
        hall.rooms().extend(codes.map(|code| (code.clone(), hall.door_for(code))));
        Ok(hall)
    }

    pub fn find(&self, code: &RoomCode) -> Option<Door> {
        self.rooms().get(code).cloned()
    }

    pub async fn add(&self, room: Room) -> Result<Door, Refusal> {
        let code = RoomCode::random();
        let door = self.door_for(code.clone());
        {
            let mut rooms = self.rooms();
            if rooms.len() >= self.limits.rooms || rooms.contains_key(&code) {
                return Err(Refusal::TooManyRooms);
            }
            rooms.insert(code, door.clone());
        }
        let opened = door.enter(|live| live.open(room)).await;
        self.forget_if_closed(&door).await;
        opened.unwrap_or(Err(Refusal::CannotStore)).map(|()| door)
    }

    pub async fn forget_if_closed(&self, door: &Door) {
        let live = door.0.lock().await;
        if live.is_closed {
            self.rooms().remove(&live.code);
        }
    }

    pub async fn sweep(&self) {
        self.accounts.forget_settled();
        let (doors, limits) = (Vec::from_iter(self.rooms().values().cloned()), self.limits);
        for door in doors {
            door.enter(move |live| live.close_if_old(&limits)).await;
            self.forget_if_closed(&door).await;
        }
    }

    pub async fn keep_sweeping(self: Arc<Self>) {
        loop {
            sleep(BETWEEN_SWEEPS).await;
            self.sweep().await;
        }
    }

    fn door_for(&self, code: RoomCode) -> Door {
        let file = RoomFile::of(&code, &self.folder);
        Door(Arc::new(Live::new(code, file, self.warn).into()))
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, Door>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Door {
    /// Does `work` where it may wait for the disk, and then sees that the computers play.
    /// Gives `None` if the server is stopping.
    pub async fn enter<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Live) -> T + Send + 'static,
    ) -> Option<T> {
        let (mut live, door) = (self.0.clone().lock_owned().await, self.clone());
        let working = spawn_blocking(move || {
            let outcome = work(&mut live);
            if live.can_advance() && !live.has_driver {
                live.has_driver = true;
                door.advance_soon();
            }
            outcome
        });
        working.await.ok()
    }

    fn advance_soon(self) {
        tokio::spawn(async move {
            sleep(BETWEEN_COMPUTER_STEPS).await;
            let step = |live: &mut Live| {
                live.has_driver = false;
                live.advance();
            };
            self.enter(step).await;
        });
    }
}
