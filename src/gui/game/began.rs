//! Puts a game on the screen, wherever its session is.

use bevy::prelude::*;

use crate::gui::state::{GameState, Menu};
use crate::net::MemberId;
use crate::session::{Adviser, Event as GameEvent};
use crate::store::NamedBoard;

/// A game has taken the place of whichever was there. No event of the old one will follow.
#[derive(Event)]
pub(crate) struct GameBegan {
    pub board: NamedBoard,
    pub adviser: Adviser,
    pub opening: Vec<GameEvent>,
    /// In a room, the device of each seat that is not this one's.
    pub elsewhere: Vec<Option<MemberId>>,
}

pub(super) fn show(began: GameBegan, world: &mut World) {
    // Set even when they do not change, so that a restart clears away the old game.
    world.resource_mut::<NextState<GameState>>().set(GameState::Playing);
    world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
    world.trigger(began);
    world.flush();
}
