//! The running game. Requests go in and events come out, and nothing else can see it.

mod next_game;
mod starting;
mod transcript;
mod turn_order;

use bevy::prelude::*;

pub(super) use self::next_game::NextGame;
pub(super) use self::starting::{GameBegan, PlayAgain, ResumeGame, StartGame, begin};
pub(super) use self::transcript::JsonOutput;
#[cfg(test)]
pub(super) use self::turn_order::TurnOrder;
pub(super) use self::turn_order::{Act, Advance, Happened, WasShown};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((next_game::plugin, starting::plugin, turn_order::plugin));
}
