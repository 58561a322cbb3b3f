//! What a teacher needs to open a class, or to go back to one.

use std::time::Duration;

use platform::random_number;
use session::GameSetup;
use store::{Store, fingerprint};

use super::table::ClassTable;
use super::table_file::{TableFile, TableRecord};
use crate::link::{RoomLink, ServerAddress};
use crate::party::Party;
use crate::protocol::{JoinRequest, Refusal, Secret, encode};
use crate::setup_limits::{check_lesson, cut_to_fit};

/// How long after opening a class she is taken back to it, in place of a new one.
const LEFT_OPEN: Duration = Duration::from_secs(6 * 3600);

/// Which class to teach. Its constructors block on the disk.
pub struct ClassDetails {
    pub server: ServerAddress,
    /// The server's address for the pupils. It differs from ours if it is in this process.
    pub public_address: ServerAddress,
    /// The port of the server, if that runs inside this program.
    pub home_port: Option<u16>,
    pub(super) join: JoinRequest,
    pub(super) file: TableFile,
}

impl ClassDetails {
    /// A new class. `title` names its table.
    pub fn new(
        server: ServerAddress,
        title: &str,
        mut lesson: GameSetup,
        store: &Store,
    ) -> Result<Self, Refusal> {
        check_lesson(&lesson)?;
        let record = TableRecord {
            link: String::new(),
            secret: Secret::random(),
            home_port: None,
            lesson: hash_of(&lesson),
            is_over: false,
            table: ClassTable::new(random_number() as u32, title),
        };
        cut_to_fit(&mut lesson);
        let (join, file) = (JoinRequest::Teach(lesson.into()), TableFile::new(record, store));
        Ok(Self { public_address: server.clone(), server, home_port: None, join, file })
    }

    /// The class of one of [`ClassTable::all`], even a finished one: late answers may be waiting.
    pub fn again(table: &ClassTable, store: &Store) -> Option<Self> {
        let file = TableFile::take_up(table, store)?;
        let RoomLink { server, code } = RoomLink::typed(&file.record.link)?;
        let (join, home_port) =
            (JoinRequest::Join { code, party: Party::default() }, file.record.home_port);
        Some(Self { public_address: server.clone(), server, home_port, join, file })
    }

    /// The latest class that was opened lately and not finished, as after a kill or a reload.
    pub fn left_open(store: &Store) -> Option<Self> {
        Self::latest(store, |_| true)
    }

    /// [`Self::left_open`], among the classes on this server with this lesson.
    pub fn left_open_with(
        server: &ServerAddress,
        lesson: &GameSetup,
        store: &Store,
    ) -> Option<Self> {
        let (hash, start) = (hash_of(lesson), format!("{server}#"));
        Self::latest(store, |record| record.lesson == hash && record.link.starts_with(&start))
    }

    fn latest(store: &Store, suits: impl Fn(&TableRecord) -> bool) -> Option<Self> {
        let is_open = |record: &TableRecord| !record.is_over && record.table.age() < LEFT_OPEN;
        let mut open = TableRecord::all(store).into_iter().filter(is_open).filter(suits);
        open.find_map(|record| Self::again(&record.table, store))
    }
}

fn hash_of(lesson: &GameSetup) -> String {
    format!("{:016x}", fingerprint(encode(lesson).as_bytes()))
}
