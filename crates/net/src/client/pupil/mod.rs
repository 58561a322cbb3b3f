//! A device in a class. It plays its own games, and uses its connection only to report and to
//! hear from the teacher. To a screen it is a room's only guest, who is in charge.

mod host;
mod record;
mod seats;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use platform::locked;
use rules::Face;
use session::Event;
use text::Phrase;

use self::host::{PupilHost, Told};
pub(super) use self::record::PupilRecord;
use super::Update;
use super::on_disk::OnDisk;
use super::remote::RemoteHost;
use super::state::ClientState;
use super::ticket::Ticket;
use crate::class::{ClassNews, ClassStatus};
use crate::connection::{Connection, Incoming};
use crate::link::RoomLink;
use crate::protocol::{ClientMessage, ServerMessage};
use crate::roster::{Member, MemberId};

/// This device's id in its own roster. The host's is left for the teacher.
const PUPILS: MemberId = MemberId(1);

/// A class as a pupil's device knows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassState {
    pub status: ClassStatus,
    /// Whether nothing will be played until [`Client::enrol`](super::Client::enrol) is called.
    pub needs_names: bool,
    /// How many answers the server has yet to confirm. No update tells of a change in it.
    pub unsent: usize,
    /// Why the server cannot be reached, while it cannot. Play goes on.
    pub interruption: Option<Phrase>,
}

pub(super) struct Pupil {
    host: OnDisk<PupilHost>,
    told: Arc<Mutex<VecDeque<Told>>>,
    /// A step that was asked for during a pause, with its advice.
    held_step: Option<Option<Face>>,
    has_been_welcomed: bool,
}

impl Pupil {
    /// Takes over the ticket of a connection that has turned out to be a class's.
    pub fn new(
        record: PupilRecord,
        room: &mut RemoteHost,
        state: &mut ClientState,
        is_auto: bool,
    ) -> Self {
        let (code, party) = (record.code.clone(), room.party.clone().unwrap_or_default());
        room.link = Some(RoomLink { server: room.public_address.clone(), code: code.clone() });
        let (status, needs_names) = (record.status.clone(), party.seats.is_empty());
        let unsent = record.outbox.len();
        state.class = Some(ClassState { status, needs_names, unsent, interruption: None });
        state.setup = Some(record.lesson.clone());
        state.roster.members = vec![Member { is_present: true, ..Member::default() }];
        let host = room.details.beside(PupilHost::new(record, party, room.store.clone(), is_auto));
        let heir = host.clone();
        room.details
            .queue(move |details, store| heir.now().ticket = details.hand_over(&code, store));
        let pupil = Self { host, told: Arc::default(), held_step: None, has_been_welcomed: false };
        pupil.ask(PupilHost::resume);
        pupil
    }

    pub fn advance(&mut self, advice: Option<Face>, state: &ClientState) {
        match state.is_paused() {
            true => self.held_step = Some(advice),
            false => self.ask(move |host| host.advance(advice)),
        }
    }

    /// Takes the next result of the disk's work, or else the next message. `None` if there is
    /// neither, and an inner `None` for one that has nothing to show but its `events`.
    pub fn next(
        &mut self,
        connection: &Connection,
        patience: Duration,
        state: &mut ClientState,
        events: &Mutex<VecDeque<Event>>,
    ) -> Option<Option<Update>> {
        if !std::mem::replace(&mut self.has_been_welcomed, true) {
            return Some(Some(Update::Welcomed { is_first: true }));
        }
        let Some(told) = locked(&self.told).pop_front() else {
            return Some(self.receive(connection.receive(patience)?, state));
        };
        told.requests.into_iter().for_each(|it| connection.send(ClientMessage::Class(it)));
        locked(events).extend(told.events);
        let class = state.class.as_mut()?;
        class.unsent = told.unsent;
        let has_changed =
            std::mem::replace(&mut class.needs_names, told.needs_names) != told.needs_names;
        Some(match (told.declined, told.roster) {
            (Some(why), _) => Some(Update::Declined(why)),
            (_, Some(roster)) => {
                state.roster = roster;
                match state.you.replace(PUPILS) {
                    None => Some(Update::Welcomed { is_first: false }),
                    Some(_) => Some(Update::RoomChanged),
                }
            }
            _ => has_changed.then_some(Update::RoomChanged),
        })
    }

    fn receive(&mut self, incoming: Incoming, state: &mut ClientState) -> Option<Update> {
        let class = state.class.as_mut()?;
        match incoming {
            Incoming::Message(ServerMessage::Class(ClassNews::Status(status))) => {
                (class.status, class.interruption) = (status.clone(), None);
                self.ask(|host| host.take_status(status));
            }
            // Nobody could end a pause now, so it ends here.
            Incoming::Interrupted(why) => {
                (class.status.is_paused, class.interruption) = (false, Some(why))
            }
            Incoming::Message(ServerMessage::Class(ClassNews::Confirmed(latest))) => {
                self.ask(move |host| host.take_confirmation(latest));
                return None;
            }
            Incoming::Message(ServerMessage::Declined(why)) => {
                if why.denies_a_seat() {
                    self.ask(PupilHost::drop_new_names);
                }
                return Some(Update::Declined(why));
            }
            Incoming::Message(ServerMessage::Refused(why)) => {
                self.host.queue(move |host, _| {
                    let ticket = host.ticket.take().filter(|_| why.shuts_out_of_a_class());
                    ticket.into_iter().for_each(Ticket::delete);
                });
                return Some(Update::Refused(why));
            }
            Incoming::Failed(why) => return Some(Update::Failed(why)),
            Incoming::Message(_) => return None,
        }
        if let Some(advice) = self.held_step.take() {
            self.advance(advice, state);
        }
        Some(Update::RoomChanged)
    }

    /// Sends the answers that have been stored since the last poll.
    pub fn send_the_rest(self, connection: &Connection) {
        let requests =
            locked(&self.told).drain(..).flat_map(|told| told.requests).collect::<Vec<_>>();
        requests.into_iter().for_each(|it| connection.send(ClientMessage::Class(it)));
    }

    /// Has the host do some work on the disk's queue. [`Self::next`] takes up what comes of it.
    pub fn ask(&self, work: impl FnOnce(&mut PupilHost) + Send + 'static) {
        let told = self.told.clone();
        let concluded = |host: &mut PupilHost| {
            work(host);
            host.conclude()
        };
        self.host.queue_then(concluded, move |result| locked(&told).push_back(result));
    }
}
