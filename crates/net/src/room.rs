//! One room: who is in it, what each may do, and its game. It has no socket, disk or clock.

use odds::beginners_choice;
use platform::random_number;
use rules::{Cell, Dice, MAX_SEATS};
use serde::{Deserialize, Serialize};
use session::{Action, Event, GameSetup, Hidden, News, OutOfStep, Request, Session};
use store::SavedGame;

use super::party::{Party, told_apart};
use super::protocol::{ClientMessage, Member, MemberId, Refusal, Roster, Secret};

/// How many events are kept. A device that has missed more is sent the game as it stands.
const RECENT_EVENTS: usize = 64;
/// A longer game closes its room, to bound memory and disk. Nobody would sit through so many.
const MOST_MOVES: usize = 5000;
/// Above this, computers choose simply: the best play takes seconds and 20 MB on the largest board.
const MOST_CELLS_TO_THINK_OVER: Cell = 150;

pub(crate) struct Room {
    record: RoomRecord,
    session: Option<Session>,
}

/// All of a room but its game, as it is stored.
#[derive(Clone, Serialize, Deserialize)]
struct RoomRecord {
    /// The latest game's set-up, kept because that game may still need its questions.
    #[serde(rename = "table")]
    setup: GameSetup,
    #[serde(rename = "next_table", default, skip_serializing_if = "Option::is_none")]
    next_setup: Option<GameSetup>,
    members: Vec<MemberRecord>,
    admitted: u64,
    games: usize,
    owners: Vec<MemberId>,
    recent: Vec<Event>,
}

#[derive(Clone, Serialize, Deserialize)]
struct MemberRecord {
    id: MemberId,
    secret: Secret,
    party: Party,
    has_stand_in: bool,
}

/// A snapshot of a whole room, as the first line of its file holds it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredRoom {
    #[serde(rename = "room")]
    record: RoomRecord,
    game: Option<SavedGame>,
}

/// One step of a game: its events, and the hidden state that they leave.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameUpdate {
    pub events: Vec<Event>,
    hidden: Hidden,
}

/// What must be stored before anybody is told.
pub(crate) enum Change {
    None,
    Game(GameUpdate),
    /// More than the game has changed.
    Whole(Vec<Event>),
    Closed,
}

impl Room {
    pub fn open(secret: Secret, setup: GameSetup, party: Party) -> Result<Self, Refusal> {
        if !setup.can_be_shared() {
            return Err(Refusal::Unplayable);
        }
        let members = vec![MemberRecord { id: MemberId::HOST, secret, party, has_stand_in: false }];
        let (next_setup, owners, recent) = Default::default();
        let record =
            RoomRecord { setup, next_setup, members, admitted: 1, games: 0, owners, recent };
        Ok(Self { record, session: None })
    }

    pub fn record(&self) -> StoredRoom {
        let game = self.session.as_ref().map(|session| session.state.clone());
        StoredRoom { record: self.record.clone(), game }
    }

    pub fn restore(
        StoredRoom { record, game }: StoredRoom,
        steps: Vec<GameUpdate>,
    ) -> Result<Self, OutOfStep> {
        let mut room = Self { record, session: None };
        let Some(mut game) = game else { return steps.is_empty().then_some(room).ok_or(OutOfStep) };
        game.question_file = room.record.setup.question_file.clone();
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
        self.record.members.iter().find(|it| it.secret == secret).map(|it| it.id)
    }

    pub fn has_member(&self, id: MemberId) -> bool {
        self.record.members.iter().any(|it| it.id == id)
    }

    /// Adds a member. One who comes during a game plays in the next.
    pub fn admit(&mut self, secret: Secret, party: Party) -> Result<(MemberId, Change), Refusal> {
        let id = MemberId(self.record.admitted);
        self.check_room_for(id, &party)?;
        let RoomRecord { members, admitted, .. } = &mut self.record;
        *admitted += 1;
        members.push(MemberRecord { id, secret, party, has_stand_in: false });
        Ok((id, Change::Whole(Vec::new())))
    }

    pub fn welcome_back(&mut self, id: MemberId) -> Change {
        self.set_stand_in(id, false)
    }

    pub fn handle(
        &mut self,
        from: MemberId,
        sent: ClientMessage,
        present: &[MemberId],
    ) -> Result<Change, Refusal> {
        let is_host = from == MemberId::HOST;
        match sent {
            ClientMessage::Act(Request { seen, .. }) | ClientMessage::Start { seen }
                if seen != self.told() =>
            {
                Ok(Change::None)
            }
            ClientMessage::Act(request) if self.may_ask(from, request) => self.act(request),
            ClientMessage::Start { .. } if is_host => self.start(),
            ClientMessage::StandIn(id) if is_host && !present.contains(&id) => {
                Ok(self.set_stand_in(id, true))
            }
            ClientMessage::Remove(id) if id != MemberId::HOST && (is_host || id == from) => {
                Ok(self.remove(id))
            }
            ClientMessage::Close if is_host => Ok(Change::Closed),
            ClientMessage::ChangeSetup(setup) if is_host => self.set_setup(*setup),
            ClientMessage::ChangeParty(party) => self.set_party(from, party),
            _ => Err(Refusal::NotAllowed),
        }
    }

    /// Whether [`Self::advance`] has something to do.
    pub fn awaits_no_person(&self) -> bool {
        let latest = self.record.recent.last().map(|event| &event.news);
        matches!(latest, Some(News::Awaiting(awaited)) if !awaited.by_person)
    }

    pub fn advance(&mut self) -> Change {
        let Some(session) = &mut self.session else { return Change::None };
        let game = &session.state.game;
        let dice = game.choice().filter(|_| game.board().cells() > MOST_CELLS_TO_THINK_OVER);
        let events = session.advance(dice.map(|dice| beginners_choice(game, dice)));
        self.step(events)
    }

    pub fn is_playing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.state.game.is_over())
    }

    /// The events to send a device that has heard up to `seen`, or nothing at all.
    pub fn events_after(&self, seen: Option<u64>) -> Vec<Event> {
        let recent = &self.record.recent;
        match recent.iter().position(|event| event.number.checked_sub(1) == seen) {
            _ if seen == Some(self.told()) => Vec::new(),
            Some(first_missed) => recent[first_missed..].to_vec(),
            None => self.session.as_ref().map(Session::snapshot).unwrap_or_default(),
        }
    }

    pub fn roster(&self, present: &[MemberId]) -> Roster {
        let member = |MemberRecord { id, party, .. }: &MemberRecord| Member {
            id: *id,
            party: party.clone(),
            is_present: present.contains(id),
        };
        let board = self.session.as_ref().map(|session| &session.state.board);
        Roster {
            members: self.record.members.iter().map(member).collect(),
            owners: self.record.owners.clone(),
            board: board.map(|it| it.name.clone()).unwrap_or_default(),
            theme: board.and_then(|it| it.theme.clone()),
        }
    }

    pub fn next_setup(&self) -> &GameSetup {
        self.record.next_setup.as_ref().unwrap_or(&self.record.setup)
    }

    fn set_setup(&mut self, setup: GameSetup) -> Result<Change, Refusal> {
        if !setup.can_be_shared() {
            return Err(Refusal::Unplayable);
        } else if setup == *self.next_setup() {
            return Ok(Change::None);
        }
        self.record.next_setup = Some(setup);
        Ok(Change::Whole(Vec::new()))
    }

    fn set_party(&mut self, id: MemberId, party: Party) -> Result<Change, Refusal> {
        self.check_room_for(id, &party)?;
        let changes = |it: &&mut MemberRecord| it.id == id && it.party != party;
        let Some(member) = self.record.members.iter_mut().find(changes) else {
            return Ok(Change::None);
        };
        member.party = party;
        Ok(Change::Whole(Vec::new()))
    }

    /// Checks that the party's seats fit in the room. Only the host may have no seat.
    fn check_room_for(&self, id: MemberId, party: &Party) -> Result<(), Refusal> {
        let others = self.record.members.iter().filter(|it| it.id != id);
        let taken: usize = others.map(|it| it.party.seats.len()).sum();
        match party.seats.len() {
            0 if id != MemberId::HOST => Err(Refusal::BadMessage),
            seats if taken + seats > MAX_SEATS => Err(Refusal::Full),
            _ => Ok(()),
        }
    }

    fn told(&self) -> u64 {
        self.record.recent.last().map_or(0, |event| event.number)
    }

    fn session_of(&self, game: SavedGame) -> Session {
        Session::new(game, self.told(), self.seats_without_people())
    }

    fn may_ask(&self, from: MemberId, request: Request) -> bool {
        self.record.owners.get(request.seat) == Some(&from)
            || (from == MemberId::HOST && request.action == Action::PlayOn)
    }

    fn act(&mut self, request: Request) -> Result<Change, Refusal> {
        let events = self.session.as_mut().and_then(|session| session.act(request).ok());
        Ok(self.step(events.ok_or(Refusal::NotAllowed)?))
    }

    /// Starts a game. The first turn moves on by one seat with each game.
    fn start(&mut self) -> Result<Change, Refusal> {
        let (setup, RoomRecord { members, games, .. }) = (self.next_setup(), &self.record);
        let seated =
            |it: &MemberRecord| Vec::from_iter(it.party.seated_at(setup).map(|seat| (it.id, seat)));
        let mut seats = told_apart(members.iter().flat_map(seated));
        let first = games.checked_rem(seats.len()).ok_or(Refusal::Unplayable)?;
        seats.rotate_left(first);
        let (owners, seats) = seats.into_iter().unzip();
        let game = setup.start(seats, Dice::new(random_number()));
        let game = game.map_err(|_| Refusal::Unplayable)?;
        if let Some(setup) = self.record.next_setup.take() {
            self.record.setup = setup;
        }
        self.record.setup.board.take_if(|board| board.is_shuffled());
        self.record.owners = owners;
        self.record.games += 1;
        let mut session = self.session_of(game);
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
        if session.state.game.moves().len() > MOST_MOVES {
            return Change::Closed;
        }
        // The win reveals the seed, and whoever arrives after it is told the next: so change dice.
        if events.iter().any(|event| matches!(event.news, News::Won { .. } | News::PlayingOn)) {
            session.change_dice();
        }
        Change::Game(GameUpdate { events, hidden: session.hidden() })
    }

    fn set_stand_in(&mut self, id: MemberId, has_stand_in: bool) -> Change {
        let changes = |it: &&mut MemberRecord| it.id == id && it.has_stand_in != has_stand_in;
        let Some(member) = self.record.members.iter_mut().find(changes) else {
            return Change::None;
        };
        member.has_stand_in = has_stand_in;
        self.reseat()
    }

    fn remove(&mut self, id: MemberId) -> Change {
        if !self.has_member(id) {
            return Change::None;
        }
        self.record.members.retain(|it| it.id != id);
        self.reseat()
    }

    fn reseat(&mut self) -> Change {
        let seats = self.seats_without_people();
        let events = self.session.as_mut().map(|it| it.stand_in_for(seats)).unwrap_or_default();
        self.remember(&events);
        Change::Whole(events)
    }

    fn seats_without_people(&self) -> Vec<usize> {
        let RoomRecord { owners, members, .. } = &self.record;
        let plays = |id: MemberId| members.iter().any(|it| it.id == id && !it.has_stand_in);
        (0..owners.len()).filter(|&seat| !plays(owners[seat])).collect()
    }

    fn remember(&mut self, events: &[Event]) {
        let recent = &mut self.record.recent;
        recent.extend_from_slice(&events[events.len().saturating_sub(RECENT_EVENTS)..]);
        recent.drain(..recent.len().saturating_sub(RECENT_EVENTS));
    }
}
