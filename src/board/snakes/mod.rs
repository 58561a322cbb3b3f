//! The snakes' animations. An idle snake moves only the layers of its head. During a [`SnakeAnimation`]
//! it is replaced by an `AnimatedSnake`, whose body can bend.

mod animated_snake;
mod animations;
mod director;
mod heads;
mod ribbon;

use crate::prelude::*;

#[cfg(test)]
pub(crate) use self::animated_snake::AnimatedSnake;
pub(crate) use self::animations::{SnakeAnimation, SnakePose};
pub(crate) use self::director::{AnimateSnake, Animating};
pub(crate) use self::heads::LitJump;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, animated_snake::plugin, ribbon::plugin, heads::plugin));
}
