//! Snakes and Ladders: the rules, their exact odds, and the two programs that play them.
//!
//! ```
//! use snakes_and_ladders::rules::{Board, Dice, Face, Game, Jump, Rules, Seat, Rolled};
//!
//! let board = Board::new(10, 10, [Jump::new(4, 14)], [Jump::new(16, 6)])?;
//! let seats = vec![Seat::person("Red")?, Seat::computer("Blue")?];
//! let dice = Dice::new(7).starting_with([Face::new(4)?]);
//! let mut game = Game::new(board, Rules::default(), seats, dice)?;
//!
//! let Rolled::Moved(first) = game.roll()? else { unreachable!("`pick` is off") };
//! assert_eq!((first.from, first.to), (0, 14));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of `art`, `store` and `narration` serves only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod art;
mod events;
mod flags;
#[cfg(feature = "gui")]
pub mod gui;
mod narration;
pub mod odds;
pub mod rules;
mod session;
mod sounds;
mod store;
pub mod terminal;
