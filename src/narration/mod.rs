//! Every sentence that a player reads about the game, for the window and the terminal alike.

mod house_rules;
mod how_to_play;
mod moves;
mod saves;
#[cfg(test)]
mod tests;
pub(crate) mod window;

pub(crate) use house_rules::{HouseRule, Wording, level, mode};
pub(crate) use how_to_play::how_to_play;
pub(crate) use moves::*;
pub(crate) use saves::{ago, count, standings};
