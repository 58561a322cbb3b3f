//! The `snl` program, driven as its users drive it.

mod boards;
mod crashes;
mod harness;
mod manual;
mod packaging;
mod play;
mod saves;
