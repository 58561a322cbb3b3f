//! What a class's teacher, its pupils' devices and their server say to each other.

use rules::{Counter, Reply, player_key};
use serde::{Deserialize, Serialize};
use session::GameSetup;

use crate::link::RoomCode;
use crate::party::Party;

pub const MOST_DEVICES: usize = 60;
pub const MOST_CHILDREN: usize = 120;
/// The most bytes that are reported of a question, or of one of its answers.
const LONGEST_TEXT: usize = 600;

/// A child's place in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChildId(pub(crate) usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Child {
    pub id: ChildId,
    /// No two children in a class have the same.
    pub name: String,
    /// The name that was typed on the child's device, which knows the child by it.
    pub(crate) typed: String,
    pub counter: Counter,
    /// Whether the child has a seat at a device that is connected.
    pub is_present: bool,
    pub is_easier: bool,
    pub is_removed: bool,
}

impl Child {
    pub(crate) fn was_typed_as(&self, name: &str) -> bool {
        player_key(&self.typed) == player_key(name)
    }
}

/// One answer of one child.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub child: ChildId,
    pub question: String,
    /// The right answer.
    pub answer: String,
    /// What the child chose instead, if anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<String>,
}

impl Answer {
    pub(crate) fn of(child: ChildId, reply: &Reply) -> Self {
        let cut = |text: &str| text[..text.floor_char_boundary(LONGEST_TEXT)].to_owned();
        let mistake = (!reply.is_right()).then(|| cut(&reply.given));
        Self {
            child,
            question: cut(&reply.prompt.to_string()),
            answer: cut(&reply.answer),
            mistake,
        }
    }

    pub(crate) fn is_short_enough(&self) -> bool {
        let mut texts = [&self.question, &self.answer].into_iter().chain(&self.mistake);
        texts.all(|text| text.len() <= LONGEST_TEXT)
    }
}

/// How a class stands. A pupil's device is told only of its own children.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassStatus {
    /// The number to type. It works only while the door is open, and may differ after reopening.
    pub number: Option<RoomCode>,
    pub is_door_open: bool,
    pub is_paused: bool,
    pub is_finished: bool,
    /// Everybody who has joined, those who were removed too.
    pub(crate) children: Vec<Child>,
    /// How many answers the class had given by then. Only the teacher is told, as of the next.
    pub(crate) answers: u64,
    /// How many connected devices have yet to say that they have sent their last answer.
    pub(crate) devices_playing: usize,
}

impl ClassStatus {
    /// The children who have not been removed, in the order of joining.
    pub fn children(&self) -> impl Iterator<Item = &Child> {
        self.children.iter().filter(|child| !child.is_removed)
    }
}

/// What only the teacher may ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassCommand {
    Rename(ChildId, String),
    /// The computer finishes the child's game. A device with no child left is sent away.
    Remove(ChildId),
    SetEasier(ChildId, bool),
    SetPaused(bool),
    SetDoor {
        is_open: bool,
    },
    /// Ends every game, and closes the door for good. Answers that are on their way still count.
    Finish,
}

/// What a device in a class sends. Each is sent again after a break until it has been confirmed,
/// so none does harm twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassRequest {
    Command(ClassCommand),
    /// The teacher has stored this many answers, so the server may forget them.
    Stored(u64),
    /// The children who now sit at this device. A name that it has given before is the same child.
    Enrol(Party),
    /// Answers, each with a higher number than the device's last. Any other is a repeat.
    Report(Vec<(u64, Answer)>),
    /// The device has heard that the class is finished, and has no more answers.
    Done,
}

/// What a server tells a device in a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassNews {
    /// The lesson is left out for a connection that has been made again.
    Welcome {
        code: RoomCode,
        lesson: Option<Box<GameSetup>>,
    },
    Status(ClassStatus),
    /// The oldest unconfirmed request has been dealt with. With it comes the number of the latest
    /// answer that the server has stored for this device.
    Confirmed(u64),
    /// For the teacher: answers, and how many the class gave before them.
    Answers(u64, Vec<Answer>),
}
