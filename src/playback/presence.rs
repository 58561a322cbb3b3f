//! Keeps `Shown` up to date with who is connected.

use super::shown::Shown;
use super::wait::Wait;
use crate::game::{Contact, CurrentRoom};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_room.in_set(Stage::Show).run_if(resource_exists::<Shown>));
}

fn follow_room(mut commands: Commands, room: Res<CurrentRoom>, mut shown: ResMut<Shown>) {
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
