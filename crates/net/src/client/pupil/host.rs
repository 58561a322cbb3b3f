//! The host of a pupil's games. Its methods run on the disk's queue, and need no server.

use platform::random_number;
use rules::{Dice, Face, MAX_SEATS, Random, Stream};
use session::{Action, Event, News, Request, Session};
use store::{QuestionFile, Store};

use super::PUPILS;
use super::record::PupilRecord;
use super::seats::{named, renamed, told_apart};
use crate::class::{ANSWERS_A_MESSAGE, ClassRequest, ClassStatus};
use crate::client::ticket::Ticket;
use crate::client::warn_unless;
use crate::party::Party;
use crate::protocol::Refusal;
use crate::roster::Roster;

pub(crate) struct PupilHost {
    record: PupilRecord,
    /// The children who sit here now, as they were typed.
    party: Party,
    pub ticket: Option<Ticket>,
    store: Store,
    is_auto: bool,
    session: Option<Session>,
    /// The number of the latest event. It goes on from game to game.
    last_number: u64,
    told: Told,
}

/// What has come of some work, once it is stored.
#[derive(Default)]
pub(crate) struct Told {
    /// For a game that the events begin.
    pub roster: Option<Roster>,
    pub events: Vec<Event>,
    pub requests: Vec<ClassRequest>,
    pub declined: Option<Refusal>,
    pub needs_names: bool,
    pub unsent: usize,
}

impl PupilHost {
    pub fn new(record: PupilRecord, party: Party, store: Store, is_auto: bool) -> Self {
        let (party, told) = (told_apart(party), Told::default());
        Self { record, party, ticket: None, store, is_auto, session: None, last_number: 0, told }
    }

    /// Goes on with any stored game, and sends again whatever the server may lack.
    pub fn resume(&mut self) {
        self.send_names();
        let reports = self.record.outbox.chunks(ANSWERS_A_MESSAGE);
        self.told.requests.extend(reports.map(|answers| ClassRequest::Report(answers.to_vec())));
        self.open_game();
    }

    /// Seats other children, and leaves any game that is under way.
    pub fn enrol(&mut self, party: Party) {
        if !self.record.status.is_finished {
            (self.party, self.record.game, self.session) = (told_apart(party), None, None);
            self.send_names();
        }
    }

    /// Leaves the game for a new one, unless something has happened since `seen`.
    pub fn next_game(&mut self, seen: u64) {
        if seen == self.last_number && !self.record.status.is_finished {
            (self.record.game, self.session) = (None, None);
        }
    }

    pub fn act(&mut self, request: Request) {
        let events = self.session.as_mut().and_then(|session| session.act(request).ok());
        self.tell(events.unwrap_or_default());
    }

    pub fn advance(&mut self, advice: Option<Face>) {
        let events = self.session.as_mut().map(|session| session.advance(advice));
        self.tell(events.unwrap_or_default());
    }

    pub fn take_status(&mut self, status: ClassStatus) {
        let before = self.record.names();
        // A pause does not outlast the connection.
        self.record.status = ClassStatus { is_paused: false, ..status };
        let is_playing = self.record.game.as_ref().is_some_and(|saved| !saved.game.is_over());
        if is_playing && self.record.names() != before {
            self.open_game();
        }
        if self.record.status.is_finished {
            self.act(Request { seat: 0, action: Action::End, seen: self.last_number });
            self.told.requests.push(ClassRequest::Done);
        }
        self.choose_questions();
    }

    /// The server has stored every answer up to this number.
    pub fn take_confirmation(&mut self, latest: u64) {
        self.record.outbox.retain(|(number, _)| *number > latest);
        self.record.latest = self.record.latest.max(latest);
    }

    /// Gives up the names that the class has turned down.
    pub fn drop_new_names(&mut self) {
        let record = &self.record;
        self.party.seats.retain(|seat| seat.is_computer() || record.child_typed_as(seat).is_some());
    }

    /// Starts a game if one is due, and stores everything. It follows each of the other methods.
    pub fn conclude(&mut self) -> Told {
        if self.record.game.is_none() && !self.record.status.is_finished {
            self.start_game();
        }
        // Once the teacher has everything, no child's name stays on the device.
        let is_spent = self.record.status.is_finished && self.record.outbox.is_empty();
        self.ticket.take_if(|_| is_spent).into_iter().for_each(Ticket::delete);
        if let Some(ticket) = &mut self.ticket {
            ticket.credentials.party = self.party.clone();
            ticket.credentials.pupil = Some(self.record.clone().into());
            warn_unless(ticket.renew(), &self.store);
        }
        let (needs_names, unsent) = (self.party.seats.is_empty(), self.record.outbox.len());
        Told { needs_names, unsent, ..std::mem::take(&mut self.told) }
    }

    fn send_names(&mut self) {
        if self.party.seats.iter().any(|seat| !seat.is_computer()) {
            self.told.requests.push(ClassRequest::Enrol(self.party.clone()));
        }
    }

    /// Starts a game, once the class knows each of its children. They take turns to go first.
    fn start_game(&mut self) {
        let (record, seats) = (&self.record, &mut self.party.seats);
        seats.retain(|seat| record.child_typed_as(seat).is_none_or(|child| !child.is_removed));
        if seats.iter().all(|seat| seat.is_computer()) {
            return seats.clear();
        } else if seats.iter().any(|it| !it.is_computer() && record.child_typed_as(it).is_none()) {
            return;
        }
        let mut seats = Vec::from_iter(self.party.seated_at(&record.lesson));
        let first = record.asked.len() % seats.len();
        seats.rotate_left(first);
        let children = Vec::from_iter(seats.iter().map(|seat| record.child_typed_as(seat)));
        let seats = seats.iter().zip(&children).map(|(seat, child)| match child {
            Some(child) => named(seat, &child.name),
            None => seat.clone(),
        });
        let Ok(game) = record.lesson.start(seats.collect(), Dice::new(session::fresh_seed()))
        else {
            self.party.seats.clear();
            self.told.declined = Some(Refusal::Unplayable);
            return;
        };
        self.record.seated = children.iter().map(|child| child.map(|it| it.id)).collect();
        self.record.game = Some(game);
        self.record.asked.push(Vec::new());
        self.open_game();
    }

    /// Tells of the stored game from the start, with the names that the teacher has given.
    fn open_game(&mut self) {
        let Some(mut saved) = self.record.game.clone() else { return };
        saved.game = renamed(&saved.game, &self.record);
        saved.question_file = self.record.lesson.question_file.clone();
        let seats = saved.game.seats().len();
        let roster = Roster::of_one_device(PUPILS, self.party.clone(), &saved);
        self.told.roster = Some(Roster { told: self.last_number + 1, ..roster });
        let is_removed = |seat| self.record.child_at(seat).is_some_and(|child| child.is_removed);
        let stood_in_for = (0..seats).filter(|&seat| self.is_auto || is_removed(seat)).collect();
        let events =
            self.session.insert(Session::new(saved, self.last_number, stood_in_for)).open();
        self.tell(events);
        self.choose_questions();
    }

    fn tell(&mut self, events: Vec<Event>) {
        self.record.game = self.session.as_ref().map(|session| session.state.clone());
        for event in &events {
            self.last_number = event.number;
            if let News::Answered(reply) = &event.news {
                let report = self.record.add_answer(reply).map(|answer| vec![answer]);
                self.told.requests.extend(report.map(ClassRequest::Report));
                self.choose_questions();
            }
        }
        self.told.events.extend(events);
    }

    /// Tells the session what each child should be asked next.
    fn choose_questions(&mut self) {
        let (record, Some(session)) = (&self.record, &mut self.session) else { return };
        let rows = record.lesson.question_file.as_ref().map_or(&[][..], QuestionFile::rows);
        let random = &mut Random::resume(random_number(), Stream::Questions, 0);
        for seat in 0..MAX_SEATS {
            if let Some((child, set)) = record.child_at(seat).zip(record.lesson.questions) {
                let progress = record.progress_of(child.id);
                session.wishes[seat] = progress.wishes(set, rows, child.is_easier, random);
            }
        }
    }
}
