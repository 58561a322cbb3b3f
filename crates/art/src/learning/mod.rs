//! The pictures that go with questions: why an answer is right, and how far a child has come.

mod fact_map;
mod fact_tile;
mod numerals;
#[cfg(test)]
mod tests;
mod working;

pub use fact_map::fact_map;
pub use working::working;

use crate::sheet::{Sheet, sheet};

static PARTS: Sheet = sheet!("learning");
