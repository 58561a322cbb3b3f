//! What a device and a server say to each other: one JSON value to a text message.
//!
//! A device sends a [`Greeting`] and then [`ClientMessage`]s, and hears [`ServerMessage`]s.

use std::time::Duration;

use platform::random_number;
use rules::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};
use session::{Event, GameSetup, Request};
use text::{Phrase, phrase};

use super::link::RoomCode;
use super::party::{Party, told_apart};

/// The protocol's version. None may change the greeting's `protocol` or [`Refusal::Protocol`].
pub(crate) const PROTOCOL: u32 = 2;
/// The most bytes in a message to the server. A set-up with its own questions is the longest.
pub(crate) const LONGEST_MESSAGE: usize = 256_000;
/// The bytes allowed for the rest of a greeting that holds a set-up.
const BESIDE_A_SETUP: usize = 4000;
pub(crate) const BETWEEN_PINGS: Duration = Duration::from_secs(8);
/// After this long without a message, either end takes the other to be gone.
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// How long an unfinished game is kept after its last move, while nobody is in its room.
pub(crate) const GAMES_ARE_KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

/// Proves that a device is the one that took its seats. The device makes it up, so that a
/// greeting which is sent twice seats it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u32; 4]);

impl Secret {
    pub fn random() -> Self {
        Self([(); 4].map(|()| random_number() as u32))
    }
}

/// The id of a device that has been let in. Within a room no id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub struct MemberId(pub(crate) u64);

impl MemberId {
    pub const HOST: Self = Self(0);
}

/// The first message on a connection.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub protocol: u32,
    pub secret: Secret,
    #[serde(rename = "wish")]
    pub join: JoinRequest,
    /// The number of the last event heard, from a device that has been in the room already.
    pub seen: Option<u64>,
}

/// The room that a device wants to be in, and as what.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JoinRequest {
    Open {
        #[serde(rename = "table")]
        setup: Box<GameSetup>,
        party: Party,
    },
    /// Takes seats in a room. A device that the room knows keeps the seats that it has.
    Join {
        code: RoomCode,
        party: Party,
    },
    /// Goes back to seats already taken. Unlike `Join`, this does not undo a removal.
    Return {
        code: RoomCode,
    },
    Watch {
        code: RoomCode,
    },
}

/// What a device sends once it has been welcomed. Sending one again does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientMessage {
    Act(Request),
    /// Starts the first game, or another, even in the middle of one.
    Start {
        seen: u64,
    },
    /// The computer plays for an absent guest until they return.
    StandIn(MemberId),
    /// Removes a guest, and the computer finishes their game. A guest may remove themselves.
    Remove(MemberId),
    Close,
    /// Like `ChangeParty`, this applies from the next game.
    #[serde(rename = "set-table")]
    ChangeSetup(Box<GameSetup>),
    #[serde(rename = "set-party")]
    ChangeParty(Party),
    React(Reaction),
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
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

/// What a host tells a device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ServerMessage {
    /// The device has been let in. `you` is `None` for one that only watches.
    Welcome {
        code: RoomCode,
        you: Option<MemberId>,
    },
    /// Who is in the room. It comes before the events that need it.
    #[serde(rename = "company")]
    Roster(Roster),
    /// The next game's set-up, without its questions.
    #[serde(rename = "table")]
    Setup(Box<GameSetup>),
    Events(Vec<Event>),
    Reacted(MemberId, Reaction),
    /// A client message was declined and changed nothing. The connection stays open.
    Declined(Refusal),
    /// The server is ending the connection.
    Refused(Refusal),
}

/// Who is in a room, and at what board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The devices in the room, the host first.
    pub members: Vec<Member>,
    /// The device of each seat in the latest game. The computer that joins a lone player has none.
    pub owners: Vec<MemberId>,
    pub board: String,
    pub theme: Option<String>,
}

/// A device in a room, with its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub party: Party,
    pub is_present: bool,
}

impl Roster {
    /// The next game's seats, with the names and counters that it will give them.
    pub fn seats(&self) -> Vec<(MemberId, Seat)> {
        let members = self.members.iter();
        told_apart(members.flat_map(|it| it.party.seats.iter().map(|seat| (it.id, seat.clone()))))
    }

    /// A device's first player, by whose name the device is shown.
    pub fn first_seat_of(&self, member: MemberId) -> Option<Seat> {
        self.seats().into_iter().find_map(|(id, seat)| (id == member).then_some(seat))
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|it| it.id == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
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

pub(crate) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every key is text or a number")
}

/// Checks a set-up as a server would.
pub fn check_setup(setup: &GameSetup) -> Result<(), Refusal> {
    if encode(setup).len() > LONGEST_MESSAGE - BESIDE_A_SETUP {
        return Err(Refusal::TooLarge);
    }
    setup.can_be_shared().then_some(()).ok_or(Refusal::Unplayable)
}

impl Greeting {
    /// Reads the version first, since the rest may mean something else in another version.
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

pub(crate) fn decode<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|_| Refusal::BadMessage)
}
