//! The host of a game on a server: the connection to it, and what this device stores of its room.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex};

use platform::locked;
use rules::Wishes;
use session::{Event, GameSetup, News};
use store::Store;

use super::Update;
use super::bookmark::Bookmark;
use super::join_details::JoinDetails;
use super::on_disk::{DiskQueue, OnDisk};
use super::pupil::PupilRecord;
use super::state::ClientState;
use super::tutor::Tutor;
use crate::class::ClassNews;
use crate::connection::{Connection, Incoming, Wake};
use crate::link::{RoomLink, ServerAddress};
use crate::party::Party;
use crate::protocol::{ClientMessage, ServerMessage};
use crate::roster::Roster;
use crate::setup_limits::cut_to_fit;

/// A room, as one of its devices reaches it.
pub struct RemoteHost {
    /// The room's link, known from the first welcome.
    pub link: Option<RoomLink>,
    /// The server's address for other devices. It differs from ours if it is in this process.
    pub public_address: ServerAddress,
    /// Whether this device had an unfinished game there when it came.
    pub had_a_game: bool,
    /// How many guests the host's first game waits for. `None` once it has been started.
    pub(super) guests_awaited: Option<usize>,
    pub(super) connection: Connection,
    pub(super) details: OnDisk<JoinDetails>,
    pub(super) store: Store,
    /// The class that the link has turned out to be, until the client takes it up.
    pub(super) class: Option<Box<PupilRecord>>,
    tutor: OnDisk<Tutor>,
    /// The tutor's latest wishes for this device's seats, until they are sent.
    wishes: Arc<Mutex<Vec<(usize, Wishes)>>>,
    /// What the room was last sent, so that it is not sent the same again.
    pub(super) party: Option<Party>,
    setup: Option<Box<GameSetup>>,
}

impl RemoteHost {
    /// Connects, blocking on the disk. `wake` is called, on any thread, at each update.
    pub fn connect(
        mut details: JoinDetails,
        store: &Store,
        queue: DiskQueue,
        wake: Wake,
    ) -> io::Result<Self> {
        Ok(Self {
            link: None,
            public_address: details.server.clone(),
            had_a_game: details.credentials.bookmark.is_some(),
            guests_awaited: Some(details.credentials.guests),
            party: Some(details.credentials.party.clone()),
            store: store.clone(),
            class: details.credentials.pupil.clone(),
            connection: details.connect(store, wake)?,
            tutor: OnDisk::new(Tutor::default(), queue.clone()),
            wishes: Arc::default(),
            details: OnDisk::new(details, queue),
            setup: None,
        })
    }

    /// Whether this device could come back to its seats. It waits for the disk.
    pub fn has_ticket(&self) -> bool {
        self.details.now().has_ticket()
    }

    /// Deletes the ticket, for a device that gives up its seats and will not await the reply.
    pub fn delete_ticket(&self) {
        self.details.queue(|details, _| details.delete_ticket());
    }

    /// Whether this device has asked for seats, and has not been turned down.
    pub fn wants_seats(&self) -> bool {
        self.party.as_ref().is_some_and(|party| !party.seats.is_empty())
    }

    pub(super) fn send(&mut self, mut message: ClientMessage) {
        match &mut message {
            ClientMessage::ChangeParty(new) if self.party.as_ref() == Some(&*new) => return,
            ClientMessage::ChangeSetup(new) if self.setup.as_ref() == Some(&*new) => return,
            ClientMessage::ChangeParty(new) => self.party = Some(new.clone()),
            ClientMessage::ChangeSetup(new) => {
                self.setup = Some(new.clone());
                cut_to_fit(new);
            }
            _ => {}
        }
        self.connection.send(message);
    }

    pub(super) fn send_wishes(&mut self) {
        for (seat, wishes) in std::mem::take(&mut *locked(&self.wishes)) {
            self.connection.send(ClientMessage::Wish(seat, wishes));
        }
    }

    /// Handles one message from the connection. Events go to `events`, with no update.
    pub(super) fn receive(
        &mut self,
        incoming: Incoming,
        state: &mut ClientState,
        events: &mut VecDeque<Event>,
        is_auto: bool,
    ) -> Option<Update> {
        let message = match incoming {
            Incoming::Message(message) => message,
            Incoming::Interrupted(why) => return Some(Update::Interrupted(why)),
            Incoming::Failed(why) => {
                self.delete_ticket();
                return Some(Update::Failed(why));
            }
        };
        Some(match message {
            ServerMessage::Wait => Update::AtTheDoor,
            ServerMessage::Welcome { code, you } => {
                let link = RoomLink { server: self.public_address.clone(), code: code.clone() };
                let is_first = self.link.replace(link).is_none();
                state.you = you;
                if is_first && state.is_host() {
                    self.details.queue(move |details, store| details.take_ticket(&code, store));
                }
                Update::Welcomed { is_first }
            }
            ServerMessage::Roster(roster) => {
                let own = |roster: &Roster| Some(roster.member(state.you?)?.party.clone());
                // A visitor's ticket learns of the seats that it has got.
                if let (None, Some(party)) = (own(&state.roster), own(&roster)) {
                    self.details.queue(|details, store| {
                        details.note(store, |it| {
                            if it.party.seats.is_empty() {
                                it.party = party;
                            }
                        });
                    });
                }
                state.roster = roster;
                Update::RoomChanged
            }
            ServerMessage::Setup(setup) => {
                state.setup = Some(*setup);
                Update::RoomChanged
            }
            ServerMessage::Events(told) => {
                // A room forgets a Shuffle board once it has been played.
                self.setup
                    .take_if(|_| told.iter().any(|it| matches!(it.news, News::Started { .. })));
                events.extend(told);
                return None;
            }
            ServerMessage::Results(games) => {
                if !is_auto {
                    self.details.queue(|_, store| store.record_wins(games));
                }
                return None;
            }
            ServerMessage::Class(ClassNews::Welcome { code, lesson: Some(lesson) }) => {
                self.class = Some(PupilRecord::new(code, *lesson).into());
                return None;
            }
            ServerMessage::Class(_) => return None,
            ServerMessage::Answers(given) => {
                let wishes = self.wishes.clone();
                self.tutor.queue(move |tutor, store| {
                    let wished = tutor.follow(Some(store).filter(|_| !is_auto), &given, &[]);
                    *locked(&wishes) = wished;
                });
                return None;
            }
            ServerMessage::StoodIn => Update::StoodIn,
            ServerMessage::Reacted(from, reaction) => Update::Reacted(from, reaction),
            ServerMessage::Declined(why) => {
                self.party.take_if(|_| why.denies_a_seat());
                Update::Declined(why)
            }
            ServerMessage::Refused(why) => {
                self.details.queue(move |details, store| details.on_refused(why, store));
                Update::Refused(why)
            }
        })
    }

    /// Has the store note this device's players, if they have seats in a game that is starting.
    pub(super) fn note_players(&self, state: &ClientState) {
        let is_starting = state.has_a_seat() && state.game().is_some_and(|it| !it.has_begun());
        if let Some(own) = state.you.filter(|_| is_starting).and_then(|id| state.roster.member(id))
        {
            let seats = own.party.seats.clone();
            self.details.queue(move |_, store| store.note_players(&seats));
        }
    }

    /// Stores where the game stands after the latest event, for Continue.
    pub(super) fn bookmark(&self, state: &ClientState) {
        if let Some(News::Awaiting(_) | News::Over { .. }) = state.news() {
            let bookmark = self.link.as_ref().and_then(|link| Bookmark::of(state, link));
            self.details.queue(|details, store| details.note(store, |it| it.bookmark = bookmark));
        }
    }
}
