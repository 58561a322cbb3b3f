//! A room with its file and its connections. Each change is stored before any device is told.
//!
//! Everything here may block on the disk, but never on a device.

use std::io::{self, ErrorKind};

use axum::extract::ws::Utf8Bytes;
use session::GameSetup;
use text::{Phrase, file_fault, phrase};
use tokio::sync::mpsc::Sender;

use super::limits::{Allowance, Limits, REACTIONS};
use super::room_file::RoomFile;
use crate::link::RoomCode;
use crate::party::Party;
use crate::protocol::{ClientMessage, MemberId, Refusal, Secret, ServerMessage, encode};
use crate::room::{Change, Room};

pub(super) struct OpenRoom {
    pub code: RoomCode,
    file: RoomFile,
    warn: fn(Phrase),
    /// In memory only while somebody is there.
    room: Option<Room>,
    listeners: Vec<Listener>,
    pub is_closed: bool,
    /// Whether a task is taking the steps that need no person.
    pub has_driver: bool,
}

/// A connection in the room. Dropping it ends the connection, once its queue has been sent.
struct Listener {
    connection: u64,
    member: Option<MemberId>,
    post: Sender<Utf8Bytes>,
    reactions: Allowance,
}

pub(super) struct Arrival {
    pub connection: u64,
    pub post: Sender<Utf8Bytes>,
    pub role: Role,
    pub seen: Option<u64>,
    /// Whether its address has tried too many wrong codes, so that this one may be a guess.
    pub is_suspect: bool,
}

pub(super) enum Role {
    /// A device's secret, with the players to seat if the room does not know it yet.
    Member(Secret, Option<Party>),
    Watcher,
}

impl OpenRoom {
    pub fn new(code: RoomCode, file: RoomFile, warn: fn(Phrase)) -> Self {
        let (room, listeners) = (None, Vec::new());
        Self { code, file, warn, room, listeners, is_closed: false, has_driver: false }
    }

    pub fn open(&mut self, room: Room) -> Result<(), Refusal> {
        self.room = Some(room);
        self.commit(Change::Whole(Vec::new())).inspect_err(|_| self.is_closed = true)
    }

    pub fn arrive(&mut self, arrival: Arrival, limits: &Limits) -> Result<(), Refusal> {
        let outcome = self.let_in(arrival, limits);
        self.unload_if_empty();
        outcome
    }

    fn let_in(&mut self, arrival: Arrival, limits: &Limits) -> Result<(), Refusal> {
        let Arrival { connection, post, role, seen, is_suspect } = arrival;
        let watchers = self.listeners.iter().filter(|it| it.member.is_none()).count();
        let room = self.room()?;
        let known = match role {
            Role::Member(secret, _) => room.member_with(secret),
            Role::Watcher => None,
        };
        let (member, change) = match (known, role) {
            (Some(id), _) => (Some(id), room.welcome_back(id)),
            _ if is_suspect => return Err(Refusal::TooFast),
            (_, Role::Member(secret, Some(party))) => {
                room.admit(secret, party).map(|(id, change)| (Some(id), change))?
            }
            (_, Role::Member(_, None)) => return Err(Refusal::Removed),
            _ if watchers >= limits.watchers_a_room => return Err(Refusal::TooManyConnections),
            (_, Role::Watcher) => (None, Change::None),
        };
        let (setup, missed) = (setup_of(room), room.events_after(seen));
        self.commit(change)?;
        let newcomer = Listener { connection, member, post, reactions: Allowance::default() };
        newcomer.send(&ServerMessage::Welcome { code: self.code.clone(), you: member });
        self.listeners.push(newcomer);
        self.tell_roster();
        self.tell_one(connection, &setup);
        if !missed.is_empty() {
            self.tell_one(connection, &ServerMessage::Events(missed));
        }
        Ok(())
    }

    pub fn depart(&mut self, connection: u64) {
        self.listeners.retain(|it| it.connection != connection);
        self.tell_roster();
        self.unload_if_empty();
    }

    pub fn handle(&mut self, connection: u64, sent: ClientMessage) {
        let present = self.present();
        let sender = self.listeners.iter_mut().find(|it| it.connection == connection);
        let member = sender.as_ref().and_then(|it| it.member);
        if let (&ClientMessage::React(reaction), Some((member, sender))) =
            (&sent, member.zip(sender))
        {
            if sender.reactions.take(REACTIONS).is_ok() {
                self.tell_all(&ServerMessage::Reacted(member, reaction));
            }
            return;
        }
        let is_new =
            |setup: &GameSetup| self.room.as_ref().is_some_and(|room| room.next_setup() != setup);
        let sets_setup = matches!(&sent, ClientMessage::ChangeSetup(setup) if is_new(setup));
        let outcome = match member.zip(self.room.as_mut()) {
            Some((member, room)) => room.handle(member, sent, &present),
            None => Err(Refusal::NotAllowed),
        };
        if let Err(refusal) = outcome.and_then(|change| self.commit(change)) {
            self.tell_one(connection, &ServerMessage::Declined(refusal));
        } else if let Some(setup) = self.room.as_ref().filter(|_| sets_setup).map(setup_of) {
            self.tell_all(&setup);
        }
    }

    /// Whether a step needs no person. While the room is empty, the computers wait too.
    pub fn can_advance(&self) -> bool {
        self.room.as_ref().is_some_and(Room::awaits_no_person)
    }

    pub fn advance(&mut self) {
        if let Some(change) = self.room.as_mut().map(Room::advance) {
            // Everybody has been told of a failure.
            self.commit(change).ok();
        }
    }

    pub fn close_if_old(&mut self, limits: &Limits) {
        let age = self.file.age();
        if self.listeners.is_empty() && age >= limits.kept_idle {
            // A room that cannot be read gets the longer limit, for somebody to mend it.
            let is_idle = || self.file.read().is_ok_and(|room| !room.is_playing());
            if age >= limits.kept_playing || is_idle() {
                self.commit(Change::Closed).ok();
            }
        }
    }

    fn room(&mut self) -> Result<&mut Room, Refusal> {
        let room = match self.room.take() {
            Some(room) => room,
            None if self.is_closed => return Err(Refusal::NoSuchRoom),
            None => self.file.read().map_err(|error| {
                let (path, reason) = (self.file.0.as_path(), file_fault(&error));
                (self.warn)(phrase!("notice-cannot-read", path = path, reason = reason));
                match error.kind() {
                    ErrorKind::InvalidData | ErrorKind::NotFound => Refusal::NoSuchRoom,
                    _ => Refusal::CannotStore,
                }
            })?,
        };
        Ok(self.room.insert(room))
    }

    fn commit(&mut self, change: Change) -> Result<(), Refusal> {
        if let Err(error) = self.store(&change) {
            let folder = self.file.0.parent().unwrap_or(&self.file.0);
            (self.warn)(phrase!("serve-cannot-save", folder = folder, reason = file_fault(&error)));
            // The room is read afresh when its devices reconnect, which undoes the change.
            self.disconnect_all(Refusal::CannotStore);
            return Err(Refusal::CannotStore);
        }
        let events = match change {
            Change::None => return Ok(()),
            Change::Game(step) => step.events,
            Change::Whole(events) => {
                self.disconnect_the_removed();
                self.tell_roster();
                events
            }
            Change::Closed => {
                self.is_closed = true;
                self.disconnect_all(Refusal::Closed);
                return Ok(());
            }
        };
        if !events.is_empty() {
            self.tell_all(&ServerMessage::Events(events));
        }
        Ok(())
    }

    fn store(&self, change: &Change) -> io::Result<()> {
        match (change, &self.room) {
            (Change::Game(step), _) => self.file.add(step),
            (Change::Whole(_), Some(room)) => self.file.replace(room),
            (Change::Closed, _) if self.file.0.exists() => self.file.remove(),
            _ => Ok(()),
        }
    }

    fn disconnect_all(&mut self, why: Refusal) {
        self.tell_all(&ServerMessage::Refused(why));
        self.listeners.clear();
        self.room = None;
    }

    fn disconnect_the_removed(&mut self) {
        let Some(room) = &self.room else { return };
        let is_removed = |it: &mut Listener| it.member.is_some_and(|id| !room.has_member(id));
        for removed in self.listeners.extract_if(.., is_removed) {
            removed.send(&ServerMessage::Refused(Refusal::Removed));
        }
    }

    fn unload_if_empty(&mut self) {
        self.room.take_if(|_| self.listeners.is_empty());
    }

    fn present(&self) -> Vec<MemberId> {
        self.listeners.iter().filter_map(|it| it.member).collect()
    }

    fn tell_roster(&mut self) {
        if let Some(roster) = self.room.as_ref().map(|room| room.roster(&self.present())) {
            self.tell_all(&ServerMessage::Roster(roster));
        }
    }

    /// Sends to every device. One that is far behind is cut off, and catches up on reconnecting.
    fn tell_all(&mut self, message: &ServerMessage) {
        let text = Utf8Bytes::from(encode(message));
        self.listeners.retain(|it| it.post.try_send(text.clone()).is_ok());
    }

    fn tell_one(&mut self, connection: u64, message: &ServerMessage) {
        self.listeners.retain(|it| it.connection != connection || it.send(message));
    }
}

fn setup_of(room: &Room) -> ServerMessage {
    ServerMessage::Setup(GameSetup { question_file: None, ..room.next_setup().clone() }.into())
}

impl Listener {
    fn send(&self, message: &ServerMessage) -> bool {
        self.post.try_send(encode(message).into()).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc::channel;

    use super::*;
    use rules::Seat;

    #[test]
    fn a_device_that_does_not_keep_up_is_cut_off_and_stops_nobody() {
        let (folder, code, secret) =
            (tempfile::tempdir().unwrap(), RoomCode::random(), Secret::random());
        let mut open_room = OpenRoom::new(code.clone(), RoomFile::of(&code, folder.path()), drop);
        let party = Party { seats: vec![Seat::computer("").unwrap()], takes_questions: false };
        open_room.open(Room::open(secret, GameSetup::default(), party).unwrap()).unwrap();
        let mut arrive = |connection, role, backlog| {
            let (post, messages) = channel(backlog);
            let arrival = Arrival { connection, post, role, seen: None, is_suspect: false };
            open_room.arrive(arrival, &Limits::default()).unwrap();
            messages
        };
        let (host, slow) = (arrive(0, Role::Member(secret, None), 99), arrive(1, Role::Watcher, 6));
        open_room.handle(0, ClientMessage::Start { seen: 0 });
        let before = host.len();
        (0..10).for_each(|_| open_room.advance());
        assert_eq!((host.len() - before, host.is_closed(), slow.is_closed()), (10, false, true));
    }
}
