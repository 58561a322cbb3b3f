//! The worlds, a file each.

mod common;
mod garden;
mod jungle;
mod meadow;
mod night;
mod sea;
mod space;

pub(super) use common::*;
pub(super) use garden::BALLOON;
pub(super) use night::MOON;

use super::look::{IdleMotion, Look};
use super::scene::{FAR, MIDDLE, NEAR, Scene};
use super::shadow::Shadow;
use super::stage::Spot::*;
use super::stage::{Placing, put};
use super::things::Thing;
use crate::theme::Scenery;

pub(super) fn world(scenery: Scenery) -> Option<World> {
    match scenery {
        Scenery::Garden => Some(garden::WORLD),
        Scenery::Night => Some(night::WORLD),
        Scenery::Meadow => Some(meadow::WORLD),
        Scenery::Jungle => Some(jungle::WORLD),
        Scenery::Sea => Some(sea::WORLD),
        Scenery::Space => Some(space::WORLD),
        Scenery::Plain => None,
    }
}

/// A world's chief creature.
pub(super) fn chief(scenery: Scenery) -> Option<Look> {
    Some(world(scenery)?.wide.first()?.look)
}
