//! In a room or a class, what keeps this device's players waiting.

use net::MemberId;
use text::{Phrase, phrase};

#[derive(Clone, PartialEq)]
pub(crate) enum Wait {
    Connecting,
    For(Phrase),
    /// The awaited device is not connected.
    Away {
        name: Phrase,
        device: MemberId,
        may_ask_for_stand_in: bool,
    },
    /// This device is a visitor, and there is a seat that it could ask for.
    ToJoin,
    /// The same, with no such seat.
    RoomIsFull,
    /// This device has seats, but not in this game.
    NextGame,
    /// The teacher has paused the class.
    Paused,
}

impl Wait {
    pub fn words(&self) -> Phrase {
        match self.clone() {
            Self::Connecting => phrase!("lobby-connecting"),
            Self::For(name) => phrase!("room-waiting", name = name),
            Self::Away { name, .. } => phrase!("lobby-away", name = name),
            Self::ToJoin => phrase!("join-title"),
            Self::RoomIsFull => phrase!("lobby-full"),
            Self::Paused => phrase!("class-listen"),
            Self::NextGame => phrase!("lobby-next-game"),
        }
    }
}
