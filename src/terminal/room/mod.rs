//! `snl play --host` and `--join`: from the flags to a place in a room.

mod visit;
mod waiting;

use std::sync::OnceLock;

use self::visit::Visit;
use super::console::{Console, leave_on_ctrl_c};
use super::players::get_players_list;
use super::{Failure, show_notices};
use crate::flags::{BadInput, GameFlags, RoomFlags};
use crate::net::{Entry, Party, RoomLink, ServerAddress, Table};
use crate::rules::Seat;
use crate::store::Store;
use crate::text::{Phrase, phrase};

/// The way back to this device's seats. Ctrl-C asks from a thread of its own.
static WAY_BACK: OnceLock<RoomLink> = OnceLock::new();

pub(super) fn run(game: &GameFlags, room: &RoomFlags, store: &Store) -> Result<(), Failure> {
    room.check_beside(game)?;
    leave_on_ctrl_c(farewell);
    let mut console = Console::attentive(game.json)?;
    let entry = match (&room.host, &room.join) {
        (Some(server), _) => as_host(server, game, room, store, &mut console)?,
        (_, Some(link)) => as_guest(link, game, room, store, &mut console)?,
        (None, None) => None,
    };
    show_notices(store);
    entry.map_or(Ok(()), |entry| Visit::begin(entry, game, store, console)?.stay())
}

fn as_host(
    server: &ServerAddress,
    game: &GameFlags,
    room: &RoomFlags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Entry>, Failure> {
    let (board, questions) = (game.rules.chosen_board(store)?, game.questions()?);
    let file = questions.as_ref().and_then(|it| it.file.as_ref());
    let table = Table {
        mode: game.rules.mode(),
        rules: game.rules.rules(),
        board: board.map(Into::into),
        play_on: game.play_on,
        own_questions: file.map(|it| it.rows().to_vec()).unwrap_or_default(),
        questions: questions.map(|it| it.set),
    };
    let Some(party) = party(game, room, console)? else { return Ok(None) };
    let guests = room.guests(party.seats.len())?;
    Ok(Some(Entry::as_host(server.clone(), table, party, guests)))
}

fn as_guest(
    link: &RoomLink,
    game: &GameFlags,
    room: &RoomFlags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Entry>, Failure> {
    let given = game.own_seats();
    if let Some(entry) = Entry::again(link, store, |party| room.mean(&given, party)) {
        return Ok(Some(entry));
    }
    Ok(party(game, room, console)?.map(|party| Entry::as_guest(link.clone(), party)))
}

/// `None` if the input ends before everybody is named.
fn party(
    game: &GameFlags,
    room: &RoomFlags,
    console: &mut Console,
) -> Result<Option<Party>, Failure> {
    let seats = match game.own_seats() {
        given if room.watch || !given.is_empty() => Some(given),
        _ => match get_players_list(console, 1)? {
            None if game.auto => Some(vec![Seat::person("").map_err(BadInput::from)?]),
            named => named,
        },
    };
    Ok(seats.map(|seats| Party { seats, takes_questions: !game.auto }))
}

fn farewell() -> Phrase {
    match WAY_BACK.get() {
        Some(link) => phrase!("room-way-back", link = Phrase::uncut(link)),
        None => phrase!("snl-goodbye"),
    }
}
