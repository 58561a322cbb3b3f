//! The words, and their file.

mod ending;
mod errors;
mod names;
mod narration;
mod phrases;
mod translations;
