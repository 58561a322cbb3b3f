//! Rooms by themselves, on the disk, and behind real sockets on loopback.

mod decoding;
mod device;
mod guards;
mod keeping;
mod links;
mod rooms;
mod sockets;

use super::protocol::{Secret, Wish};
use super::room::{Change, Room};
use super::*;
use crate::rules::{Rules, Seat};
use crate::session::{Action, Awaited, Event, News, Request, Task};

const HOST: MemberId = MemberId::HOST;
const GUEST: MemberId = MemberId(1);

fn party(names: &[&str]) -> Party {
    let seats = names.iter().map(|name| Seat::person(name).unwrap()).collect();
    Party { seats, takes_questions: true }
}

/// Red hosts, and Blue and Green share a device.
fn started(table: Table) -> Room {
    let mut room = Room::open(Secret::random(), table, party(&["Red"])).unwrap();
    room.admit(Secret::random(), party(&["Blue", "Green"])).unwrap();
    room.obey(HOST, Order::Start { seen: 0 }, &[]).unwrap();
    room
}

fn latest(room: &Room) -> Event {
    room.events_after(None).pop().unwrap()
}

fn awaited(room: &Room) -> Option<Awaited> {
    match latest(room).news {
        News::Awaiting(awaited) => Some(awaited),
        _ => None,
    }
}

fn act(seat: usize, action: Action, seen: u64) -> Order {
    Order::Act(Request { seat, action, seen })
}

/// Whatever the game waits for, from whoever it waits for. `None` once it is over.
fn step(room: &mut Room) -> Option<Change> {
    let Awaited { player, task, by_person } = awaited(room)?;
    let News::Started { game, .. } = room.events_after(None).remove(0).news else { panic!() };
    let action = match task {
        _ if !by_person => return Some(room.advance()),
        Task::Roll | Task::Enter => Action::Roll,
        Task::Choose => Action::Choose(game.choice().unwrap()[0]),
        Task::Hop | Task::Point => Action::Step,
        Task::Answer => Action::Answer(1),
    };
    let (owner, seen) = (room.company(&[]).owners[player], latest(room).number);
    Some(room.obey(owner, act(player, action, seen), &[]).unwrap())
}

fn events_of(change: Change) -> Vec<Event> {
    match change {
        Change::Step(step) => step.events,
        Change::Whole(events) => events,
        Change::None | Change::Closed => Vec::new(),
    }
}

fn short_table(rules: Rules) -> Table {
    let board = crate::rules::testing::board(5, 4, &[[3, 11], [6, 17]], &[[14, 4], [19, 8]]);
    let board = Some(crate::store::NamedBoard::new("Tiny", board).into());
    Table { rules, board, ..Table::default() }
}
