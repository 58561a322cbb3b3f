//! Drives the game's real window on a private X display, with real clicks and keys.
//!
//! Controls are found by their labels in the game's own log, under `RUST_LOG=screen=debug`.
//! It builds anywhere, and runs on Linux.

mod desktop;
mod error;
mod game;
mod geometry;
mod process;
mod screen_log;
mod tail;
mod tool;

pub use self::desktop::Desktop;
pub use self::error::{Error, Result};
pub use self::game::Game;
pub use self::geometry::{Point, Size};
pub use self::process::{Process, output_of};
pub use self::screen_log::{Logging, time_of_day};
pub use self::tool::Tool;
