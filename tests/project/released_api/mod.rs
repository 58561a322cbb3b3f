//! A program that uses all of the released Rust API, so that a break fails to compile.
//!
//! Add to it when the API grows. Never change what is here to suit a change in the library.

mod errors;
mod odds;
mod rules;
mod spellings;
mod traits;

use std::process::ExitCode;

const _: fn() -> ExitCode = snakes_and_ladders::terminal::run;
#[cfg(feature = "gui")]
const _: fn() -> ExitCode = snakes_and_ladders::gui::run;
