//! In a room, what keeps this device's players waiting.

use net::MemberId;
use text::{Phrase, phrase};

#[derive(Clone, PartialEq)]
pub(crate) enum Wait {
    Connecting,
    For(Phrase),
    /// The awaited device is not connected. The host may have the computer stand in for it.
    Away {
        name: Phrase,
        device: MemberId,
        is_host: bool,
    },
}

impl Wait {
    pub fn words(&self) -> Phrase {
        match self.clone() {
            Self::Connecting => phrase!("lobby-connecting"),
            Self::For(name) => phrase!("room-waiting", name = name),
            Self::Away { name, .. } => phrase!("lobby-away", name = name),
        }
    }
}
