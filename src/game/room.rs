//! What the screens may know of a room. Its game reaches them only as events.

use net::{ClassState, MemberId, RoomLink, Roster};
use platform::KeepAwake;
use session::GameSetup;

use crate::prelude::*;

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct CurrentRoom {
    pub contact: Contact,
    pub link: Option<RoomLink>,
    /// This device's id in the room. `None` for a visitor.
    pub you: Option<MemberId>,
    /// Whether this device has asked for seats, and has not been turned down.
    pub wants_seats: bool,
    /// Whether it came only to watch, and so is offered no seat.
    pub only_watches: bool,
    pub roster: Roster,
    /// The set-up of the next game.
    pub setup: Option<GameSetup>,
    pub is_playing: bool,
    /// Whether leaving now keeps a game to go back to.
    pub keeps_a_seat: bool,
    /// The device that the game waits for.
    pub awaited: Option<MemberId>,
    /// Whether this game is the server, and cannot give phones the browser game.
    pub lacks_site: bool,
    /// The class, if that is what the link has led to. This device then plays its own games.
    pub class: Option<ClassState>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Contact {
    #[default]
    Outside,
    /// Connecting for the first time, or after a break.
    Connecting,
    /// Waiting for the host to let this device in.
    AtTheDoor,
    Inside,
}

impl CurrentRoom {
    pub fn is_entered(&self) -> bool {
        self.contact != Contact::Outside
    }

    pub fn is_host(&self) -> bool {
        self.you == Some(MemberId::HOST)
    }

    /// Whether this device is the host, acts for them, or is a pupil's.
    pub fn is_in_charge(&self) -> bool {
        self.you == Some(self.roster.in_charge)
    }

    pub fn may_ask_for_stand_in(&self) -> bool {
        self.you.is_some_and(|you| self.roster.may_ask_for_stand_in(you))
    }

    /// Whether this device is inside with no seat, and might like one.
    pub fn is_a_visitor(&self) -> bool {
        let is_inside = self.contact == Contact::Inside && !self.roster.members.is_empty();
        is_inside && self.you.is_none() && !self.only_watches && self.class.is_none()
    }

    /// Whether there is a seat to take, or an absent player's to ask for.
    pub fn has_a_seat_to_offer(&self) -> bool {
        self.roster.has_a_free_seat() || self.roster.absent().next().is_some()
    }

    pub fn is_present(&self, member: MemberId) -> bool {
        self.roster.member(member).is_some_and(|it| it.is_present)
    }

    pub fn own_first_seat(&self) -> Option<Seat> {
        self.roster.first_seat_of(self.you.filter(|_| self.class.is_none())?)
    }

    /// The words that say what leaving now would mean.
    pub fn on_leaving(&self) -> Phrase {
        match self.keeps_a_seat {
            true => phrase!("lobby-seat-kept"),
            false if self.is_host() && self.contact == Contact::Inside => {
                phrase!("lobby-close-body")
            }
            false => phrase!("lobby-link-leads-back"),
        }
    }

    pub fn invitation(&self) -> Option<String> {
        self.link.as_ref().map(passed_on)
    }

    /// Whether this is a pupil's device, and its teacher has finished the lesson.
    pub fn is_lesson_over(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.status.is_finished)
    }
}

/// A link as it is passed on. From a browser it leads to the same site.
pub(super) fn passed_on(link: &RoomLink) -> String {
    cfg_select! {
        target_family = "wasm" => { link.at_site(&platform::page::site_address()) }
        _ => { link.to_string() }
    }
}

/// Keeps the device awake while a room needs it: a locked phone drops out of the game, and a
/// sleeping host stops its server.
pub(super) fn keep_awake(room: Res<CurrentRoom>, mut guard: Local<Option<KeepAwake>>) {
    if room.is_playing || room.is_host() {
        guard.get_or_insert_with(KeepAwake::start);
    } else {
        *guard = None;
    }
}

/// The notice that a room cannot do something, or cannot be reached.
pub(crate) fn room_notice(reason: impl Into<Phrase>) -> Notice {
    Notice(phrase!("together-cannot", reason = reason))
}
