//! How long a game takes and who wins it: worked out exactly, or by playing it many times.
//!
//! ```
//! use odds::{Odds, Simulation};
//! use rules::{Board, Rules};
//!
//! let (board, rules) = (Board::new(10, 10, [], []).unwrap(), Rules::default());
//! let odds = Odds::new(&board, &rules, &[0, 0]).unwrap();
//! assert_eq!(odds.min_turns, 17);
//!
//! let played = Simulation::new(&board, &rules, 2).unwrap().run(100_000, 7, |_| {}).unwrap();
//! assert!((played.win[0] - odds.win[0]).abs() < 0.01);
//! ```

mod chain;
mod curve;
mod duel;
mod error;
mod extrapolate;
mod fast_simulator;
mod forecast;
mod generate;
mod looks;
mod model;
mod oracle;
mod playout;
mod simulation;
mod solo;
mod story;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod vectors;
mod whole_turns;

pub use error::OddsError;
pub use generate::{Length, OutOfReach, generate_board, surprise_board};
pub use oracle::{Oracle, beginners_choice, expected_rolls};
pub use simulation::{Simulated, Simulation};
pub use story::{Luck, Story};
pub use summary::Odds;
