//! Rooms: a session behind a WebSocket, the server that keeps them, and its client.

mod client;
mod link;
mod protocol;
mod room;
mod server;
mod table;
#[cfg(test)]
mod tests;
mod ticket;

pub(crate) use client::{Client, Heard};
pub(crate) use link::{RoomLink, ServerAddress};
pub(crate) use protocol::{Attendance, Company, MemberId, Note, Order, Refusal, Wish};
pub(crate) use server::{Server, ServerOptions};
pub(crate) use table::{Party, Table};
pub(crate) use ticket::{Stub, Ticket};
