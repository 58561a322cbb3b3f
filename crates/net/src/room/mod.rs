//! One room: who is in it, what each may do, and its game. It has no socket, disk or clock.

mod catching_up;
mod door;
mod members;

use odds::beginners_choice;
use platform::random_number;
use rules::{Cell, Dice, fill_seats};
use serde::{Deserialize, Serialize};
use session::{Action, Event, GameSetup, Hidden, News, OutOfStep, Request, Session};
use store::SavedGame;

use self::catching_up::GameResult;
use self::door::Door;
use self::members::MemberRecord;
pub(crate) use self::members::Standing;
use crate::party::{Party, told_apart};
use crate::protocol::{ClientMessage, Refusal, Secret};
use crate::roster::MemberId;

/// A longer game closes its room, to bound memory and disk. Nobody would sit through so many.
const MOST_MOVES: usize = 5000;
/// Above this, computers choose simply: the best play takes seconds and 20 MB on the largest board.
const MOST_CELLS_TO_THINK_OVER: Cell = 150;

pub(crate) struct Room {
    record: RoomRecord,
    session: Option<Session>,
    /// The host, or whoever acts for them. The server sets it, since it follows from who is there.
    pub in_charge: MemberId,
}

/// All of a room but its game, as it is stored.
#[derive(Clone, Default, Serialize, Deserialize)]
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
    /// The name that each of the latest game's seats has at its own device.
    #[serde(default)]
    typed_names: Vec<String>,
    recent: Vec<Event>,
    #[serde(default)]
    door: Door,
    /// The device that opened the room, while another has its seats.
    first_host: Option<Secret>,
    #[serde(default)]
    results: Vec<GameResult>,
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
    events: Vec<Event>,
    hidden: Hidden,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<GameResult>,
}

/// What must be stored before anybody is told.
pub(crate) enum Change {
    None,
    Game(Box<GameUpdate>),
    /// More than the game has changed.
    Whole,
    Closed,
}

impl Room {
    pub fn open(secret: Secret, setup: GameSetup, party: Party) -> Result<Self, Refusal> {
        if !setup.can_be_shared() {
            return Err(Refusal::Unplayable);
        }
        let members = vec![MemberRecord::new(MemberId::HOST, secret, party)];
        Ok(Self::of(RoomRecord { setup, members, admitted: 1, ..RoomRecord::default() }))
    }

    fn of(record: RoomRecord) -> Self {
        Self { record, session: None, in_charge: MemberId::HOST }
    }

    pub fn record(&self) -> StoredRoom {
        let game = self.session.as_ref().map(|session| session.state.clone());
        StoredRoom { record: self.record.clone(), game }
    }

    pub fn restore(
        StoredRoom { record, game }: StoredRoom,
        steps: Vec<GameUpdate>,
    ) -> Result<Self, OutOfStep> {
        let mut room = Self::of(record);
        let Some(mut game) = game else { return steps.is_empty().then_some(room).ok_or(OutOfStep) };
        game.question_file = room.record.setup.question_file.clone();
        let mut session = room.session_of(game);
        steps.iter().for_each(|step| room.remember_result(&step.result));
        let (events, hidden): (Vec<_>, Vec<_>) =
            steps.into_iter().map(|step| (step.events, step.hidden)).unzip();
        if let Some(hidden) = hidden.into_iter().last() {
            let events = events.concat();
            session.repeat(&events, hidden)?;
            room.remember(&events);
        }
        Ok(Self { session: Some(session), ..room })
    }

    pub fn door(&mut self) -> &mut Door {
        &mut self.record.door
    }

    /// Does what a member asks. Whoever acts for the host can neither close the room, change its
    /// set-up nor remove the host, so it is as they left it when they return.
    pub fn handle(
        &mut self,
        from: MemberId,
        sent: ClientMessage,
        present: &[MemberId],
    ) -> Result<Change, Refusal> {
        let (is_host, is_in_charge) = (from == MemberId::HOST, from == self.in_charge);
        match sent {
            // The session judges whether this is late, since the game may have gone on meanwhile.
            ClientMessage::Act(request @ Request { action: Action::End, .. }) => match is_in_charge
            {
                true => self.act(request).or(Ok(Change::None)),
                false => Err(Refusal::NotAllowed),
            },
            ClientMessage::Act(Request { seen, .. }) | ClientMessage::Start { seen }
                if seen != self.told() =>
            {
                Ok(Change::None)
            }
            ClientMessage::Act(request) if self.may_ask(from, request) => self.act(request),
            ClientMessage::Start { .. } if is_in_charge => self.start(),
            ClientMessage::StandIn(id)
                if self.roster(present).may_ask_for_stand_in(from) && !present.contains(&id) =>
            {
                Ok(self.set_stand_in(id, true))
            }
            ClientMessage::Remove(id) if id != MemberId::HOST && (is_in_charge || id == from) => {
                Ok(self.remove(id, id != from))
            }
            ClientMessage::SetDoor { is_closed } if is_in_charge => {
                self.door().is_closed = is_closed;
                Ok(Change::Whole)
            }
            ClientMessage::Close if is_host => Ok(Change::Closed),
            ClientMessage::ChangeSetup(setup) if is_host => self.set_setup(*setup),
            ClientMessage::ChangeParty(party) => self.set_party(from, party),
            ClientMessage::Wish(seat, wishes) => {
                // One that comes after its game does no harm.
                let is_theirs = self.record.owners.get(seat) == Some(&from);
                let own = self.session.as_mut().and_then(|it| it.wishes.get_mut(seat));
                if let Some(own) = own.filter(|_| is_theirs && wishes.is_within_limits()) {
                    *own = wishes;
                }
                Ok(Change::None)
            }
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
        Ok(Change::Whole)
    }

    fn session_of(&self, game: SavedGame) -> Session {
        Session::new(game, self.told(), self.seats_without_people())
    }

    fn may_ask(&self, from: MemberId, request: Request) -> bool {
        self.record.owners.get(request.seat) == Some(&from)
            || (from == self.in_charge && request.action == Action::PlayOn)
    }

    fn act(&mut self, request: Request) -> Result<Change, Refusal> {
        let events = self.session.as_mut().and_then(|session| session.act(request).ok());
        Ok(self.step(events.ok_or(Refusal::NotAllowed)?))
    }

    /// Starts a game. The first turn moves on by one seat with each game.
    fn start(&mut self) -> Result<Change, Refusal> {
        let (setup, RoomRecord { members, games, .. }) = (self.next_setup(), &self.record);
        let seated = |member: &MemberRecord| {
            let alone = fill_seats(member.party.seats.clone());
            let owners = alone.iter().map(|seat| (member.id, seat.name().to_owned()));
            Vec::from_iter(owners.zip(member.party.seated_at(setup)))
        };
        let mut seats = told_apart(members.iter().flat_map(seated));
        let first = games.checked_rem(seats.len()).ok_or(Refusal::Unplayable)?;
        seats.rotate_left(first);
        let (owners, seats): (Vec<_>, _) = seats.into_iter().unzip();
        let game = setup.start(seats, Dice::new(random_number()));
        let game = game.map_err(|_| Refusal::Unplayable)?;
        if let Some(setup) = self.record.next_setup.take() {
            self.record.setup = setup;
        }
        self.record.setup.board.take_if(|board| board.is_shuffled());
        (self.record.owners, self.record.typed_names) = owners.into_iter().unzip();
        self.record.games += 1;
        self.record.members.iter_mut().for_each(|it| it.has_sat_out = it.has_stand_in);
        let mut session = self.session_of(game);
        let events = session.open();
        self.session = Some(session);
        self.remember(&events);
        Ok(Change::Whole)
    }

    fn step(&mut self, events: Vec<Event>) -> Change {
        let has_winner = self.session.as_ref().is_some_and(|it| it.state.game.winner().is_some());
        let is_decided = events.iter().any(|event| match event.news {
            News::Won { .. } | News::DayEnded { .. } => true,
            // A game that was being played on has had its result.
            News::Ended => !has_winner,
            _ => false,
        });
        let result = is_decided.then(|| self.result()).flatten();
        self.remember(&events);
        self.remember_result(&result);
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
        Change::Game(GameUpdate { events, hidden: session.hidden(), result }.into())
    }
}

/// Adds to a list, and drops its oldest items beyond `most`.
pub(crate) fn keep_last<T: Clone>(most: usize, list: &mut Vec<T>, more: &[T]) {
    list.extend_from_slice(more);
    list.drain(..list.len().saturating_sub(most));
}
