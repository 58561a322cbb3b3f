//! A room with its file and its connections. Each change is stored before any device is told.
//!
//! Everything here may block on the disk, but never on a device.

mod arrivals;

use std::io;
use std::time::{Duration, Instant};

use platform::storage;

pub(super) use self::arrivals::Arrival;
use super::limits::{Limits, REACTIONS};
use super::listener::{Listener, setup_of};
use super::room_file::RoomFile;
use crate::link::RoomCode;
use crate::protocol::{ClientMessage, Reaction, Refusal, ServerMessage};
use crate::room::{Change, Room, Standing};
use crate::roster::{MemberId, VisitorId};

pub(super) struct OpenRoom {
    pub code: RoomCode,
    file: RoomFile,
    limits: Limits,
    /// In memory only while somebody is there.
    room: Option<Room>,
    listeners: Vec<Listener>,
    host_away_since: Option<Instant>,
    /// How long from now [`Self::refresh`] must be called, for a guest to take charge.
    pub refresh_in: Option<Duration>,
    pub is_closed: bool,
    /// Whether a task is taking the steps that need no person.
    pub has_driver: bool,
}

impl OpenRoom {
    pub fn new(code: RoomCode, file: RoomFile, limits: Limits) -> Self {
        Self {
            code,
            file,
            limits,
            room: None,
            listeners: Vec::new(),
            host_away_since: None,
            refresh_in: None,
            is_closed: false,
            has_driver: false,
        }
    }

    pub fn open(&mut self, room: Room) -> Result<(), Refusal> {
        self.room = Some(room);
        self.commit(Change::Whole).inspect_err(|_| self.is_closed = true)
    }

    pub fn depart(&mut self, id: VisitorId) {
        self.listeners.retain(|it| it.id != id);
        self.refresh();
        // Everybody has been told of a failure.
        self.seat_those_who_asked().ok();
        self.room.take_if(|_| self.listeners.is_empty());
    }

    pub fn handle(&mut self, from: VisitorId, sent: ClientMessage) {
        if let Err(refusal) = self.carry_out(from, sent) {
            self.tell(|it| it.id == from, &ServerMessage::Declined(refusal));
        }
    }

    fn carry_out(&mut self, from: VisitorId, sent: ClientMessage) -> Result<(), Refusal> {
        let (member, present) = (self.listener(from)?.member(), self.present());
        let room = self.room()?;
        let Some(member) = member else {
            let ClientMessage::ChangeParty(party) = sent else { return Err(Refusal::NotAllowed) };
            return self.ask_for_seats(from, party);
        };
        let is_in_charge = member == room.in_charge;
        match sent {
            ClientMessage::React(reaction) => self.react(from, member, reaction),
            ClientMessage::GiveSeat(absent, to) if is_in_charge && !present.contains(&absent) => {
                self.give_seats(absent, to)
            }
            ClientMessage::LetIn(visitor) if is_in_charge => self.let_in(visitor),
            ClientMessage::SendAway(visitor) if is_in_charge => self.send_away(visitor),
            sent => {
                let is_setup = matches!(sent, ClientMessage::ChangeSetup(_));
                let change = room.handle(member, sent, &present)?;
                let setup = (is_setup && matches!(change, Change::Whole)).then(|| setup_of(room));
                self.commit(change)?;
                setup.iter().for_each(|setup| self.tell(Listener::is_inside, setup));
                self.seat_those_who_asked()
            }
        }
    }

    fn react(&mut self, from: VisitorId, by: MemberId, reaction: Reaction) -> Result<(), Refusal> {
        if self.listener(from)?.reactions.take(REACTIONS).is_ok() {
            self.tell(Listener::is_inside, &ServerMessage::Reacted(by, reaction));
        }
        Ok(())
    }

    /// Whether a step needs no person. While the room is empty, the computers wait too.
    pub fn can_advance(&self) -> bool {
        self.room.as_ref().is_some_and(Room::awaits_no_person)
    }

    pub fn advance(&mut self) {
        if let Some(change) = self.room.as_mut().map(Room::advance) {
            // Everybody has been told of a failure.
            self.commit(change).and_then(|()| self.seat_those_who_asked()).ok();
        }
    }

    pub fn close_if_old(&mut self) {
        let age = self.file.journal.age();
        if self.listeners.is_empty() && age >= self.limits.kept_idle {
            // A room that cannot be read gets the longer limit, for somebody to mend it.
            let is_idle = || self.file.read().is_ok_and(|room| !room.is_playing());
            if age >= self.limits.kept_playing || is_idle() {
                self.commit(Change::Closed).ok();
            }
        }
    }

    /// Works out who is what in the room, and tells every device.
    pub fn refresh(&mut self) {
        let in_charge = self.choose_who_is_in_charge();
        let present = self.present();
        let Some(room) = &mut self.room else { return };
        room.in_charge = in_charge;
        let (mut roster, mut watchers) = (room.roster(&present), Vec::new());
        for listener in &self.listeners {
            let Ok(standing) = room.standing(listener.secret) else { continue };
            roster.visitors.extend(listener.as_visitor(standing));
            watchers.extend((standing == Standing::Watching).then_some(listener.secret));
        }
        room.door().note_watchers(watchers);
        self.listeners.retain_mut(|listener| match room.standing(listener.secret) {
            Ok(standing) => listener.update(standing, &self.code, room, &roster),
            Err(why) => {
                listener.send(&ServerMessage::Refused(why));
                false
            }
        });
    }

    /// The host or, once they have been away for a while, the guest who came first.
    fn choose_who_is_in_charge(&mut self) -> MemberId {
        let first = self.present().into_iter().min();
        let Some(guest) = first.filter(|&id| id != MemberId::HOST) else {
            self.host_away_since = None;
            return MemberId::HOST;
        };
        let wait = self.limits.wait_for_the_host;
        let since = self.host_away_since.get_or_insert_with(|| {
            self.refresh_in = Some(wait);
            Instant::now()
        });
        if since.elapsed() >= wait { guest } else { MemberId::HOST }
    }

    fn room(&mut self) -> Result<&mut Room, Refusal> {
        let room = match self.room.take() {
            Some(room) => room,
            None if self.is_closed => return Err(Refusal::NoSuchRoom),
            None => {
                self.file.read().map_err(|error| self.file.journal.report_unreadable(&error))?
            }
        };
        Ok(self.room.insert(room))
    }

    fn commit(&mut self, change: Change) -> Result<(), Refusal> {
        if let Err(error) = self.store(&change) {
            self.file.journal.report_unwritable(&error);
            // The room is read afresh when its devices reconnect, which undoes the change.
            self.disconnect_all(Refusal::CannotStore);
            return Err(Refusal::CannotStore);
        }
        match (change, &self.room) {
            (Change::Game(_), Some(room)) => {
                self.listeners.retain_mut(|it| !it.is_inside() || it.catch_up(room, true));
            }
            (Change::Whole, _) => self.refresh(),
            (Change::Closed, _) => {
                self.is_closed = true;
                self.disconnect_all(Refusal::Closed);
            }
            _ => {}
        }
        Ok(())
    }

    fn store(&self, change: &Change) -> io::Result<()> {
        let path = &self.file.journal.path;
        match (change, &self.room) {
            (Change::Game(step), _) => self.file.add(step),
            (Change::Whole, Some(room)) => self.file.replace(room),
            (Change::Closed, _) if path.exists() => storage::remove(path),
            _ => Ok(()),
        }
    }

    fn disconnect_all(&mut self, why: Refusal) {
        self.tell(|_| true, &ServerMessage::Refused(why));
        self.listeners.clear();
        self.room = None;
    }

    fn listener(&mut self, id: VisitorId) -> Result<&mut Listener, Refusal> {
        self.listeners.iter_mut().find(|it| it.id == id).ok_or(Refusal::NotAllowed)
    }

    fn present(&self) -> Vec<MemberId> {
        let member = |it: &Listener| self.room.as_ref()?.standing(it.secret).ok()?.member();
        self.listeners.iter().filter_map(member).collect()
    }

    fn tell(&mut self, is_told: impl Fn(&Listener) -> bool, message: &ServerMessage) {
        self.listeners.retain(|it| !is_told(it) || it.send(message));
    }
}

#[cfg(test)]
mod tests {
    use rules::Seat;
    use session::GameSetup;
    use tokio::sync::mpsc::channel;

    use super::*;
    use crate::party::Party;
    use crate::protocol::Secret;

    #[test]
    fn a_device_that_does_not_keep_up_is_cut_off_and_stops_nobody() {
        let (folder, code, secret) =
            (tempfile::tempdir().unwrap(), RoomCode::random(), Secret::random());
        let file = RoomFile::of(&code, folder.path(), drop);
        let mut open_room = OpenRoom::new(code, file, Limits::default());
        let party = Party { seats: vec![Seat::computer("").unwrap()], takes_questions: false };
        open_room.open(Room::open(secret, GameSetup::default(), party).unwrap()).unwrap();
        let mut arrive = |id, secret, backlog| {
            let (post, messages) = channel(backlog);
            let listener = Listener::new(VisitorId(id), secret, None, post);
            let arrival = Arrival { listener, party: Party::default(), unless_known: Ok(()) };
            open_room.arrive(arrival).unwrap();
            messages
        };
        let (host, slow) = (arrive(0, secret, 99), arrive(1, Secret::random(), 6));
        open_room.handle(VisitorId(0), ClientMessage::Start { seen: 0 });
        let before = host.len();
        (0..10).for_each(|_| open_room.advance());
        assert_eq!((host.len() - before, host.is_closed(), slow.is_closed()), (10, false, true));
    }
}
