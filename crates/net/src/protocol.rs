//! What a device and a server say to each other: one JSON value to a text message.
//!
//! A device sends a [`Greeting`] and then [`ClientMessage`]s, and hears [`ServerMessage`]s.

use std::time::Duration;

use platform::random_number;
use rules::{MAX_NAME_LENGTH, MAX_SEATS, Wishes};
use serde::{Deserialize, Serialize};
use session::{Event, GameSetup, Request};
use store::{FinishedGame, GameAnswers};
use text::{Phrase, phrase};

use super::class::{ClassNews, ClassRequest, MOST_CHILDREN, MOST_DEVICES};
use super::link::RoomCode;
use super::party::Party;
use super::roster::{MemberId, Roster, VisitorId};

/// The protocol's version. None may change the greeting's `protocol` or [`Refusal::Protocol`].
pub(crate) const PROTOCOL: u32 = 4;
/// The most bytes in a message to the server. A set-up with its own questions is the longest.
pub(crate) const LONGEST_MESSAGE: usize = 256_000;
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

/// The first message on a connection.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub protocol: u32,
    pub secret: Secret,
    pub join: JoinRequest,
    /// The number of the last event heard, from a device that has been in the room already.
    pub seen: Option<u64>,
}

/// The room that a device wants to be in, and as what.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JoinRequest {
    Open {
        setup: Box<GameSetup>,
        party: Party,
    },
    /// Opens a class with this lesson, as its teacher.
    Teach(Box<GameSetup>),
    /// Enters a room, and asks for a seat for each of the party. A member keeps those that it has.
    /// If the code is a class's, the party is passed over.
    Join {
        code: RoomCode,
        party: Party,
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
    /// The computer plays for an absent member until they return.
    StandIn(MemberId),
    /// Removes a guest and closes the door, and the computer finishes their game. A guest who
    /// removes themselves only leaves.
    Remove(MemberId),
    /// Moves an absent member's seats to a visitor's device.
    GiveSeat(MemberId, VisitorId),
    LetIn(VisitorId),
    /// Removes a visitor, and closes the door.
    SendAway(VisitorId),
    SetDoor {
        is_closed: bool,
    },
    Close,
    /// Applies from the next game.
    ChangeSetup(Box<GameSetup>),
    /// Applies from the next game. From a visitor it asks for seats: an absent member's if it has
    /// the name of one of their players, and otherwise new ones.
    ChangeParty(Party),
    React(Reaction),
    Class(ClassRequest),
    /// The questions that this device wants for one of its seats.
    Wish(usize, Wishes),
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
    /// The door is closed, and the host has been asked to let this device in.
    Wait,
    /// The device has been let in, or has become a member. `you` is `None` for a visitor.
    Welcome {
        code: RoomCode,
        you: Option<MemberId>,
    },
    /// Who is in the room. It comes before the events that need it.
    Roster(Roster),
    /// The next game's set-up, without its questions.
    Setup(Box<GameSetup>),
    /// Finished games that this member has played in, for its history. It may have some already.
    Results(Vec<FinishedGame>),
    /// All that this member's players have answered in the latest game. It comes as that begins,
    /// and before the event of each answer.
    Answers(GameAnswers),
    Events(Vec<Event>),
    /// The computer has been playing for this member, and now stops.
    StoodIn,
    Reacted(MemberId, Reaction),
    Class(ClassNews),
    /// A client message was declined and changed nothing. The connection stays open.
    Declined(Refusal),
    /// The server is ending the connection.
    Refused(Refusal),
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
    Damaged,
    NoSuchRoom,
    NotYourServer,
    Full,
    SeatInUse,
    Removed,
    SeatMoved,
    OpenedElsewhere,
    Closed,
    Unplayable,
    NotAllowed,
    NoSuchNumber,
    TooManyNumbers,
    DoorClosed,
    ClassFull,
    ClassFinished,
    RemovedFromClass,
    NoQuestions,
    BadName,
    NameTaken,
}

impl Refusal {
    /// Whether the same greeting may do better in a while.
    pub fn will_pass(self) -> bool {
        matches!(self, Self::TooFast | Self::TooManyConnections | Self::CannotStore | Self::Damaged)
    }

    /// Whether a device that gets it has no place in the class, and needs no ticket for it.
    pub(crate) fn shuts_out_of_a_class(self) -> bool {
        use Refusal::{ClassFinished, DoorClosed, NoSuchNumber, RemovedFromClass, TooManyNumbers};
        matches!(
            self,
            NoSuchNumber | TooManyNumbers | DoorClosed | ClassFinished | RemovedFromClass
        )
    }

    /// Whether it answers a request for seats.
    pub fn denies_a_seat(self) -> bool {
        matches!(self, Self::Full | Self::SeatInUse | Self::ClassFull | Self::ClassFinished)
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
            Refusal::Damaged => phrase!("room-damaged"),
            Refusal::NotYourServer => phrase!("room-not-your-server"),
            Refusal::SeatInUse => phrase!("room-seat-in-use"),
            Refusal::SeatMoved => phrase!("room-seat-moved"),
            Refusal::OpenedElsewhere => phrase!("room-opened-elsewhere"),
            Refusal::NoSuchRoom => phrase!("room-unknown"),
            Refusal::Full => phrase!("room-full", most = MAX_SEATS),
            Refusal::Removed => phrase!("room-removed"),
            Refusal::Closed => phrase!("room-closed"),
            Refusal::Unplayable => phrase!("room-unplayable"),
            Refusal::NotAllowed => phrase!("room-not-allowed"),
            Refusal::NoSuchNumber => phrase!("class-no-such-number"),
            Refusal::TooManyNumbers => phrase!("class-too-many-numbers"),
            Refusal::DoorClosed => phrase!("class-door-closed"),
            Refusal::ClassFull => {
                phrase!("class-full", devices = MOST_DEVICES, children = MOST_CHILDREN)
            }
            Refusal::ClassFinished => phrase!("class-finished"),
            Refusal::RemovedFromClass => phrase!("class-removed"),
            Refusal::NoQuestions => phrase!("class-no-questions"),
            Refusal::BadName => phrase!("class-bad-name", most = MAX_NAME_LENGTH),
            Refusal::NameTaken => phrase!("class-name-taken"),
        }
    }
}

pub(crate) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every key is text or a number")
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

/// What one of this crate's files holds, with the version of its format.
#[derive(Serialize, Deserialize)]
pub(crate) struct Versioned<T> {
    pub version: u64,
    #[serde(flatten)]
    pub contents: T,
}
