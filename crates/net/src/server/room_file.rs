//! A room on the disk: a line with a snapshot of it, and then a line for each step of its game.

use std::io::{self, ErrorKind};
use std::path::Path;

use text::Phrase;

use super::journal::Journal;
use crate::link::RoomCode;
use crate::room::{GameUpdate, Room};

const VERSION: u64 = 2;
pub(super) const ENDING: &str = ".jsonl";

pub(crate) struct RoomFile {
    pub journal: Journal,
}

impl RoomFile {
    pub fn of(code: &RoomCode, folder: &Path, warn: fn(Phrase)) -> Self {
        Self { journal: Journal::new(folder.join(format!("{code}{ENDING}")), VERSION, warn) }
    }

    pub fn replace(&self, room: &Room) -> io::Result<()> {
        self.journal.replace(&room.record())
    }

    pub fn add(&self, step: &GameUpdate) -> io::Result<()> {
        self.journal.append(step)
    }

    pub fn read(&self) -> io::Result<Room> {
        let (record, steps, is_cut) = self.journal.read()?;
        let room = Room::restore(record, steps).map_err(|error| {
            io::Error::new(ErrorKind::InvalidData, Phrase::from(&error).to_string())
        })?;
        if is_cut {
            self.replace(&room)?;
        }
        Ok(room)
    }
}
