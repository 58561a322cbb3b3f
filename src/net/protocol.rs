//! What a device and a server say to each other: one JSON value to a text message.
//!
//! A device sends a [`Greeting`] and then [`Order`]s, and hears [`Note`]s.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::link::RoomCode;
use super::table::{Party, Table, told_apart};
use crate::platform::random_number;
use crate::rules::{MAX_SEATS, Seat};
use crate::session::{Event, Request};
use crate::text::{Phrase, phrase};

/// Every version keeps the greeting's `protocol`, and [`Refusal::Protocol`], as they are.
pub(super) const PROTOCOL: u32 = 2;
/// In bytes, to the server. A table with its own questions is the longest.
pub(super) const LONGEST_MESSAGE: usize = 256_000;
/// In bytes, of the rest of a greeting.
const BESIDE_A_TABLE: usize = 4000;
pub(super) const BETWEEN_PINGS: Duration = Duration::from_secs(8);
/// After this either end takes the other to be gone.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// After its last move, while nobody is in its room.
pub(super) const GAMES_ARE_KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

/// Proves that a device is the one that took its seats. The device makes it up, so that a
/// greeting which is sent twice seats it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret([u32; 4]);

impl Secret {
    pub fn random() -> Self {
        Self([(); 4].map(|()| random_number() as u32))
    }
}

/// A device that has been let in. Within a room no number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct MemberId(pub(super) u64);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Greeting {
    pub protocol: u32,
    pub secret: Secret,
    pub wish: Wish,
    /// The number of the last event heard, from a device that has been in the room already.
    pub seen: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wish {
    Open {
        table: Box<Table>,
        party: Party,
    },
    /// A device that the room knows keeps the seats that it has.
    Join {
        code: RoomCode,
        party: Party,
    },
    /// Unlike joining, this does not undo a removal.
    Return {
        code: RoomCode,
    },
    Watch {
        code: RoomCode,
    },
}

/// Sending one again does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Order {
    Act(Request),
    /// The first game, or another, even in the middle of one.
    Start {
        seen: u64,
    },
    /// The computer plays for an absent guest until they return.
    StandIn(MemberId),
    /// The computer ends any game of theirs. A guest may remove themselves.
    Remove(MemberId),
    Close,
    /// This and the next are for the games to come.
    SetTable(Box<Table>),
    SetParty(Party),
    React(Reaction),
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reaction {
    Hello,
    WellDone,
    UhOh,
    HaHa,
}

impl Reaction {
    pub const ALL: [Self; 4] = [Self::Hello, Self::WellDone, Self::UhOh, Self::HaHa];

    pub fn words(self) -> Phrase {
        match self {
            Self::Hello => phrase!("react-hello"),
            Self::WellDone => phrase!("react-well-done"),
            Self::UhOh => phrase!("react-uh-oh"),
            Self::HaHa => phrase!("react-ha-ha"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Note {
    /// Somebody who watches is no member.
    Welcome {
        code: RoomCode,
        you: Option<MemberId>,
    },
    /// It comes before the events that need it.
    Company(Company),
    /// The next game's, without its questions.
    Table(Box<Table>),
    Events(Vec<Event>),
    Reacted(MemberId, Reaction),
    /// An order changed nothing.
    Declined(Refusal),
    /// The connection ends.
    Refused(Refusal),
}

/// Who is in a room, and at what board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Company {
    /// The host first.
    pub members: Vec<Attendance>,
    /// Whose each seat of the latest game is. The computer that joins a lone player is nobody's.
    pub owners: Vec<MemberId>,
    pub board: String,
    pub theme: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attendance {
    pub id: MemberId,
    pub party: Party,
    pub is_present: bool,
}

impl Company {
    /// The next game's seats, with the names and counters that it will give them.
    pub fn seats(&self) -> Vec<(MemberId, Seat)> {
        let members = self.members.iter();
        told_apart(members.flat_map(|it| it.party.seats.iter().map(|seat| (it.id, seat.clone()))))
    }

    /// The player who stands for a device.
    pub fn first_seat_of(&self, member: MemberId) -> Option<Seat> {
        self.seats().into_iter().find_map(|(id, seat)| (id == member).then_some(seat))
    }

    pub fn member(&self, id: MemberId) -> Option<&Attendance> {
        self.members.iter().find(|it| it.id == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    Protocol { server: u32 },
    BadMessage,
    TooLarge,
    TooFast,
    TooManyRooms,
    TooManyConnections,
    CannotStore,
    NoSuchRoom,
    Full,
    Removed,
    Closed,
    Unplayable,
    NotAllowed,
}

impl Refusal {
    /// Whether the same greeting may do better in a while.
    pub fn will_pass(self) -> bool {
        matches!(self, Self::TooFast | Self::TooManyConnections | Self::CannotStore)
    }
}

impl From<&Refusal> for Phrase {
    fn from(refusal: &Refusal) -> Self {
        match *refusal {
            Refusal::Protocol { server } if server > PROTOCOL => phrase!("room-update-game"),
            Refusal::Protocol { .. } => phrase!("room-update-server"),
            Refusal::BadMessage => phrase!("room-bad-message"),
            Refusal::TooLarge => phrase!("room-too-large", most = LONGEST_MESSAGE / 1000),
            Refusal::TooFast => phrase!("room-too-fast"),
            Refusal::TooManyRooms => phrase!("room-too-many-rooms"),
            Refusal::TooManyConnections => phrase!("room-too-many-connections"),
            Refusal::CannotStore => phrase!("room-cannot-store"),
            Refusal::NoSuchRoom => phrase!("room-unknown"),
            Refusal::Full => phrase!("room-full", most = MAX_SEATS),
            Refusal::Removed => phrase!("room-removed"),
            Refusal::Closed => phrase!("room-closed"),
            Refusal::Unplayable => phrase!("room-unplayable"),
            Refusal::NotAllowed => phrase!("room-not-allowed"),
        }
    }
}

pub(super) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every key is text or a number")
}

impl Table {
    /// What a server would say to it.
    pub fn check(&self) -> Result<(), Refusal> {
        if encode(self).len() > LONGEST_MESSAGE - BESIDE_A_TABLE {
            return Err(Refusal::TooLarge);
        }
        self.is_sound().then_some(()).ok_or(Refusal::Unplayable)
    }
}

impl Greeting {
    /// The version is read first, since the rest may mean something else in another.
    pub fn decode(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Version {
            protocol: u32,
        }
        match serde_json::from_str(text) {
            Ok(Version { protocol: PROTOCOL }) => decode(text),
            Ok(_) => Err(Refusal::Protocol { server: PROTOCOL }),
            Err(_) => Err(Refusal::BadMessage),
        }
    }
}

pub(super) fn decode<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|_| Refusal::BadMessage)
}
