//! The client that every game is played through, and rooms: their protocol and their server.

// A browser has no server, so it leaves the server's half of the protocol unused.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod client;
mod connection;
#[cfg(not(target_family = "wasm"))]
mod home;
mod link;
mod party;
mod protocol;
#[cfg(not(target_family = "wasm"))]
mod room;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(test)]
mod tests;

pub use client::{
    Bookmark, Client, ClientState, DiskQueue, JoinDetails, LocalHost, RemoteHost, Update, at_once,
};
#[cfg(not(target_family = "wasm"))]
pub use home::{Home, HomeServer, packaged_site};
pub use link::{RoomLink, ServerAddress};
pub use party::Party;
pub use protocol::{ClientMessage, MemberId, Reaction, Refusal, Roster, check_setup};
#[cfg(not(target_family = "wasm"))]
pub use server::{Server, ServerOptions};
