//! The characters, and what belongs to them in every world.

mod accessories;
mod counters;
mod cutouts;
mod extents;
mod faces;
mod illustrations;
mod limbs;
mod markers;
#[cfg(test)]
mod tests;

pub use accessories::{accessory, crown_place};
pub use counters::{counter, counter_colour};
pub use cutouts::{Cutout, cut, figure_sheet, figure_sheet_bounds};
pub use faces::Mood;
pub use illustrations::{Illustration, illustration};
pub use limbs::{Limb, joint};
pub use markers::{cell_ring, chance_chart, counter_base, step_badge, turn_pin};

/// The colour of every outline.
pub(crate) const INK: super::Rgb = super::Rgb([0x33, 0x1f, 0x2e]);
