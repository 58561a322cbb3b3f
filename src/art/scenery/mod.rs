//! What lies behind the board in each world: a still backdrop, and props that move over it.

mod backdrop;
mod look;
mod parts;
mod postcard;
mod props;
mod scene;
mod stage;
#[cfg(test)]
mod tests;
mod things;
mod worlds;

pub(crate) use backdrop::backdrop;
pub(crate) use look::{Habit, Look, PropFrame};
pub(crate) use postcard::postcard;
pub(crate) use props::{Prop, props};
pub(crate) use things::Thing;
