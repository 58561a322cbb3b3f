//! What a device needs to join a room, and to rejoin it later.

use std::io;
use std::net::Ipv4Addr;

use session::GameSetup;
use store::{Store, cannot_save};

use super::bookmark::Bookmark;
use super::ticket::{Credentials, Ticket};
use crate::connection::{Connection, Wake};
use crate::link::{RoomCode, RoomLink, ServerAddress};
use crate::party::Party;
use crate::protocol::{JoinRequest, Refusal};

/// Which room to join, and as whom.
///
/// Without a ticket a game goes on, but its seats could not be taken up again. The store's notices
/// say so.
pub struct JoinDetails {
    pub server: ServerAddress,
    pub credentials: Credentials,
    join: JoinRequest,
    ticket: Option<Ticket>,
}

impl JoinDetails {
    pub fn as_host(server: ServerAddress, setup: GameSetup, party: Party, guests: usize) -> Self {
        let join = JoinRequest::Open { setup: setup.into(), party: party.clone() };
        Self { server, credentials: Credentials::new(party, guests), join, ticket: None }
    }

    /// Joins as a guest, or only watches if the party has no seats.
    pub fn as_guest(RoomLink { server, code }: RoomLink, party: Party) -> Self {
        let join = match party.seats.is_empty() {
            true => JoinRequest::Watch { code },
            false => JoinRequest::Join { code, party: party.clone() },
        };
        Self { server, credentials: Credentials::new(party, 0), join, ticket: None }
    }

    /// Rejoins with a ticket that this device already holds, for a party that `suits`.
    pub fn again(link: &RoomLink, store: &Store, suits: impl Fn(&Party) -> bool) -> Option<Self> {
        let ticket = Ticket::find(store, &link.code, suits)?;
        let (code, credentials) = (link.code.clone(), ticket.credentials.clone());
        let join = match credentials.bookmark {
            Some(_) => JoinRequest::Return { code },
            None => JoinRequest::Join { code, party: credentials.party.clone() },
        };
        Some(Self { server: link.server.clone(), credentials, join, ticket: Some(ticket) })
    }

    /// Rejoins a room that a window was serving when it was killed, between games and lately.
    pub fn left_open_at_home(store: &Store) -> Option<Self> {
        let (code, ticket) = Ticket::left_at_home(store)?;
        let server = ServerAddress::at_home(Ipv4Addr::LOCALHOST, ticket.credentials.home_port?);
        Some(Self {
            server,
            credentials: ticket.credentials.clone(),
            join: JoinRequest::Return { code },
            ticket: Some(ticket),
        })
    }

    pub(super) fn has_ticket(&self) -> bool {
        self.ticket.is_some()
    }

    pub(super) fn connect(&mut self, store: &Store, wake: Wake) -> io::Result<Connection> {
        let (has_been_in, join) = (self.has_ticket(), self.join.clone());
        // The ticket is written before the seats are taken, so that a crash cannot lose them.
        if let JoinRequest::Join { code, .. } = &join {
            self.take_ticket(code, store);
        }
        Connection::connect(self.server.clone(), self.credentials.secret, join, has_been_in, wake)
    }

    /// Issues a ticket if there is none. A host learns the code only on being welcomed.
    pub(super) fn take_ticket(&mut self, code: &RoomCode, store: &Store) {
        if self.ticket.is_none() {
            self.ticket = warn_unless(Ticket::issue(store, code, self.credentials.clone()), store);
        }
    }

    pub(super) fn mark(&mut self, bookmark: Option<Bookmark>, store: &Store) {
        if let Some(ticket) = self.ticket.as_mut() {
            ticket.credentials.bookmark = bookmark;
            warn_unless(ticket.write(), store);
        }
    }

    pub(super) fn on_refused(&mut self, why: Refusal) {
        // Updating the game may cure these, and the seats are then still there.
        if !matches!(why, Refusal::Protocol { .. } | Refusal::BadMessage) {
            self.delete_ticket();
        }
    }

    pub(super) fn delete_ticket(&mut self) {
        if let Some(ticket) = self.ticket.take() {
            ticket.delete();
        }
    }
}

fn warn_unless<T>(written: io::Result<T>, store: &Store) -> Option<T> {
    written.map_err(|error| store.notify(cannot_save(store.data_dir(), &error))).ok()
}
