//! What went wrong, in words.

use std::{fmt, io};

/// The outcome of driving the window.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A message for whoever ran the test or the chore.
pub struct Error(pub(crate) String);

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A failed test prints this, so the lines of a log stay lines.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}
