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

pub(super) fn command(typed: &str, now: &Situation) -> Option<Command> {
    let (key, name) = typed.split_once(' ').unwrap_or((typed, ""));
    let order = match (key.to_lowercase().as_str(), name) {
        ("q" | "quit" | "exit", "") => return Some(Command::Leave),
        _ if !now.is_host => return None,
        ("s", "") if now.company.members.iter().any(|it| !it.names.is_empty()) => {
            Order::Start { seen: now.latest.map_or(0, |it| it.number) }
        }
        ("c", "") => Order::StandIn(now.awaited()?.1.id),
        ("r", _) => Order::Remove(guest_called(name, now)?),
        _ => return None,
    };
    Some(Command::Send(order))
}

/// A game numbers two of one name, so its names are tried first.
fn guest_called(typed: &str, now: &Situation) -> Option<MemberId> {
    let seats = now.game.into_iter().flat_map(Game::seats).map(|seat| seat.name());
    let seated = seats.zip(now.company.owners.iter().copied());
    let members = now.company.members.iter();
    let waiting = members.flat_map(|it| it.names.iter().map(|name| (name.as_str(), it.id)));
    let is_called = |name: &str| {
        [name, &shown_name(name).to_string()].iter().any(|it| name_key(it) == name_key(typed))
    };
    seated.chain(waiting).find(|&(name, id)| id != MemberId::HOST && is_called(name)).map(|it| it.1)
}
