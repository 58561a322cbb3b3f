//! The client that every game is played through, and rooms and classes: their protocol and their server.

// A browser has no server, so it leaves the server's half of the protocol unused.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod class;
mod client;
mod connection;
#[cfg(not(target_family = "wasm"))]
mod home;
mod link;
mod party;
mod protocol;
#[cfg(not(target_family = "wasm"))]
mod room;
mod roster;
#[cfg(not(target_family = "wasm"))]
mod server;
mod setup_limits;
#[cfg(test)]
mod tests;

pub use class::{
    Answer, Child, ChildId, ChildRow, ClassCommand, ClassDetails, ClassStatus, ClassTable,
    QuestionRow, Teacher, TeacherUpdate,
};
pub use client::{
    Bookmark, ClassState, Client, ClientState, DiskQueue, JoinDetails, LocalHost, RemoteHost,
    Update, at_once, tidy_tickets,
};
#[cfg(not(target_family = "wasm"))]
pub use home::{Home, HomeServer, packaged_site};
pub use link::{RoomCode, RoomLink, ServerAddress};
pub use party::Party;
pub use protocol::{ClientMessage, Reaction, Refusal};
pub use roster::{Member, MemberId, Roster, Visitor, VisitorId};
#[cfg(not(target_family = "wasm"))]
pub use server::{Server, ServerOptions};
pub use setup_limits::{check_lesson, check_setup};
