//! The sprites of a game: the board, the counters and the effects.
//!
//! Everything on the board is a child of it, placed in the board's own units, so a resize in the
//! middle of a hop changes nothing but one transform.

mod board;
mod counters;
mod effects;
mod markers;
mod motion;
mod spotlight;

use bevy::prelude::*;
use bevy::ui::UiSystems;

pub(super) use self::board::board_slot;
#[cfg(test)]
pub(super) use self::counters::PlayerCounter;
use super::board_map::BoardMap;
use super::pictures::ShowPictures;
use super::{GameState, Stage};

/// What lies over what, within the board.
mod height {
    pub const SPOTLIGHT: f32 = 1.0;
    pub const RING: f32 = 2.0;
    pub const BITE: f32 = 3.0;
    pub const COUNTER: f32 = 10.0;
    pub const MOVER: f32 = 20.0;
    pub const SPARK: f32 = 30.0;
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PostUpdate,
        FollowSlots
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate)
            .before(ShowPictures),
    )
    .configure_sets(
        Update,
        Dress.in_set(Stage::Show).run_if(any_with_component::<board::BoardSprite>),
    )
    .add_systems(
        Update,
        (board::spawn_board, counters::spawn_counters)
            .chain()
            .in_set(Stage::Spawn)
            .run_if(resource_exists::<BoardMap>)
            .run_if(not(in_state(GameState::Setup)))
            .run_if(not(any_with_component::<board::BoardSprite>)),
    )
    .add_plugins((
        board::plugin,
        counters::plugin,
        effects::plugin,
        markers::plugin,
        spotlight::plugin,
    ));
}

/// Brings the sprites into line with what has been shown.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Dress;

/// Puts the board where the interface has left room for it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct FollowSlots;
