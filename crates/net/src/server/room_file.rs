//! A room on the disk: a line with a snapshot of it, and then a line for each step of its game.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use platform::storage;
use text::Phrase;

use super::journal;
use crate::link::RoomCode;
use crate::room::{GameUpdate, Room};

const VERSION: u64 = 2;
const ENDING: &str = "jsonl";

pub(crate) struct RoomFile(pub PathBuf);

impl RoomFile {
    pub fn of(code: &RoomCode, folder: &Path) -> Self {
        Self(folder.join(format!("{code}.{ENDING}")))
    }

    pub fn code_of(path: &Path) -> Option<RoomCode> {
        path.extension().filter(|it| *it == ENDING)?;
        path.file_stem()?.to_str()?.to_owned().try_into().ok()
    }

    pub fn replace(&self, room: &Room) -> io::Result<()> {
        journal::replace(&self.0, VERSION, &room.record())
    }

    pub fn add(&self, step: &GameUpdate) -> io::Result<()> {
        journal::append(&self.0, step)
    }

    pub fn read(&self) -> io::Result<Room> {
        let (record, steps, is_cut) = journal::read(&self.0, VERSION)?;
        let room = Room::restore(record, steps).map_err(|error| {
            io::Error::new(ErrorKind::InvalidData, Phrase::from(&error).to_string())
        })?;
        if is_cut {
            self.replace(&room)?;
        }
        Ok(room)
    }

    pub fn age(&self) -> Duration {
        journal::age(&self.0)
    }

    pub fn remove(&self) -> io::Result<()> {
        storage::remove(&self.0)
    }
}
