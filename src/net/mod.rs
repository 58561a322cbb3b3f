//! Rooms: a session behind a WebSocket, the server that keeps them, and its client.

mod client;
mod entry;
#[cfg(not(target_family = "wasm"))]
mod home;
mod link;
mod protocol;
#[cfg(not(target_family = "wasm"))]
mod room;
mod scene;
#[cfg(not(target_family = "wasm"))]
mod server;
mod table;
#[cfg(test)]
mod tests;
mod ticket;

pub(crate) use client::{Client, Heard, Wake};
pub(crate) use entry::Entry;
#[cfg(not(target_family = "wasm"))]
pub(crate) use home::{Home, HomeServer, packaged_site};
pub(crate) use link::{RoomLink, ServerAddress};
pub(crate) use protocol::{Company, MemberId, Note, Order, Reaction, Refusal};
pub(crate) use scene::Scene;
#[cfg(not(target_family = "wasm"))]
pub(crate) use server::{Server, ServerOptions};
pub(crate) use table::{Party, Table};
pub(crate) use ticket::Bookmark;
