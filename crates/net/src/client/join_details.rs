//! What a device needs to join a room, and to rejoin it later.

use std::io;
use std::net::Ipv4Addr;

use session::GameSetup;
use store::Store;

use super::on_disk::warn_unless;
use super::ticket::{Credentials, Ticket};
use crate::connection::{Connection, Wake};
use crate::link::{RoomCode, RoomLink, ServerAddress};
use crate::party::Party;
use crate::protocol::{JoinRequest, Refusal};
use crate::setup_limits::cut_to_fit;

/// Which room to join, and as whom.
///
/// Without a ticket a game goes on, but its seats could not be taken up again. The store's notices
/// say so.
pub struct JoinDetails {
    pub server: ServerAddress,
    pub credentials: Credentials,
    /// Whether to wait for a server that has never answered, as somebody at a screen would.
    pub keeps_trying: bool,
    join: JoinRequest,
    ticket: Option<Ticket>,
}

impl JoinDetails {
    pub fn as_host(
        server: ServerAddress,
        mut setup: GameSetup,
        party: Party,
        guests: usize,
    ) -> Self {
        cut_to_fit(&mut setup);
        let join = JoinRequest::Open { setup: setup.into(), party: party.clone() };
        let credentials = Credentials::new(party, guests);
        Self { server, credentials, keeps_trying: false, join, ticket: None }
    }

    /// Joins as a guest, or only watches if the party has no seats.
    pub fn as_guest(RoomLink { server, code }: RoomLink, party: Party) -> Self {
        let (credentials, join) =
            (Credentials::new(party.clone(), 0), JoinRequest::Join { code, party });
        Self { server, credentials, keeps_trying: false, join, ticket: None }
    }

    /// Rejoins with a ticket that this device already holds, for a party that `suits`.
    pub fn again(link: &RoomLink, store: &Store, suits: impl Fn(&Party) -> bool) -> Option<Self> {
        Some(Self::with(Ticket::find(store, &link.code, suits)?, link.clone()))
    }

    /// Rejoins a room that a window was serving when it was killed, between games and lately.
    pub fn left_open_at_home(store: &Store) -> Option<Self> {
        let (code, ticket) = Ticket::left_at_home(store)?;
        let server = ServerAddress::at_home(Ipv4Addr::LOCALHOST, ticket.credentials.home_port?);
        Some(Self::with(ticket, RoomLink { server, code }))
    }

    fn with(ticket: Ticket, RoomLink { server, code }: RoomLink) -> Self {
        let credentials = ticket.credentials.clone();
        // In place of a class's number, which works only while the door is open.
        let code = credentials.pupil.as_ref().map_or(code, |pupil| pupil.code.clone());
        let join = JoinRequest::Join { code, party: credentials.party.clone() };
        let keeps_trying = credentials.bookmark.is_some() || !credentials.party.seats.is_empty();
        Self { server, credentials, keeps_trying, join, ticket: Some(ticket) }
    }

    pub(super) fn has_ticket(&self) -> bool {
        self.ticket.is_some()
    }

    pub(super) fn connect(&mut self, store: &Store, wake: Wake) -> io::Result<Connection> {
        let join = self.join.clone();
        // The ticket is written before the seats are taken, so that a crash cannot lose them.
        if let JoinRequest::Join { code, .. } = &join
            && !code.is_a_number()
        {
            self.take_ticket(code, store);
        }
        let (server, secret) = (self.server.clone(), self.credentials.secret);
        Connection::connect(server, secret, join, self.keeps_trying, wake)
    }

    /// Issues a ticket if there is none. A host learns the code only on being welcomed.
    pub(super) fn take_ticket(&mut self, code: &RoomCode, store: &Store) {
        if self.ticket.is_none() {
            self.ticket = warn_unless(Ticket::issue(store, code, self.credentials.clone()), store);
        }
    }

    /// Gives up the ticket to the host of a pupil's games.
    pub(super) fn hand_over(&mut self, code: &RoomCode, store: &Store) -> Option<Ticket> {
        self.take_ticket(code, store);
        self.ticket.take()
    }

    /// Changes what the ticket holds.
    pub(super) fn note(&mut self, store: &Store, change: impl FnOnce(&mut Credentials)) {
        if let Some(ticket) = self.ticket.as_mut() {
            change(&mut ticket.credentials);
            warn_unless(ticket.renew(), store);
        }
    }

    /// Deletes the ticket only if its seats are known to have gone.
    pub(super) fn on_refused(&mut self, why: Refusal, store: &Store) {
        match why {
            Refusal::Removed | Refusal::SeatMoved | Refusal::Closed => self.delete_ticket(),
            _ if why.shuts_out_of_a_class() => self.delete_ticket(),
            Refusal::NoSuchRoom if self.credentials.home_port.is_some() => self.delete_ticket(),
            // The server may only have been started on the wrong folder.
            Refusal::NoSuchRoom => self.note(store, |credentials| {
                credentials.bookmark.iter_mut().for_each(|it| it.is_earlier = true);
            }),
            _ => {}
        }
    }

    pub(super) fn delete_ticket(&mut self) {
        if let Some(ticket) = self.ticket.take() {
            ticket.delete();
        }
    }
}
