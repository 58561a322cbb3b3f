//! The teacher's side of a class. Whatever she hears is stored before she is shown it.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use platform::{after, locked, milliseconds_since_1970};
use session::GameSetup;
use text::Phrase;

use super::details::ClassDetails;
use super::messages::{Answer, ClassCommand, ClassNews, ClassRequest, ClassStatus};
use super::table::ClassTable;
use super::table_file::TableFile;
use crate::client::{DiskQueue, OnDisk};
use crate::connection::{Connection, Incoming, Wake};
use crate::link::{RoomLink, ServerAddress};
use crate::protocol::{ClientMessage, JoinRequest, Refusal, ServerMessage};

/// Each acknowledgement costs the server a flush, so one stands for many answers.
const BETWEEN_ACKNOWLEDGEMENTS: Duration = Duration::from_secs(5);
/// A timer and the clock may disagree a little.
const TIMER_SLACK: Duration = Duration::from_millis(100);
/// How long after the server's return its devices have all found it again, in milliseconds.
const TIME_TO_RECONNECT_MS: u64 = 4000;

/// A class as its teacher sees it. Like a [`Client`](crate::Client), it is polled.
pub struct Teacher {
    /// Known from the first welcome, as the lesson is.
    pub link: Option<RoomLink>,
    pub lesson: Option<GameSetup>,
    pub status: ClassStatus,
    pub table: ClassTable,
    public_address: ServerAddress,
    connection: Connection,
    wake: Arc<Mutex<Wake>>,
    file: OnDisk<TableFile>,
    /// Messages that the disk's queue has dealt with, and how many answers are then safely stored.
    from_disk: Arc<Mutex<Option<(Vec<Incoming>, u64)>>>,
    is_storing: bool,
    has_ended: bool,
    updates: VecDeque<TeacherUpdate>,
    stored: u64,
    acknowledged: u64,
    /// When to acknowledge what has been stored since the last time.
    acknowledges_at_ms: Option<u64>,
    /// `None` while the connection is broken.
    welcomed_at_ms: Option<u64>,
}

/// Something to show. The teacher's fields already have it, and may be further on.
#[derive(Debug, PartialEq)]
pub enum TeacherUpdate {
    /// The server has let her in, for the first time or after a break. `Changed` follows.
    Welcomed {
        is_first: bool,
    },
    /// The status has changed.
    Changed,
    Answered(Answer),
    /// The server declined a command, and nothing changed.
    Declined(Refusal),
    /// The connection has broken, and is being made again. Commands wait for it.
    Interrupted(Phrase),
    /// The server has ended the connection for good. Like `Failed`, this is the last update.
    Refused(Refusal),
    /// The server was never reached.
    Failed(Phrase),
}

impl Teacher {
    /// Connects. `wake` is called, on any thread, when there may be something to poll.
    pub fn connect(details: ClassDetails, queue: DiskQueue, wake: Wake) -> io::Result<Self> {
        let ClassDetails { server, public_address, home_port, join, mut file } = details;
        file.record.home_port = home_port;
        let (wake, keeps_trying) =
            (Arc::new(Mutex::new(wake)), matches!(join, JoinRequest::Join { .. }));
        let secret = file.record.secret;
        Ok(Self {
            link: None,
            lesson: None,
            status: ClassStatus::default(),
            table: file.record.table.clone(),
            public_address,
            connection: Connection::connect(server, secret, join, keeps_trying, caller(&wake))?,
            wake,
            file: OnDisk::new(file, queue),
            from_disk: Arc::default(),
            is_storing: false,
            has_ended: false,
            updates: VecDeque::new(),
            stored: 0,
            acknowledged: 0,
            acknowledges_at_ms: None,
            welcomed_at_ms: None,
        })
    }

    /// Sends a command, now or when the connection is back. The status then shows it.
    pub fn send(&self, command: ClassCommand) {
        self.connection.send(ClientMessage::Class(ClassRequest::Command(command)));
    }

    /// The next thing to show, if anything has come.
    pub fn poll(&mut self) -> Option<TeacherUpdate> {
        self.wait(Duration::ZERO)
    }

    /// [`Self::poll`], waiting up to `patience` for a message. A browser cannot wait.
    pub fn wait(&mut self, mut patience: Duration) -> Option<TeacherUpdate> {
        while self.updates.is_empty() {
            if self.acknowledges_at_ms.is_some_and(|time| time <= milliseconds_since_1970()) {
                self.acknowledge();
            }
            if !self.is_storing {
                self.store_what_has_come(std::mem::take(&mut patience));
            }
            let (messages, stored) = locked(&self.from_disk).take()?;
            (self.is_storing, self.stored) = (false, self.stored.max(stored));
            messages.into_iter().for_each(|incoming| self.take(incoming));
            if self.stored > self.acknowledged && self.acknowledges_at_ms.is_none() {
                let wait = BETWEEN_ACKNOWLEDGEMENTS;
                self.acknowledges_at_ms = Some(milliseconds_since_1970() + wait.as_millis() as u64);
                after(wait + TIMER_SLACK, caller(&self.wake));
            }
        }
        self.updates.pop_front()
    }

    /// Whether the class is finished, and the table has the last answer of each device in reach.
    pub fn has_every_answer(&self) -> bool {
        let (status, now) = (&self.status, milliseconds_since_1970());
        let are_all_back = |welcomed_at: u64| {
            now >= welcomed_at + TIME_TO_RECONNECT_MS || status.children().all(|it| it.is_present)
        };
        status.is_finished
            && status.devices_playing == 0
            && self.table.counted >= status.answers
            && self.welcomed_at_ms.is_some_and(are_all_back)
    }

    /// Leaves, once the last messages have gone or a moment has passed. A class that has not been
    /// finished goes on, and [`ClassDetails::left_open`] finds it.
    pub fn leave(mut self) {
        self.acknowledge();
        let is_finished = self.status.is_finished;
        self.file.queue(move |file, _| {
            if is_finished {
                file.record.is_over = true;
                file.write();
            }
            file.unlock();
        });
        self.connection.finish();
    }

    fn acknowledge(&mut self) {
        self.acknowledges_at_ms = None;
        if std::mem::replace(&mut self.acknowledged, self.stored) < self.stored {
            self.connection.send(ClientMessage::Class(ClassRequest::Stored(self.stored)));
        }
    }

    /// Hands every message that has come to the disk's queue, for one write.
    fn store_what_has_come(&mut self, mut patience: Duration) {
        let mut messages = Vec::new();
        while !self.has_ended
            && let Some(incoming) = self.connection.receive(std::mem::take(&mut patience))
        {
            self.has_ended = incoming.is_the_last();
            messages.push(incoming);
        }
        self.is_storing = !messages.is_empty();
        if self.is_storing {
            let (from_disk, address) = (self.from_disk.clone(), self.public_address.clone());
            let store = move |file: &mut TableFile| {
                let stored = store(&messages, &address, file);
                (messages, stored)
            };
            self.file.queue_then(store, move |done| *locked(&from_disk) = Some(done));
        }
    }

    fn take(&mut self, incoming: Incoming) {
        let update = match incoming {
            Incoming::Message(ServerMessage::Class(ClassNews::Welcome { code, lesson })) => {
                self.lesson = lesson.map(|lesson| *lesson).or(self.lesson.take());
                self.welcomed_at_ms = Some(milliseconds_since_1970());
                let link = RoomLink { server: self.public_address.clone(), code };
                TeacherUpdate::Welcomed { is_first: self.link.replace(link).is_none() }
            }
            Incoming::Message(ServerMessage::Class(ClassNews::Status(status))) => {
                self.table.take_children(&status);
                self.status = status;
                TeacherUpdate::Changed
            }
            Incoming::Message(ServerMessage::Class(ClassNews::Answers(before, answers))) => {
                let new = self.table.take_answers(before, &answers).iter().cloned();
                return self.updates.extend(new.map(TeacherUpdate::Answered));
            }
            Incoming::Message(ServerMessage::Declined(why)) => TeacherUpdate::Declined(why),
            Incoming::Message(ServerMessage::Refused(why)) => TeacherUpdate::Refused(why),
            Incoming::Message(_) => return,
            Incoming::Interrupted(why) => {
                self.welcomed_at_ms = None;
                TeacherUpdate::Interrupted(why)
            }
            Incoming::Failed(why) => TeacherUpdate::Failed(why),
        };
        self.updates.push_back(update);
    }
}

/// Adds the messages to the table's file. Returns how many answers it has, if it was written.
fn store(messages: &[Incoming], address: &ServerAddress, file: &mut TableFile) -> u64 {
    let (record, mut has_changed) = (&mut file.record, false);
    for incoming in messages {
        let Incoming::Message(message) = incoming else { continue };
        match message {
            ServerMessage::Class(ClassNews::Welcome { code, .. }) => {
                record.link = RoomLink { server: address.clone(), code: code.clone() }.to_string();
            }
            ServerMessage::Class(ClassNews::Status(status))
                if record.table.take_children(status) => {}
            ServerMessage::Class(ClassNews::Answers(before, answers)) => {
                record.table.take_answers(*before, answers);
            }
            ServerMessage::Refused(Refusal::NoSuchRoom) => record.is_over = true,
            _ => continue,
        }
        has_changed = true;
    }
    if has_changed && file.write() { file.record.table.counted } else { 0 }
}

fn caller(wake: &Arc<Mutex<Wake>>) -> Wake {
    let wake = wake.clone();
    Box::new(move || locked(&wake)())
}
