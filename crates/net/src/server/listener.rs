//! One connection in a room or a class, and what it has been told.

use axum::extract::ws::Utf8Bytes;
use session::GameSetup;
use tokio::sync::mpsc::Sender;

use super::limits::Allowance;
use crate::link::RoomCode;
use crate::party::Party;
use crate::protocol::{Secret, ServerMessage, encode};
use crate::room::{Room, Standing};
use crate::roster::{MemberId, Roster, Visitor, VisitorId};

/// Dropping it ends the connection, once its queue has been sent. The methods that send give
/// `false` if that queue is full: the device is then cut off, and catches up on reconnecting.
pub(super) struct Listener {
    pub id: VisitorId,
    pub secret: Secret,
    /// The players that a visitor wants seats for.
    pub party: Party,
    /// The absent member whose seats those are.
    pub asks_for: Option<MemberId>,
    pub reactions: Allowance,
    /// The standing that it has been told of.
    pub standing: Option<Standing>,
    /// Tells it apart among the visitors.
    pub number: usize,
    /// The number of the last event, and of the last won game, that it has been sent.
    seen: Option<u64>,
    results_told: usize,
    /// The number of the game whose answers it has been sent, and how many those were.
    answers_told: Option<(usize, usize)>,
    post: Sender<Utf8Bytes>,
}

impl Listener {
    pub fn new(id: VisitorId, secret: Secret, seen: Option<u64>, post: Sender<Utf8Bytes>) -> Self {
        Self {
            id,
            secret,
            party: Party::default(),
            asks_for: None,
            reactions: Allowance::default(),
            standing: None,
            number: 0,
            seen,
            results_told: 0,
            answers_told: None,
            post,
        }
    }

    pub fn member(&self) -> Option<MemberId> {
        self.standing?.member()
    }

    /// Whether the device was here before a break, and so has what is sent only once.
    pub fn is_returning(&self) -> bool {
        self.seen.is_some()
    }

    pub fn is_inside(&self) -> bool {
        self.standing.is_some_and(|it| it != Standing::AtTheDoor)
    }

    pub fn send(&self, message: &ServerMessage) -> bool {
        self.post.try_send(encode(message).into()).is_ok()
    }

    pub fn as_visitor(&self, standing: Standing) -> Option<Visitor> {
        standing.member().is_none().then(|| Visitor {
            id: self.id,
            number: self.number,
            party: self.party.clone(),
            is_at_the_door: standing == Standing::AtTheDoor,
            asks_for: self.asks_for,
        })
    }

    /// Tells the device where it stands and, if that is inside, all that it has yet to hear.
    pub fn update(&mut self, now: Standing, code: &RoomCode, room: &Room, all: &Roster) -> bool {
        let (was_inside, you) = (self.is_inside(), now.member());
        let is_new = self.standing.replace(now) != Some(now);
        if now == Standing::AtTheDoor {
            return !is_new || self.send(&ServerMessage::Wait);
        }
        let mut roster = all.clone();
        if you != Some(roster.in_charge) {
            roster.visitors.clear();
        }
        if is_new {
            (self.results_told, self.answers_told) = (0, None);
            // A watcher who is given a seat in this game begins it again, as a player.
            self.seen.take_if(|_| was_inside && you.is_some_and(|it| all.owners.contains(&it)));
        }
        (!is_new || self.send(&ServerMessage::Welcome { code: code.clone(), you }))
            && self.send(&ServerMessage::Roster(roster))
            && (was_inside || self.send(&setup_of(room)))
            && self.catch_up(room, false)
    }

    /// Sends the results, the answers and the events that it has not had.
    pub fn catch_up(&mut self, room: &Room, is_live: bool) -> bool {
        let you = self.member();
        let results =
            you.map(|it| room.results_for(it, &mut self.results_told)).unwrap_or_default();
        let answers = you.and_then(|it| room.answers_for(it, &mut self.answers_told));
        let events = room.events_for(you, self.seen.replace(room.told()), is_live);
        (results.is_empty() || self.send(&ServerMessage::Results(results)))
            && answers.is_none_or(|given| self.send(&ServerMessage::Answers(given)))
            && (events.is_empty() || self.send(&ServerMessage::Events(events)))
    }
}

pub(super) fn setup_of(room: &Room) -> ServerMessage {
    ServerMessage::Setup(GameSetup { question_file: None, ..room.next_setup().clone() }.into())
}
