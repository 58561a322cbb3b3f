//! The running game, here or in a room. Requests go in and events come out, and nothing else can see it.

mod client;
mod ending;
mod hosting;
mod joining;
mod known_players;
mod next_game;
mod room;
mod showing;
mod starting;
mod teaching;
mod transcript;
mod turn_order;
mod updates;

use crate::prelude::*;

#[cfg(test)]
pub(super) use self::client::GameClient;
pub(super) use self::client::{Advance, Enrol, SendRequest, SendToRoom, StartInRoom};
#[cfg(test)]
pub(super) use self::hosting::Hosting;
pub(super) use self::joining::{RoomEntrance, close_room, enter_room, leave_room};
pub(super) use self::known_players::{KnownPlayers, change_players, reload_players};
pub(super) use self::next_game::NextGame;
pub(super) use self::room::{Contact, CurrentRoom, room_notice};
pub(super) use self::showing::{GameBegan, Happened, OwnBoard, show_rooms_game};
pub(super) use self::starting::{PlayAgain, ResumeGame, StartGame, begin};
pub(super) use self::teaching::{ClassEntrance, CurrentClass, TellClass, teach};
pub(super) use self::transcript::{Transcript, WasShown};
pub(super) use self::updates::Reacted;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentRoom>()
        .add_systems(Last, room::keep_awake.run_if(resource_changed::<CurrentRoom>));
    app.add_plugins((client::plugin, updates::plugin, showing::plugin, transcript::plugin))
        .add_plugins((next_game::plugin, starting::plugin, joining::plugin, ending::plugin))
        .add_plugins((known_players::plugin, teaching::plugin));
}
