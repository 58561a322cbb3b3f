//! While a room waits for somebody else: what is said, and what can be typed.

use net::{ClientMessage, ClientState, MemberId};
use rules::{Game, name_key};
use text::{Phrase, comma_list, phrase, shown_name};

use crate::console::QUIT;
use crate::style::{self, FAINT, painted};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Leave,
    Send(ClientMessage),
}

/// The lines that say what the room is waiting for. Only a person typing is told of each turn.
pub(super) fn describe(state: &ClientState, is_typed: bool) -> Vec<Phrase> {
    let awaited = state.awaited().zip(state.game());
    let named = awaited.map(|((it, device), game)| (style::player(game, it.player), device));
    let (line, keys) = match named {
        Some((name, device)) if !device.is_present => {
            (phrase!("room-away", name = name), Some(phrase!("room-keys-away")))
        }
        Some((name, _)) if is_typed => (phrase!("room-waiting", name = name), None),
        _ if !state.is_playing() => {
            let players = comma_list(state.roster.seats().iter().map(|it| shown_name(it.1.name())));
            let line = match state.has_players() {
                true => phrase!("room-lobby", players = players),
                false => phrase!("room-empty"),
            };
            (line, Some(phrase!("room-keys-lobby")))
        }
        _ => return Vec::new(),
    };
    let keys = keys.filter(|_| state.is_host() && is_typed).map(|it| painted(FAINT, it));
    [line].into_iter().chain(keys).collect()
}

/// Parses a line typed while waiting. The error is the hint to show instead, if any.
pub(super) fn command(typed: &str, state: &ClientState) -> Result<Command, Option<Phrase>> {
    let (key, name) = typed.split_once(' ').unwrap_or((typed, ""));
    let message = match (key.to_lowercase().as_str(), name, state.awaited()) {
        (word, "", _) if QUIT.contains(&word) => return Ok(Command::Leave),
        _ if !state.is_host() => return Err(None),
        ("s", "", _) if state.has_players() && !state.is_playing() => {
            ClientMessage::Start { seen: state.seen() }
        }
        ("c", "", Some((_, device))) => ClientMessage::StandIn(device.id),
        ("r", _, _) => {
            ClientMessage::Remove(guest_called(name, state).ok_or(phrase!("room-no-such-guest"))?)
        }
        (_, _, Some((_, device))) if device.is_present => {
            return Err(Some(painted(FAINT, phrase!("room-keys-playing"))));
        }
        _ => return Err(None),
    };
    Ok(Command::Send(message))
}

/// The guest with this name. The game's numbered names come first, and an exact case before others.
fn guest_called(typed: &str, state: &ClientState) -> Option<MemberId> {
    let seats = state.game().into_iter().flat_map(Game::seats).map(|seat| seat.name());
    let seated = seats.zip(state.roster.owners.iter().copied());
    let next_seats = state.roster.seats();
    let waiting = next_seats.iter().map(|(id, seat)| (seat.name(), *id));
    let is_a_guest = |id| id != MemberId::HOST && state.roster.member(id).is_some();
    let guests = seated.chain(waiting).filter(|&(_, id)| is_a_guest(id));
    let guests =
        Vec::from_iter(guests.map(|(name, id)| (name_key(&shown_name(name).to_string()), id)));
    let typed = name_key(typed.trim());
    let exact = guests.iter().find(|(name, _)| *name == typed);
    let alike = || guests.iter().find(|(name, _)| name.to_lowercase() == typed.to_lowercase());
    exact.or_else(alike).map(|&(_, id)| id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use net::{Party, Roster};
    use rules::Seat;

    #[test]
    fn only_the_host_removes_a_guest_by_name_and_anybody_may_leave() {
        let member = |(id, name): (u64, &str)| {
            let party = Party { seats: vec![Seat::person(name).unwrap()], takes_questions: true };
            serde_json::json!({"id": id, "party": party, "is_present": true})
        };
        let members = [(0, "Red"), (1, "SAM"), (2, "Sam")].map(member);
        let members = serde_json::from_value(members.into()).unwrap();
        let roster = Roster { members, ..Roster::default() };
        let typed = |line, is_host: bool| {
            let mut state = ClientState::default();
            (state.you, state.roster) = (is_host.then_some(MemberId::HOST), roster.clone());
            command(line, &state)
        };
        let removal =
            |guest: usize| Ok(Command::Send(ClientMessage::Remove(roster.members[guest].id)));
        assert_eq!([typed("r Sam", true), typed("R  sam", true)], [removal(2), removal(1)]);
        assert_eq!(typed("r Red", true), Err(Some(phrase!("room-no-such-guest"))));
        assert_eq!([typed("r Sam", false), typed("Q", false)], [Err(None), Ok(Command::Leave)]);
    }
}
