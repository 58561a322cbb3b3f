//! Asks before a room is left or closed, or a guest removed.

use bevy::prelude::*;

use crate::gui::game::{Room, Tell, close_room, leave_room};
use crate::gui::menus::confirm;
use crate::gui::screens::setup::ToRemove;
use crate::gui::state::{GameState, Menu};
use crate::gui::ui::*;
use crate::net::Order;
use crate::text::{comma_list, phrase, shown_name};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(|menu| menu == Menu::ConfirmLeaveRoom, ask_to_leave))
        .add_systems(Update, while_open(|menu| menu == Menu::ConfirmCloseRoom, ask_to_close))
        .add_systems(Update, while_open(|menu| menu == Menu::ConfirmRemove, ask_to_remove));
}

fn ask_to_leave(mut commands: Commands, room: Res<Room>) {
    let reason = room.on_leaving();
    commands.spawn(confirm(
        phrase!("lobby-leave-title"),
        reason,
        phrase!("lobby-leave"),
        |commands| {
            commands.queue(leave_room);
            commands.set_state_if_neq(GameState::Setup);
        },
    ));
}

fn ask_to_close(mut commands: Commands) {
    let (title, reason) = (phrase!("lobby-close"), phrase!("lobby-close-body"));
    commands.spawn(confirm(title.clone(), reason, title, |commands| {
        commands.queue(close_room);
        commands.set_state_if_neq(GameState::Setup);
    }));
}

fn ask_to_remove(mut commands: Commands, guest: Res<ToRemove>, room: Res<Room>) {
    let device = guest.0;
    let seats = room.company.seats().into_iter().filter(|(id, _)| *id == device);
    let names = comma_list(seats.map(|(_, seat)| shown_name(seat.name())));
    commands.spawn(confirm(
        phrase!("lobby-remove-named", name = names),
        phrase!("lobby-remove-body"),
        phrase!("lobby-remove"),
        move |commands| commands.trigger(Tell(Order::Remove(device))),
    ));
}
