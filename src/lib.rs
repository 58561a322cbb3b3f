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

// Much of the library serves only the window, or only the terminal, which a browser lacks.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod art;
mod flags;
#[cfg(feature = "gui")]
pub mod gui;
mod net;
pub mod odds;
mod platform;
pub mod rules;
mod session;
mod sounds;
mod store;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
mod text;
