//! Rooms by themselves, on the disk, and behind real sockets on loopback.

mod classes;
mod decoding;
mod device;
mod door;
mod downloads;
mod guards;
mod keeping;
mod links;
mod local;
mod rooms;
mod seats;
mod sockets;
mod team;
mod upheavals;

use rules::{OwnQuestion, Rules, Seat};
use session::{Action, Awaited, Event, GameSetup, News, Replica, Request, Task};

use super::protocol::{JoinRequest, Secret, ServerMessage};
use super::room::{Change, Room};
use super::*;

const HOST: MemberId = MemberId::HOST;
const GUEST: MemberId = MemberId(1);

fn party(names: &[&str]) -> Party {
    let seats = names.iter().map(|name| Seat::person(name).unwrap()).collect();
    Party { seats, takes_questions: true }
}

/// Red hosts, and Blue and Green share a device.
fn started(setup: GameSetup) -> Room {
    let mut room = Room::open(Secret::random(), setup, party(&["Red"])).unwrap();
    room.admit(Secret::random(), party(&["Blue", "Green"])).unwrap();
    room.handle(HOST, ClientMessage::Start { seen: 0 }, &[]).unwrap();
    room
}

/// What the host would be told, having heard up to `seen`.
fn told_after(room: &Room, seen: Option<u64>) -> Vec<Event> {
    room.events_for(Some(HOST), seen, false)
}

/// The events that come of doing something in a room.
fn told_of<T>(room: &mut Room, action: impl FnOnce(&mut Room) -> T) -> Vec<Event> {
    let before = room.told();
    action(room);
    told_after(room, Some(before))
}

fn play_out(room: &mut Room) -> Vec<Event> {
    let one_step = || awaited(room).map(|_| told_of(room, step));
    std::iter::from_fn(one_step).flatten().collect()
}

fn latest(room: &Room) -> Event {
    told_after(room, None).pop().unwrap()
}

fn game_in(room: &Room) -> Replica {
    let News::Started { game, .. } = told_after(room, None).remove(0).news else { panic!() };
    *game
}

fn awaited(room: &Room) -> Option<Awaited> {
    match latest(room).news {
        News::Awaiting(awaited) => Some(awaited),
        _ => None,
    }
}

fn act(seat: usize, action: Action, seen: u64) -> ClientMessage {
    ClientMessage::Act(Request { seat, action, seen })
}

/// Whatever the game waits for, from whoever it waits for. `None` once it is over.
fn step(room: &mut Room) -> Option<Change> {
    let Awaited { player, task, by_person } = awaited(room)?;
    let action = match task {
        _ if !by_person => return Some(room.advance()),
        Task::Roll | Task::Enter => Action::Roll,
        Task::Choose => Action::Choose(game_in(room).choice().unwrap()[0]),
        Task::ChooseCounter => Action::ChooseCounter(game_in(room).best_counter().unwrap()),
        Task::Hop | Task::Point => Action::Step,
        Task::Ask | Task::Answer => Action::Answer(1),
    };
    let (owner, seen) = (room.roster(&[]).owners[player], latest(room).number);
    Some(room.handle(owner, act(player, action, seen), &[]).unwrap())
}

fn short_setup(rules: Rules) -> GameSetup {
    let board = rules::testing::board(5, 4, &[[3, 11], [6, 17]], &[[14, 4], [19, 8]]);
    let board = Some(store::NamedBoard::new("Tiny", board));
    GameSetup { rules, board, ..GameSetup::default() }
}

fn row(question: &str, answer: &str, wrong: &[&str]) -> OwnQuestion {
    let wrong = wrong.iter().map(|&it| it.to_owned()).collect();
    OwnQuestion { question: question.into(), answer: answer.into(), wrong, explanation: None }
}

fn file_of(rows: Vec<OwnQuestion>) -> Option<store::QuestionFile> {
    Some(store::QuestionFile::of_rows(rows))
}
