//! The words, and their file.

mod catalogue;
mod errors;
mod narration;
mod phrases;
