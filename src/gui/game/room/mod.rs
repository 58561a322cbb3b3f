//! A game in a room. Its session is on a server, and takes the same requests as one that is here.

mod acting;
mod door;
mod hosting;
mod listening;
mod showing;
mod view;
mod visit;

use bevy::prelude::*;

pub(crate) use self::acting::{StartInRoom, Tell};
pub(crate) use self::door::{Way, close_room, enter_room, leave_room};
#[cfg(test)]
pub(crate) use self::hosting::Hosting;
pub(crate) use self::listening::Reacted;
pub(crate) use self::showing::{OwnBoard, show_rooms_game};
pub(crate) use self::view::{Contact, Room};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Room>().init_resource::<hosting::Hosting>();
    app.add_plugins((door::plugin, listening::plugin, showing::plugin, acting::plugin));
}
