//! The things in the scenery that move, and answer a touch.

mod cover;
mod motions;
mod props;

pub use self::cover::{CoversScenery, CoversSquare};
pub use self::props::{PropShadow, SceneryProp};
pub(super) use self::props::{plugin, prop_pictures};
