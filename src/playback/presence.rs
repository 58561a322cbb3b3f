//! Keeps `Shown` up to date with who is connected, and for whom the computer plays.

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
        _ if room.class.as_ref().is_some_and(|it| it.status.is_paused) => Some(Wait::Paused),
        _ if room.is_a_visitor() && room.has_a_seat_to_offer() => Some(Wait::ToJoin),
        _ if room.is_a_visitor() => Some(Wait::RoomIsFull),
        Some(device) if room.awaited == Some(device) && !room.is_present(device) => {
            Some(Wait::Away {
                name: name(),
                device,
                may_ask_for_stand_in: room.may_ask_for_stand_in(),
            })
        }
        _ if room.own_first_seat().is_some() && !shown.has_a_seat_here() => Some(Wait::NextGame),
        device => device.map(|_| Wait::For(name())),
    };
    if shown.wait != wait {
        if let Some(away @ Wait::Away { .. }) = &wait {
            commands.trigger(Announce(away.words()));
        }
        shown.wait = wait;
    }
    // Not once the game is over: whoever leaves then has played it themselves.
    if room.is_playing && shown.turn != Turn::Over {
        let has_stand_in = |device| room.roster.member(device).is_none_or(|it| it.has_stand_in);
        let seats = 0..shown.positions.len();
        let stood_in_for = seats.filter(|&seat| shown.device_of(seat).is_some_and(has_stand_in));
        let stood_in_for = Vec::from_iter(stood_in_for);
        shown.map_unchanged(|it| &mut it.stood_in_for).set_if_neq(stood_in_for);
    }
}
