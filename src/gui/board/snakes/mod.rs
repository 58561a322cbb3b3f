//! The snakes, alive. An idle one moves only the layers of its head. One that acts is replaced for
//! that time by an understudy, whose body can bend.

mod acts;
mod director;
mod heads;
mod ribbon;
mod understudy;

use bevy::prelude::*;

pub(crate) use self::acts::SnakeAct;
pub(crate) use self::director::{Acting, SnakeActs};
pub(crate) use self::heads::LitJump;
#[cfg(test)]
pub(crate) use self::{acts::SnakePose, understudy::Understudy};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, understudy::plugin, ribbon::plugin, heads::plugin));
}
