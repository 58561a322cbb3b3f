//! The words, and their file.

mod catalogue;
mod errors;
mod names;
mod narration;
mod phrases;
