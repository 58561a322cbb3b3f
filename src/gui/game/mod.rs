//! The running game. Requests go in and events come out, and nothing else can see it.

mod began;
mod next_game;
mod room;
mod starting;
mod transcript;
mod turn_order;

use bevy::prelude::*;

pub(super) use self::began::GameBegan;
pub(super) use self::next_game::NextGame;
#[cfg(test)]
pub(super) use self::room::Hosting;
pub(super) use self::room::{
    Contact, OwnBoard, Reacted, Room, StartInRoom, Tell, Way, close_room, enter_room, leave_room,
    show_rooms_game,
};
pub(super) use self::starting::{PlayAgain, ResumeGame, StartGame, begin};
pub(super) use self::transcript::JsonOutput;
#[cfg(test)]
pub(super) use self::turn_order::TurnOrder;
pub(super) use self::turn_order::{Act, Advance, Happened, WasShown};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((next_game::plugin, starting::plugin, turn_order::plugin, room::plugin));
}
