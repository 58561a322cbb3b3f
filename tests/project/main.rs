//! Checks on the source as a whole.

mod messages;
