//! The `snl` program, driven as its users drive it.

mod backups;
mod boards;
mod crashes;
mod endings;
mod export;
#[cfg(unix)]
mod files;
mod harness;
mod languages;
mod manual;
mod odds;
mod packaging;
mod play;
mod players;
mod practice;
mod questions;
mod real_die;
mod rooms;
mod saves;
mod specials;
mod team;
