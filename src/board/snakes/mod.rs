//! The snakes' animations. An idle snake moves only the layers of its head. During a [`SnakeAct`]
//! it is replaced by an `AnimatedSnake`, whose body can bend.

mod acts;
mod animated_snake;
mod director;
mod heads;
mod ribbon;

use bevy::prelude::*;

pub(crate) use self::acts::SnakeAct;
pub(crate) use self::director::{Acting, SnakeActs};
pub(crate) use self::heads::LitJump;
#[cfg(test)]
pub(crate) use self::{acts::SnakePose, animated_snake::AnimatedSnake};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, animated_snake::plugin, ribbon::plugin, heads::plugin));
}
