//! What is said of a room: who is in it, and whom it waits for.

use net::{ClientState, Roster, Visitor};
use text::{Phrase, comma_list, phrase, sentences, shown_name};

use crate::style::{self, FAINT, painted};

/// The lines that say what the room is waiting for. Only a person typing is told of each turn.
pub(super) fn describe(state: &ClientState, is_typed: bool) -> Vec<Phrase> {
    let awaited = state.awaited().zip(state.game());
    let named = awaited.map(|((it, device), game)| (style::player(game, it.player), device));
    let (line, keys) = match named {
        Some((name, device)) if !device.is_present => {
            (phrase!("room-away", name = name), Some(phrase!("room-keys-away")))
        }
        Some((name, _)) if is_typed => (phrase!("room-waiting", name = name), None),
        _ if !state.is_playing() => (players(&state.roster), Some(phrase!("room-keys-lobby"))),
        _ => return Vec::new(),
    };
    let keys = keys.filter(|_| state.is_in_charge() && is_typed).map(|it| painted(FAINT, it));
    [line].into_iter().chain(keys).collect()
}

/// What holds in the room just now. Each line is said once, when it becomes true.
pub(super) fn circumstances(state: &ClientState, wants_seats: bool, is_typed: bool) -> Vec<Phrase> {
    let roster = &state.roster;
    let mut lines = Vec::from_iter(roster.visitors.iter().map(Visitor::words));
    if is_typed && roster.visitors.iter().any(Visitor::is_asking) {
        lines.push(painted(FAINT, phrase!("room-keys-visitor")));
    }
    if state.is_in_charge() && roster.is_door_closed {
        lines.push(phrase!("door-is-closed"));
    }
    if state.is_in_charge() && !state.is_host() {
        lines.push(phrase!("lobby-you-are-in-charge"));
    }
    if state.you.is_none() && wants_seats {
        lines.push(phrase!("arrival-asking"));
    }
    let seats = state.game().filter(|_| state.is_playing()).into_iter().flat_map(|it| it.seats());
    let stood_in_for = seats.enumerate().filter(|&(seat, _)| roster.has_stand_in(seat));
    let stands_in = |name| phrase!("lobby-stands-in", name = shown_name(name));
    lines.extend(stood_in_for.map(|(_, seat)| stands_in(seat.name())));
    lines
}

pub(super) fn everybody(roster: &Roster) -> Phrase {
    let players = phrase!("snl-players", players = names(roster));
    sentences([players].into_iter().chain(roster.visitors.iter().map(Visitor::words)))
}

fn players(roster: &Roster) -> Phrase {
    match roster.seats().is_empty() {
        true => phrase!("room-empty"),
        false => phrase!("room-lobby", players = names(roster)),
    }
}

fn names(roster: &Roster) -> Phrase {
    comma_list(roster.seats().iter().map(|(_, seat)| shown_name(seat.name())))
}
