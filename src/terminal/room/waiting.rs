//! While a room waits for somebody else: what is said, and what can be typed.

use crate::net::{MemberId, Order, Scene};
use crate::rules::{Game, name_key};
use crate::terminal::style::{self, FAINT, painted};
use crate::terminal::turn::QUIT;
use crate::text::{Phrase, comma_list, phrase, shown_name};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Leave,
    Send(Order),
}

/// Only somebody who is typing is told of each turn.
pub(super) fn describe(now: &Scene, is_typed: bool) -> Vec<Phrase> {
    let awaited = now.awaited().zip(now.game());
    let named = awaited.map(|((it, device), game)| (style::player(game, it.player), device));
    let (line, keys) = match named {
        Some((name, device)) if !device.is_present => {
            (phrase!("room-away", name = name), Some(phrase!("room-keys-away")))
        }
        Some((name, _)) if is_typed => (phrase!("room-waiting", name = name), None),
        _ if !now.is_playing() => {
            let players = comma_list(now.company.seats().iter().map(|it| shown_name(it.1.name())));
            let line = match now.has_players() {
                true => phrase!("room-lobby", players = players),
                false => phrase!("room-empty"),
            };
            (line, Some(phrase!("room-keys-lobby")))
        }
        _ => return Vec::new(),
    };
    let keys = keys.filter(|_| now.is_host() && is_typed).map(|it| painted(FAINT, it));
    [line].into_iter().chain(keys).collect()
}

/// The error is what to say instead.
pub(super) fn command(typed: &str, now: &Scene) -> Result<Command, Option<Phrase>> {
    let (key, name) = typed.split_once(' ').unwrap_or((typed, ""));
    let order = match (key.to_lowercase().as_str(), name, now.awaited()) {
        (word, "", _) if QUIT.contains(&word) => return Ok(Command::Leave),
        _ if !now.is_host() => return Err(None),
        ("s", "", _) if now.has_players() && !now.is_playing() => Order::Start { seen: now.seen() },
        ("c", "", Some((_, device))) => Order::StandIn(device.id),
        ("r", _, _) => Order::Remove(guest_called(name, now).ok_or(phrase!("room-no-such-guest"))?),
        (_, _, Some((_, device))) if device.is_present => {
            return Err(Some(painted(FAINT, phrase!("room-keys-playing"))));
        }
        _ => return Err(None),
    };
    Ok(Command::Send(order))
}

/// A game numbers two of one name, so its names are tried first. Capitals count only if they must.
fn guest_called(typed: &str, now: &Scene) -> Option<MemberId> {
    let seats = now.game().into_iter().flat_map(Game::seats).map(|seat| seat.name());
    let seated = seats.zip(now.company.owners.iter().copied());
    let next_seats = now.company.seats();
    let waiting = next_seats.iter().map(|(id, seat)| (seat.name(), *id));
    let is_a_guest = |id| id != MemberId::HOST && now.company.member(id).is_some();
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
    use crate::net::{Company, Party};
    use crate::rules::Seat;

    #[test]
    fn only_the_host_removes_a_guest_by_name_and_anybody_may_leave() {
        let member = |(id, name): (u64, &str)| {
            let party = Party { seats: vec![Seat::person(name).unwrap()], takes_questions: true };
            serde_json::json!({"id": id, "party": party, "is_present": true})
        };
        let members = [(0, "Red"), (1, "SAM"), (2, "Sam")].map(member);
        let members = serde_json::from_value(members.into()).unwrap();
        let company = Company { members, ..Company::default() };
        let typed = |line, is_host: bool| {
            let mut scene = Scene::default();
            (scene.you, scene.company) = (is_host.then_some(MemberId::HOST), company.clone());
            command(line, &scene)
        };
        let removal = |guest: usize| Ok(Command::Send(Order::Remove(company.members[guest].id)));
        assert_eq!([typed("r Sam", true), typed("R  sam", true)], [removal(2), removal(1)]);
        assert_eq!(typed("r Red", true), Err(Some(phrase!("room-no-such-guest"))));
        assert_eq!([typed("r Sam", false), typed("Q", false)], [Err(None), Ok(Command::Leave)]);
    }
}
