//! The way into a room, and the ticket that leads back to it.

use std::io;
use std::net::Ipv4Addr;

use super::client::{Client, Wake};
use super::link::{RoomCode, RoomLink, ServerAddress};
use super::protocol::{Refusal, Wish};
use super::table::{Party, Table};
use super::ticket::{Bookmark, Stub, Ticket};
use crate::store::{Store, cannot_save};

/// Without a ticket a game goes on, but its seats could not be taken up again. The store's notices
/// say so.
pub(crate) struct Entry {
    pub server: ServerAddress,
    pub stub: Stub,
    wish: Wish,
    ticket: Option<Ticket>,
}

impl Entry {
    pub fn as_host(server: ServerAddress, table: Table, party: Party, guests: usize) -> Self {
        let wish = Wish::Open { table: table.into(), party: party.clone() };
        Self { server, stub: Stub::new(party, guests), wish, ticket: None }
    }

    /// With no seats, it only watches.
    pub fn as_guest(RoomLink { server, code }: RoomLink, party: Party) -> Self {
        let wish = match party.seats.is_empty() {
            true => Wish::Watch { code },
            false => Wish::Join { code, party: party.clone() },
        };
        Self { server, stub: Stub::new(party, 0), wish, ticket: None }
    }

    /// Back to seats that this device has taken before, for a party that `suits`.
    pub fn again(link: &RoomLink, store: &Store, suits: impl Fn(&Party) -> bool) -> Option<Self> {
        let ticket = Ticket::find(store, &link.code, suits)?;
        let (code, stub) = (link.code.clone(), ticket.stub.clone());
        let wish = match stub.bookmark {
            Some(_) => Wish::Return { code },
            None => Wish::Join { code, party: stub.party.clone() },
        };
        Some(Self { server: link.server.clone(), stub, wish, ticket: Some(ticket) })
    }

    /// Back to a room that a window was serving when it was killed, between games and not long ago.
    pub fn left_open_at_home(store: &Store) -> Option<Self> {
        let (code, ticket) = Ticket::left_at_home(store)?;
        let server = ServerAddress::at_home(Ipv4Addr::LOCALHOST, ticket.stub.home_port?);
        Some(Self {
            server,
            stub: ticket.stub.clone(),
            wish: Wish::Return { code },
            ticket: Some(ticket),
        })
    }

    pub fn has_ticket(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn connect(&mut self, store: &Store, wake: Wake) -> io::Result<Client> {
        let (has_been_in, wish) = (self.has_ticket(), self.wish.clone());
        // Before the seats are taken, so that no moment could lose them.
        if let Wish::Join { code, .. } = &wish {
            self.take_ticket(code, store);
        }
        Client::connect(self.server.clone(), self.stub.secret, wish, has_been_in, wake)
    }

    /// A host learns the code only on being welcomed.
    pub fn take_ticket(&mut self, code: &RoomCode, store: &Store) {
        if self.ticket.is_none() {
            self.ticket = warn_unless(Ticket::issue(store, code, self.stub.clone()), store);
        }
    }

    pub fn mark(&mut self, bookmark: Option<Bookmark>, store: &Store) {
        if let Some(ticket) = self.ticket.as_mut() {
            ticket.stub.bookmark = bookmark;
            warn_unless(ticket.write(), store);
        }
    }

    pub fn turned_out(&mut self, why: Refusal) {
        // After an update the seats are still there.
        if !matches!(why, Refusal::Protocol { .. } | Refusal::BadMessage) {
            self.tear_up_ticket();
        }
    }

    pub fn tear_up_ticket(&mut self) {
        if let Some(ticket) = self.ticket.take() {
            ticket.tear_up();
        }
    }
}

fn warn_unless<T>(written: io::Result<T>, store: &Store) -> Option<T> {
    written.map_err(|error| store.notify(cannot_save(store.data_dir(), &error))).ok()
}
