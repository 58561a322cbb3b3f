//! Who is in a room: members, which are devices with seats and the host's, and visitors.

use rules::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};
use store::SavedGame;
use text::{Phrase, comma_list, phrase, shown_name};

use crate::party::{Party, told_apart};
use crate::protocol::ClientMessage;

/// A member's id. It goes with the seats to another device, and no id is used twice in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub(crate) u64);

impl MemberId {
    pub const HOST: Self = Self(0);
}

/// The id of one connection, by which the host answers a visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VisitorId(pub(crate) u64);

/// Who is in a room, and at what board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The host first.
    pub members: Vec<Member>,
    /// The host or, while they are away, the member who acts for them.
    pub in_charge: MemberId,
    /// Only the member in charge is told of them.
    pub visitors: Vec<Visitor>,
    /// Whether a device that the room does not know must wait to be let in.
    pub is_door_closed: bool,
    /// The member of each seat in the latest game. The computer that joins a lone player has none.
    pub owners: Vec<MemberId>,
    pub board: String,
    pub theme: Option<String>,
    /// The number of the latest event. Until a device has that, `owners` may be of a later game.
    pub told: u64,
}

/// A device in a room, with its players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub party: Party,
    pub is_present: bool,
    pub has_stand_in: bool,
}

/// A device with no seat, which watches or waits at the door.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub id: VisitorId,
    /// Counts from 1, to tell apart those who have given no name.
    pub number: usize,
    /// Who it says it is, if it has asked for seats.
    pub party: Party,
    pub is_at_the_door: bool,
    /// The absent member whose seats it asks for.
    pub asks_for: Option<MemberId>,
}

impl Roster {
    /// For a game that is played on one device, which has every seat and is in charge.
    pub(crate) fn of_one_device(id: MemberId, party: Party, saved: &SavedGame) -> Self {
        Self {
            members: vec![Member { id, party, is_present: true, has_stand_in: false }],
            in_charge: id,
            owners: vec![id; saved.game.seats().len()],
            board: saved.board.name.clone(),
            theme: saved.board.theme.clone(),
            ..Self::default()
        }
    }

    /// The next game's seats, with the names and counters that it will give them.
    pub fn seats(&self) -> Vec<(MemberId, Seat)> {
        let members = self.members.iter();
        told_apart(members.flat_map(|it| it.party.seats.iter().map(|seat| (it.id, seat.clone()))))
    }

    pub fn seats_of(&self, member: MemberId) -> Vec<Seat> {
        self.seats().into_iter().filter_map(|(id, seat)| (id == member).then_some(seat)).collect()
    }

    /// A member's first player, by whose name it is shown.
    pub fn first_seat_of(&self, member: MemberId) -> Option<Seat> {
        self.seats_of(member).into_iter().next()
    }

    pub fn names_of(&self, member: MemberId) -> Phrase {
        comma_list(self.seats_of(member).iter().map(|seat| shown_name(seat.name())))
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|it| it.id == id)
    }

    pub fn has_a_free_seat(&self) -> bool {
        self.seats().len() < MAX_SEATS
    }

    /// The members whose seats could be given to another device.
    pub fn absent(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|it| !it.is_present && !it.party.seats.is_empty())
    }

    /// What the host can do for a visitor: give it the seats that it asks for, let it in, or else
    /// give it the first that are free to be given.
    pub fn welcome_for(&self, visitor: &Visitor) -> Option<ClientMessage> {
        Some(match visitor.asks_for {
            Some(member) => ClientMessage::GiveSeat(member, visitor.id),
            None if visitor.is_at_the_door => ClientMessage::LetIn(visitor.id),
            None => ClientMessage::GiveSeat(self.absent().next()?.id, visitor.id),
        })
    }

    /// Whether the computer plays this seat of the latest game in place of its member.
    pub fn has_stand_in(&self, seat: usize) -> bool {
        self.owners.get(seat).is_some_and(|&id| self.member(id).is_none_or(|it| it.has_stand_in))
    }

    /// Whether a member may ask for a stand-in. Once the host has been away a while, any may.
    pub fn may_ask_for_stand_in(&self, member: MemberId) -> bool {
        member == MemberId::HOST || self.in_charge != MemberId::HOST
    }
}

impl Visitor {
    pub fn name(&self) -> Phrase {
        match self.party.seats.iter().find(|seat| !seat.name().is_empty()) {
            Some(seat) => shown_name(seat.name()),
            None => phrase!("visitor-unnamed", number = self.number),
        }
    }

    /// Whether it waits for an answer from the host.
    pub fn is_asking(&self) -> bool {
        self.is_at_the_door || self.asks_for.is_some()
    }

    /// Who it is and what it wants, for the host.
    pub fn words(&self) -> Phrase {
        let name = self.name();
        match self.asks_for {
            Some(_) => phrase!("visitor-asks-for-seat", name = name),
            None if self.is_at_the_door => phrase!("visitor-at-the-door", name = name),
            None => phrase!("visitor-watching", name = name),
        }
    }
}
