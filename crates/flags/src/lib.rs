//! The command-line flags that both programs share, and how bad ones are refused.

mod game;
mod lesson;
mod questions;
mod room;
mod rules;
mod seats;
#[cfg(test)]
mod tests;
mod window;

use std::process::ExitCode;

use clap::error::ErrorKind;

pub use game::GameFlags;
pub use lesson::LessonFlags;
pub use questions::Questions;
pub use room::{RoomFlags, parse_address};
pub use rules::{RulesFlags, by_keyword};
pub use window::WindowFlags;

use platform::{Severity, attach_to_parent_console, say_on_stderr};
use text::Phrase;

const BAD_INPUT_STATUS: u8 = 2;

/// Why the flags, or something that they name, cannot be used.
#[derive(Debug)]
pub struct BadInput(pub Phrase);

impl<E> From<E> for BadInput
where
    for<'a> &'a E: Into<Phrase>,
{
    fn from(error: E) -> Self {
        Self((&error).into())
    }
}

impl BadInput {
    /// Gives the reason as one line on stderr, and returns the status to leave with.
    pub fn report(&self) -> ExitCode {
        say_on_stderr(Severity::Error, self.0.clone());
        ExitCode::from(BAD_INPUT_STATUS)
    }
}

/// An error as clap wants it from the parser of a value.
fn for_clap(error: impl Into<Phrase>) -> String {
    error.into().to_string()
}

/// Reads the program's arguments, or prints help, the version or an error and gives the status to
/// leave with. From here on, what the program prints can be seen on every system.
pub fn parse<T: clap::Parser>() -> Result<T, ExitCode> {
    attach_to_parent_console();
    T::try_parse().map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.print().ok();
            ExitCode::from(if error.use_stderr() { BAD_INPUT_STATUS } else { 0 })
        }
        _ => BadInput(one_line(&error).into()).report(),
    })
}

/// Parses flags that come from the page's address, and so do not start with the program's name.
#[cfg(target_family = "wasm")]
pub fn parse_from<T: clap::Parser + Default>(flags: &[String]) -> Result<T, BadInput> {
    // Building the parser would delay every visit's first picture.
    if flags.is_empty() {
        return Ok(T::default());
    }
    let arguments = [""].into_iter().chain(flags.iter().map(String::as_str));
    T::try_parse_from(arguments).map_err(|error| BadInput(one_line(&error).into()))
}

/// Clap's reason and its tips, without the usage that follows them.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let reason = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more information"))
        .filter(|line| !line.is_empty())
        .map(|line| line.strip_prefix("tip: ").map_or(line.to_owned(), |tip| format!("({tip})")));
    reason.collect::<Vec<_>>().join(" ")
}
