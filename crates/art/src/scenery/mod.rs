//! What lies behind the board in each world: a still backdrop, and props that move over it.

mod backdrop;
mod beanstalk;
mod day_panel;
mod hour;
mod look;
mod map;
mod parts;
mod postcard;
mod props;
mod scene;
mod shadow;
mod stage;
#[cfg(test)]
mod tests;
mod things;
mod worlds;

pub use backdrop::backdrop;
pub use beanstalk::beanstalk;
pub use day_panel::{DayPanel, day_ground, day_marker, day_sky};
pub use hour::{Hour, light};
pub use look::{IdleMotion, Look, PropFrame};
pub use map::world_map;
pub use postcard::{postcard, thumbnail};
pub use props::{Prop, props};
pub use shadow::Shadow;
pub use things::Thing;
