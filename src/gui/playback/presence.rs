//! In a room, what keeps this device's players waiting.

use bevy::prelude::*;

use super::shown::Shown;
use crate::gui::game::{Contact, Room};
use crate::gui::state::{Stage, Turn};
use crate::gui::ui::Announce;
use crate::net::MemberId;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_room.in_set(Stage::Show).run_if(resource_exists::<Shown>));
}

#[derive(Clone, PartialEq)]
pub(crate) enum Wait {
    Connecting,
    For(Phrase),
    /// The host may have the computer stand in for that device.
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

fn follow_room(mut commands: Commands, room: Res<Room>, mut shown: ResMut<Shown>) {
    let name = || shown.name(shown.player);
    let is_a_turn = !matches!(shown.turn, Turn::Starting | Turn::Over);
    let wait = match shown.device_of(shown.player).filter(|_| is_a_turn) {
        _ if room.contact == Contact::Connecting => Some(Wait::Connecting),
        Some(device) if room.awaited == Some(device) && !room.is_present(device) => {
            Some(Wait::Away { name: name(), device, is_host: room.is_host() })
        }
        device => device.map(|_| Wait::For(name())),
    };
    if shown.wait != wait {
        if let Some(away @ Wait::Away { .. }) = &wait {
            commands.trigger(Announce(away.words()));
        }
        shown.wait = wait;
    }
}
