//! The snakes' animations. An idle snake moves only the layers of its head. During a [`SnakeAnimation`]
//! it is replaced by an `AnimatedSnake`, whose body can bend.

mod animated_snake;
mod animations;
mod director;
mod heads;
mod ribbon;

use crate::prelude::*;

pub(crate) use self::animations::SnakeAnimation;
pub(crate) use self::director::{AnimateSnake, Animating};
pub(crate) use self::heads::LitJump;
#[cfg(test)]
pub(crate) use self::{animated_snake::AnimatedSnake, animations::SnakePose};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, animated_snake::plugin, ribbon::plugin, heads::plugin));
}
