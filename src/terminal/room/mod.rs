//! `snl play --host` and `--join`: from the flags to a place in a room.

mod scene;
mod visit;
mod waiting;

use std::sync::OnceLock;

use clap::{ArgGroup, Args, value_parser};

use self::visit::Visit;
use super::console::{Console, leave_on_ctrl_c};
use super::players::get_players_list;
use super::serve::parse_address;
use super::{Failure, show_notices};
use crate::flags::{BadInput, GameFlags, RulesFlags};
use crate::net::{Party, Refusal, RoomLink, ServerAddress, Stub, Table, Ticket, Wish};
use crate::rules::{GameError, MAX_SEATS, Seat};
use crate::store::Store;
use crate::text::{Phrase, phrase};

const HEADING: &str = "Playing together";
const USUAL_GUESTS: u8 = 1;
const THE_HOSTS_TO_CHOOSE: [&str; 3] = ["guests", "questions", "play_on"];

/// The way back to this device's seats. Ctrl-C asks from a thread of its own.
static WAY_BACK: OnceLock<RoomLink> = OnceLock::new();

#[derive(Args)]
#[group(skip)]
#[command(group = ArgGroup::new("room").args(["host", "join"]))]
pub(super) struct Flags {
    /// Open a room on this server, and print its link
    #[arg(long, help_heading = HEADING, value_name = "URL", value_parser = parse_address)]
    host: Option<ServerAddress>,

    /// Start once so many other devices have joined [default: 1]
    #[arg(long, help_heading = HEADING, value_name = "N", requires = "host")]
    #[arg(value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    guests: Option<u8>,

    /// Take seats in a room, or go back to those that you have there
    #[arg(long, help_heading = HEADING, value_name = "LINK", value_parser = parse_link)]
    #[arg(conflicts_with_all = THE_HOSTS_TO_CHOOSE, conflicts_with_all = RulesFlags::IDS)]
    join: Option<RoomLink>,

    /// Take no seat in the room
    #[arg(long, help_heading = HEADING, requires = "room")]
    #[arg(conflicts_with_all = ["player", "computer"])]
    watch: bool,
}

fn parse_link(typed: &str) -> Result<RoomLink, String> {
    RoomLink::typed(typed).ok_or_else(|| phrase!("flag-bad-link").to_string())
}

impl Flags {
    pub fn are_given(&self) -> bool {
        self.host.is_some() || self.join.is_some()
    }
}

/// All that it takes to enter a room.
struct Entry {
    server: ServerAddress,
    wish: Wish,
    stub: Stub,
    /// One from an earlier visit.
    ticket: Option<Ticket>,
}

pub(super) fn run(game: &GameFlags, room: &Flags, store: &Store) -> Result<(), Failure> {
    if let Some(flag) = game.flag_that_fixes_the_dice() {
        return Err(BadInput(phrase!("flag-room-rolls", flag = flag)).into());
    }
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
    room: &Flags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Entry>, Failure> {
    let (board, questions) = (game.rules.chosen_board(store)?, game.questions()?);
    let file = questions.as_ref().and_then(|it| it.file.as_ref());
    let table = Box::new(Table {
        mode: game.rules.mode(),
        rules: game.rules.rules(),
        board: board.map(Into::into),
        play_on: game.play_on,
        own_questions: file.map(|it| it.rows().to_vec()).unwrap_or_default(),
        questions: questions.map(|it| it.set),
    });
    let Some(party) = party(game, room, console)? else { return Ok(None) };
    let guests = usize::from(room.guests.unwrap_or(USUAL_GUESTS));
    match party.seats.len() + guests {
        0 => return Err(BadInput::from(GameError::Seats(0)).into()),
        1..=MAX_SEATS => {}
        _ => return Err(BadInput::from(Refusal::Full).into()),
    }
    let (wish, stub) = (Wish::Open { table, party: party.clone() }, Stub::new(party, guests));
    Ok(Some(Entry { server: server.clone(), wish, stub, ticket: None }))
}

fn as_guest(
    RoomLink { server, code }: &RoomLink,
    game: &GameFlags,
    room: &Flags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Entry>, Failure> {
    let given = game.own_seats();
    let is_the_same = |party: &Party| match room.watch {
        true => party.seats.is_empty(),
        false => {
            given.is_empty() || party.seats.iter().map(Seat::name).eq(given.iter().map(Seat::name))
        }
    };
    let ticket = Ticket::find(store, code, is_the_same);
    let stub = match &ticket {
        Some(ticket) => ticket.stub.clone(),
        None => match party(game, room, console)? {
            Some(party) => Stub::new(party, 0),
            None => return Ok(None),
        },
    };
    let wish = match room.watch && ticket.is_none() {
        true => Wish::Watch { code: code.clone() },
        false => Wish::Join { code: code.clone(), party: stub.party.clone() },
    };
    Ok(Some(Entry { server: server.clone(), wish, stub, ticket }))
}

/// `None` if the input ends before everybody is named.
fn party(game: &GameFlags, room: &Flags, console: &mut Console) -> Result<Option<Party>, Failure> {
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
