//! The words, and their file.

mod catalogue;
mod ending;
mod errors;
mod names;
mod narration;
mod phrases;
mod translations;
