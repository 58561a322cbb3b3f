//! One room: who is in it, what each may do, and its game. It has no socket, disk or clock.

use serde::{Deserialize, Serialize};

use super::protocol::{Attendance, Company, MemberId, Order, Refusal, Secret};
use super::table::{Party, Table, told_apart};
use crate::odds::beginners_choice;
use crate::platform::random_number;
use crate::rules::{Cell, Dice, MAX_SEATS};
use crate::session::{Action, Event, Hidden, News, OutOfStep, Request, Session};
use crate::store::SavedGame;

/// Whoever has missed more than these is given the game as it stands.
const RECENT_EVENTS: usize = 64;
/// Far more than people would sit through. It bounds what a room can take of memory and disk.
const MOST_MOVES: usize = 5000;
/// On the largest board the best play would take seconds, and 20 MB.
const MOST_CELLS_TO_THINK_OVER: Cell = 150;

pub(super) struct Room {
    register: Register,
    session: Option<Session>,
}

/// All of a room but its game.
#[derive(Clone, Serialize, Deserialize)]
struct Register {
    /// The latest game's, whose questions it may still need.
    table: Table,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_table: Option<Table>,
    members: Vec<Member>,
    admitted: u64,
    games: usize,
    owners: Vec<MemberId>,
    recent: Vec<Event>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Member {
    id: MemberId,
    secret: Secret,
    party: Party,
    has_stand_in: bool,
}

/// A room, stated outright.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    #[serde(rename = "room")]
    register: Register,
    game: Option<SavedGame>,
}

/// What a game has done since the step before.
#[derive(Serialize, Deserialize)]
pub(super) struct Step {
    pub events: Vec<Event>,
    hidden: Hidden,
}

/// What must be stored before anybody is told.
pub(super) enum Change {
    None,
    Step(Step),
    /// More than the game has changed.
    Whole(Vec<Event>),
    Closed,
}

impl Room {
    pub fn open(secret: Secret, table: Table, party: Party) -> Result<Self, Refusal> {
        if !table.is_sound() {
            return Err(Refusal::Unplayable);
        }
        let members = vec![Member { id: MemberId::HOST, secret, party, has_stand_in: false }];
        let (next_table, owners, recent) = Default::default();
        let register =
            Register { table, next_table, members, admitted: 1, games: 0, owners, recent };
        Ok(Self { register, session: None })
    }

    pub fn record(&self) -> Record {
        let game = self.session.as_ref().map(|session| session.state().clone());
        Record { register: self.register.clone(), game }
    }

    pub fn restore(Record { register, game }: Record, steps: Vec<Step>) -> Result<Self, OutOfStep> {
        let mut room = Self { register, session: None };
        let Some(mut game) = game else { return steps.is_empty().then_some(room).ok_or(OutOfStep) };
        game.question_file = room.register.table.question_file();
        let mut session = room.session_of(game);
        let (events, hidden): (Vec<_>, Vec<_>) =
            steps.into_iter().map(|step| (step.events, step.hidden)).unzip();
        if let Some(hidden) = hidden.into_iter().last() {
            let events = events.concat();
            session.repeat(&events, hidden)?;
            room.remember(&events);
        }
        Ok(Self { session: Some(session), ..room })
    }

    pub fn member_with(&self, secret: Secret) -> Option<MemberId> {
        self.register.members.iter().find(|it| it.secret == secret).map(|it| it.id)
    }

    pub fn has_member(&self, id: MemberId) -> bool {
        self.register.members.iter().any(|it| it.id == id)
    }

    /// Somebody who comes during a game plays in the next.
    pub fn admit(&mut self, secret: Secret, party: Party) -> Result<(MemberId, Change), Refusal> {
        let id = MemberId(self.register.admitted);
        self.check_room_for(id, &party)?;
        let Register { members, admitted, .. } = &mut self.register;
        *admitted += 1;
        members.push(Member { id, secret, party, has_stand_in: false });
        Ok((id, Change::Whole(Vec::new())))
    }

    pub fn welcome_back(&mut self, id: MemberId) -> Change {
        self.set_stand_in(id, false)
    }

    pub fn obey(
        &mut self,
        from: MemberId,
        order: Order,
        present: &[MemberId],
    ) -> Result<Change, Refusal> {
        let is_host = from == MemberId::HOST;
        match order {
            Order::Act(Request { seen, .. }) | Order::Start { seen } if seen != self.told() => {
                Ok(Change::None)
            }
            Order::Act(request) if self.may_ask(from, request) => self.act(request),
            Order::Start { .. } if is_host => self.start(),
            Order::StandIn(id) if is_host && !present.contains(&id) => {
                Ok(self.set_stand_in(id, true))
            }
            Order::Remove(id) if id != MemberId::HOST && (is_host || id == from) => {
                Ok(self.remove(id))
            }
            Order::Close if is_host => Ok(Change::Closed),
            Order::SetTable(table) if is_host => self.set_table(*table),
            Order::SetParty(party) => self.set_party(from, party),
            _ => Err(Refusal::NotAllowed),
        }
    }

    /// Whether [`Self::advance`] has something to do.
    pub fn awaits_no_person(&self) -> bool {
        let latest = self.register.recent.last().map(|event| &event.news);
        matches!(latest, Some(News::Awaiting(awaited)) if !awaited.by_person)
    }

    pub fn advance(&mut self) -> Change {
        let Some(session) = &mut self.session else { return Change::None };
        let game = &session.state().game;
        let dice = game.choice().filter(|_| game.board().cells() > MOST_CELLS_TO_THINK_OVER);
        let events = session.advance_advised(dice.map(|dice| beginners_choice(game, dice)));
        self.step(events)
    }

    pub fn is_playing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.state().game.is_over())
    }

    /// What a device needs, which has heard up to `seen` or nothing at all.
    pub fn events_after(&self, seen: Option<u64>) -> Vec<Event> {
        let recent = &self.register.recent;
        match recent.iter().position(|event| event.number.checked_sub(1) == seen) {
            _ if seen == Some(self.told()) => Vec::new(),
            Some(first_missed) => recent[first_missed..].to_vec(),
            None => self.session.as_ref().map(Session::standing).unwrap_or_default(),
        }
    }

    pub fn company(&self, present: &[MemberId]) -> Company {
        let attendance = |Member { id, party, .. }: &Member| Attendance {
            id: *id,
            party: party.clone(),
            is_present: present.contains(id),
        };
        let board = self.session.as_ref().map(|session| &session.state().board);
        Company {
            members: self.register.members.iter().map(attendance).collect(),
            owners: self.register.owners.clone(),
            board: board.map(|it| it.name.clone()).unwrap_or_default(),
            theme: board.and_then(|it| it.theme.clone()),
        }
    }

    pub fn next_table(&self) -> &Table {
        self.register.next_table.as_ref().unwrap_or(&self.register.table)
    }

    fn set_table(&mut self, table: Table) -> Result<Change, Refusal> {
        if !table.is_sound() {
            return Err(Refusal::Unplayable);
        } else if table == *self.next_table() {
            return Ok(Change::None);
        }
        self.register.next_table = Some(table);
        Ok(Change::Whole(Vec::new()))
    }

    fn set_party(&mut self, id: MemberId, party: Party) -> Result<Change, Refusal> {
        self.check_room_for(id, &party)?;
        let changes = |it: &&mut Member| it.id == id && it.party != party;
        let Some(member) = self.register.members.iter_mut().find(changes) else {
            return Ok(Change::None);
        };
        member.party = party;
        Ok(Change::Whole(Vec::new()))
    }

    /// Only the host may have no seat.
    fn check_room_for(&self, id: MemberId, party: &Party) -> Result<(), Refusal> {
        let others = self.register.members.iter().filter(|it| it.id != id);
        let taken: usize = others.map(|it| it.party.seats.len()).sum();
        match party.seats.len() {
            0 if id != MemberId::HOST => Err(Refusal::BadMessage),
            seats if taken + seats > MAX_SEATS => Err(Refusal::Full),
            _ => Ok(()),
        }
    }

    fn told(&self) -> u64 {
        self.register.recent.last().map_or(0, |event| event.number)
    }

    fn session_of(&self, game: SavedGame) -> Session {
        Session::hosted(game, self.told(), self.seats_without_people())
    }

    fn may_ask(&self, from: MemberId, request: Request) -> bool {
        self.register.owners.get(request.seat) == Some(&from)
            || (from == MemberId::HOST && request.action == Action::PlayOn)
    }

    fn act(&mut self, request: Request) -> Result<Change, Refusal> {
        let events = self.session.as_mut().and_then(|session| session.act(request).ok());
        Ok(self.step(events.ok_or(Refusal::NotAllowed)?))
    }

    /// Each game is begun by the next seat.
    fn start(&mut self) -> Result<Change, Refusal> {
        let (table, Register { members, games, .. }) = (self.next_table(), &self.register);
        let seated =
            |it: &Member| Vec::from_iter(it.party.seated_at(table).map(|seat| (it.id, seat)));
        let mut seats = told_apart(members.iter().flat_map(seated));
        let first = games.checked_rem(seats.len()).ok_or(Refusal::Unplayable)?;
        seats.rotate_left(first);
        let (owners, seats) = seats.into_iter().unzip();
        let game = table.plan(seats).into_game(Dice::new(random_number()));
        let game = game.map_err(|_| Refusal::Unplayable)?;
        if let Some(table) = self.register.next_table.take() {
            self.register.table = table;
        }
        self.register.table.clear_after_a_game();
        self.register.owners = owners;
        self.register.games += 1;
        let mut session = self.session_of(game).playing_on(self.register.table.play_on);
        let events = session.open();
        self.session = Some(session);
        self.remember(&events);
        Ok(Change::Whole(events))
    }

    fn step(&mut self, events: Vec<Event>) -> Change {
        self.remember(&events);
        let Some(session) = self.session.as_mut().filter(|_| !events.is_empty()) else {
            return Change::None;
        };
        if session.state().game.moves().len() > MOST_MOVES {
            return Change::Closed;
        }
        // The win tells one seed, and whoever arrives after it is told the next.
        if events.iter().any(|event| matches!(event.news, News::Won { .. } | News::PlayingOn)) {
            session.change_dice();
        }
        Change::Step(Step { events, hidden: session.hidden() })
    }

    fn set_stand_in(&mut self, id: MemberId, has_stand_in: bool) -> Change {
        let changes = |it: &&mut Member| it.id == id && it.has_stand_in != has_stand_in;
        let Some(member) = self.register.members.iter_mut().find(changes) else {
            return Change::None;
        };
        member.has_stand_in = has_stand_in;
        self.reseat()
    }

    fn remove(&mut self, id: MemberId) -> Change {
        if !self.has_member(id) {
            return Change::None;
        }
        self.register.members.retain(|it| it.id != id);
        self.reseat()
    }

    fn reseat(&mut self) -> Change {
        let seats = self.seats_without_people();
        let events = self.session.as_mut().map(|it| it.stand_in_for(seats)).unwrap_or_default();
        self.remember(&events);
        Change::Whole(events)
    }

    fn seats_without_people(&self) -> Vec<usize> {
        let Register { owners, members, .. } = &self.register;
        let plays = |id: MemberId| members.iter().any(|it| it.id == id && !it.has_stand_in);
        (0..owners.len()).filter(|&seat| !plays(owners[seat])).collect()
    }

    fn remember(&mut self, events: &[Event]) {
        let recent = &mut self.register.recent;
        recent.extend_from_slice(&events[events.len().saturating_sub(RECENT_EVENTS)..]);
        recent.drain(..recent.len().saturating_sub(RECENT_EVENTS));
    }
}
