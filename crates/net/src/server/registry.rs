//! All of a server's rooms.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use platform::{locked, storage};
use text::{Phrase, file_fault, phrase};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::classes::Classes;
use super::journal;
use super::limits::{Accounts, Limits};
use super::open_room::OpenRoom;
use super::room_file::{self, RoomFile};
use crate::link::RoomCode;
use crate::protocol::Refusal;
use crate::room::Room;

const BETWEEN_SWEEPS: Duration = Duration::from_secs(600);
/// This pause only keeps computers from flooding the devices, which show moves at their own pace.
const BETWEEN_COMPUTER_STEPS: Duration = Duration::from_millis(50);
/// How long to wait for a server that was killed a moment ago to release the folder's lock.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct RoomRegistry {
    pub limits: Limits,
    pub accounts: Accounts,
    pub classes: Classes,
    folder: PathBuf,
    warn: fn(Phrase),
    rooms: Mutex<HashMap<RoomCode, RoomHandle>>,
    _lock: storage::Lock,
}

/// A shared handle to one room, which does one thing at a time.
#[derive(Clone)]
pub(super) struct RoomHandle {
    room: Arc<tokio::sync::Mutex<OpenRoom>>,
    /// The address that opened it, unless that was before the server started. None is ever stored.
    opener: Option<IpAddr>,
}

impl RoomRegistry {
    pub fn open(folder: PathBuf, limits: Limits, warn: fn(Phrase)) -> Result<Self, Phrase> {
        let cannot_save = |error: std::io::Error| match error.kind() {
            ErrorKind::WouldBlock => phrase!("serve-folder-in-use", folder = &*folder),
            _ => phrase!("serve-cannot-save", folder = &*folder, reason = file_fault(&error)),
        };
        storage::create_folder(&folder).map_err(cannot_save)?;
        let lock = storage::lock(&folder.join(".lock"), LOCK_PATIENCE).map_err(cannot_save)?;
        let files = storage::list(&folder).map_err(cannot_save)?;
        for path in files.iter().filter(|path| journal::is_unfinished(path)) {
            storage::remove(path).ok();
        }
        let codes = files.iter().filter_map(|path| journal::code_of(path, room_file::ENDING));
        let (accounts, rooms) = Default::default();
        let classes = Classes::new(&folder, &files, limits, warn);
        let registry = Self { limits, accounts, classes, folder, warn, rooms, _lock: lock };
        locked(&registry.rooms).extend(codes.map(|code| (code.clone(), registry.handle_for(code))));
        Ok(registry)
    }

    pub fn find(&self, code: &RoomCode) -> Option<RoomHandle> {
        locked(&self.rooms).get(code).cloned()
    }

    pub async fn add(&self, room: Room, opener: IpAddr) -> Result<RoomHandle, Refusal> {
        let code = RoomCode::random();
        let handle = RoomHandle { opener: Some(opener), ..self.handle_for(code.clone()) };
        {
            let mut rooms = locked(&self.rooms);
            let own = rooms.values().filter(|it| it.opener == handle.opener).count();
            let is_full = rooms.len() >= self.limits.rooms || own >= self.limits.rooms_an_address;
            if is_full || rooms.contains_key(&code) {
                return Err(Refusal::TooManyRooms);
            }
            rooms.insert(code, handle.clone());
        }
        let opened = handle.enter(|open_room| open_room.open(room)).await;
        self.forget_if_closed(&handle).await;
        opened.unwrap_or(Err(Refusal::CannotStore)).map(|()| handle)
    }

    pub async fn forget_if_closed(&self, handle: &RoomHandle) {
        let open_room = handle.room.lock().await;
        if open_room.is_closed {
            locked(&self.rooms).remove(&open_room.code);
        }
    }

    pub async fn sweep(&self) {
        self.accounts.forget_settled();
        self.classes.sweep().await;
        let handles = Vec::from_iter(locked(&self.rooms).values().cloned());
        for handle in handles {
            handle.enter(OpenRoom::close_if_old).await;
            self.forget_if_closed(&handle).await;
        }
    }

    pub async fn keep_sweeping(self: Arc<Self>) {
        loop {
            sleep(BETWEEN_SWEEPS).await;
            self.sweep().await;
        }
    }

    fn handle_for(&self, code: RoomCode) -> RoomHandle {
        let file = RoomFile::of(&code, &self.folder, self.warn);
        let room = Arc::new(OpenRoom::new(code, file, self.limits).into());
        RoomHandle { room, opener: None }
    }
}

impl RoomHandle {
    /// Runs `work` on a thread that may block, then schedules what the room will do by itself.
    /// Gives `None` if the server is stopping.
    pub async fn enter<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut OpenRoom) -> T + Send + 'static,
    ) -> Option<T> {
        let (mut open_room, handle) = (self.room.clone().lock_owned().await, self.clone());
        let working = spawn_blocking(move || {
            let outcome = work(&mut open_room);
            if open_room.can_advance() && !open_room.has_driver {
                open_room.has_driver = true;
                handle.clone().after(BETWEEN_COMPUTER_STEPS, |open_room| {
                    open_room.has_driver = false;
                    open_room.advance();
                });
            }
            if let Some(wait) = open_room.refresh_in.take() {
                handle.after(wait, OpenRoom::refresh);
            }
            outcome
        });
        working.await.ok()
    }

    fn after(self, wait: Duration, work: fn(&mut OpenRoom)) {
        tokio::spawn(async move {
            sleep(wait).await;
            self.enter(work).await;
        });
    }
}
