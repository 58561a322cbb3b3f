//! The `snl` program, driven as its users drive it.

mod harness;
mod play;
