//! While a room waits for somebody else: what is said, and what can be typed.

use crate::net::{Attendance, Company, MemberId, Order};
use crate::rules::{Game, name_key};
use crate::session::{Event, News};
use crate::terminal::style::{self, FAINT, painted};
use crate::text::{Phrase, comma_list, phrase, shown_name};

pub(super) struct Situation<'a> {
    pub company: &'a Company,
    pub game: Option<&'a Game>,
    pub latest: Option<&'a Event>,
    pub is_host: bool,
    pub is_typed: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Leave,
    Send(Order),
}

impl Situation<'_> {
    /// The person whom the game waits for, and their device.
    fn awaited(&self) -> Option<(Phrase, &Attendance)> {
        let News::Awaiting(awaited) = self.latest?.news else { return None };
        let owner = self.company.owners.get(awaited.player).filter(|_| awaited.by_person)?;
        let device = self.company.members.iter().find(|it| it.id == *owner)?;
        Some((style::player(self.game?, awaited.player), device))
    }

    fn is_between_games(&self) -> bool {
        self.game.is_none_or(Game::is_over)
    }
}

/// Only somebody who is typing is told of each turn.
pub(super) fn describe(now: &Situation) -> Vec<Phrase> {
    let (line, keys) = match now.awaited() {
        Some((name, device)) if !device.is_present => {
            (phrase!("room-away", name = name), Some(phrase!("room-keys-away")))
        }
        Some((name, _)) if now.is_typed => (phrase!("room-waiting", name = name), None),
        _ if now.is_between_games() => {
            let names = now.company.members.iter().flat_map(|it| &it.names);
            let players = comma_list(names.map(|name| shown_name(name)));
            let line = match now.company.members.iter().all(|it| it.names.is_empty()) {
                true => phrase!("room-empty"),
                false => phrase!("room-lobby", players = players),
            };
            (line, Some(phrase!("room-keys-lobby")))
        }
        _ => return Vec::new(),
    };
    let keys = keys.filter(|_| now.is_host && now.is_typed).map(|it| painted(FAINT, it));
    [line].into_iter().chain(keys).collect()
}

/// The error is what to say instead.
pub(super) fn command(typed: &str, now: &Situation) -> Result<Command, Option<Phrase>> {
    let (key, name) = typed.split_once(' ').unwrap_or((typed, ""));
    let has_players = now.company.members.iter().any(|it| !it.names.is_empty());
    let order = match (key.to_lowercase().as_str(), name, now.awaited()) {
        ("q" | "quit" | "exit", "", _) => return Ok(Command::Leave),
        _ if !now.is_host => return Err(None),
        ("s", "", _) if has_players => Order::Start { seen: now.latest.map_or(0, |it| it.number) },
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
fn guest_called(typed: &str, now: &Situation) -> Option<MemberId> {
    let seats = now.game.into_iter().flat_map(Game::seats).map(|seat| seat.name());
    let seated = seats.zip(now.company.owners.iter().copied());
    let members = now.company.members.iter();
    let waiting = members.flat_map(|it| it.names.iter().map(|name| (name.as_str(), it.id)));
    let is_a_guest = |id| id != MemberId::HOST && now.company.members.iter().any(|it| it.id == id);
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

    #[test]
    fn only_the_host_removes_a_guest_by_name_and_anybody_may_leave() {
        let member = |(id, name): (u64, &str)| serde_json::json!({"id": id, "names": [name], "is_present": true});
        let members = [(0, "Red"), (1, "SAM"), (2, "Sam")].map(member);
        let members = serde_json::from_value(members.into()).unwrap();
        let company = Company { members, ..Company::default() };
        let typed = |line, is_host| {
            command(
                line,
                &Situation { company: &company, game: None, latest: None, is_host, is_typed: true },
            )
        };
        let removal = |guest: usize| Ok(Command::Send(Order::Remove(company.members[guest].id)));
        assert_eq!([typed("r Sam", true), typed("R  sam", true)], [removal(2), removal(1)]);
        assert_eq!(typed("r Red", true), Err(Some(phrase!("room-no-such-guest"))));
        assert_eq!([typed("r Sam", false), typed("Q", false)], [Err(None), Ok(Command::Leave)]);
    }
}
