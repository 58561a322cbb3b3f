//! `snl play`: from the flags to a client, for a game here or in a room.

mod commands;
mod game_loop;
mod pupil;
mod waiting;

use std::sync::atomic::Ordering;

use flags::{BadInput, GameFlags, RoomFlags};
use net::{Client, JoinDetails, LocalHost, Party, RemoteHost, at_once, tidy_tickets};
use rules::Seat;
use store::Store;
use text::phrase;

use self::game_loop::{GameLoop, farewell};
use crate::console::{Console, leave_on_ctrl_c};
use crate::players::{USUAL_PLAYERS, as_known, get_players_list};
use crate::{Failure, show_notices};

pub(crate) fn run(flags: &GameFlags, room: &RoomFlags, store: &Store) -> Result<(), Failure> {
    room.check_beside(flags)?;
    flags.check()?;
    leave_on_ctrl_c(farewell);
    tidy_tickets(store);
    let mut console = Console::new(flags.json);
    let client = if room.are_given() {
        console.enter_room()?;
        let details = join_details(flags, room, store, &mut console)?;
        let has_news = console.has_news.clone();
        let wake = Box::new(move || has_news.store(true, Ordering::Relaxed));
        let connect = |details| RemoteHost::connect(details, store, at_once(store), wake);
        details.map(connect).transpose()?.map(|host| Client::remote(host, flags.auto))
    } else {
        let host = local_host(flags, store, &mut console)?;
        host.map(|host| Client::local(host, flags.auto, at_once(store)))
    };
    // Before the board, which they would push off a small screen.
    show_notices(store);
    client.map_or(Ok(()), |client| GameLoop::new(client, flags, store, console).run())
}

/// The host of a new or resumed local game. `None` if the input ends before everybody is named.
fn local_host(
    flags: &GameFlags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<LocalHost>, Failure> {
    if let Some(saved) = flags.resumed_game(store)? {
        return Ok(Some(LocalHost::resume(store, saved, flags.auto)));
    }
    let seed = flags.rules.seed(flags.seed);
    // Before any question, so that nobody types four names only to hear that the board is bad.
    let setup = flags.setup(Some(flags.rules.board(store, seed)?))?;
    if console.is_typed
        && !flags.auto
        && let Some(old) = store.game_to_continue()
    {
        console.say(phrase!("snl-old-game-kept", standings = text::standings(&old.game)))?;
    }
    show_notices(store);
    let Some(seats) = seats(flags, USUAL_PLAYERS, store, console)? else { return Ok(None) };
    let host =
        LocalHost::new(store, &setup, &flags.filled(seats), flags.first_dice(seed), flags.auto);
    let mut host = host.map_err(BadInput::from)?;
    host.claim_save();
    Ok(Some(host))
}

/// The room to host or join, and as whom. `None` if the input ends before everybody is named.
fn join_details(
    flags: &GameFlags,
    room: &RoomFlags,
    store: &Store,
    console: &mut Console,
) -> Result<Option<JoinDetails>, Failure> {
    let mut party = || -> Result<_, Failure> {
        let seats =
            if room.watch { Some(flags.own_seats()) } else { seats(flags, 1, store, console)? };
        Ok(seats.map(|seats| Party { seats, takes_questions: !flags.auto }))
    };
    match (&room.host, &room.join) {
        (Some(server), _) => {
            let setup = flags.setup(flags.rules.chosen_board(store)?)?;
            let Some(party) = party()? else { return Ok(None) };
            let guests = room.guests(party.seats.len())?;
            Ok(Some(JoinDetails::as_host(server.clone(), setup, party, guests)))
        }
        (_, Some(link)) => {
            let given = flags.own_seats();
            match JoinDetails::again(link, store, |party| room.mean(&given, party)) {
                Some(details) => Ok(Some(details)),
                None => Ok(party()?.map(|party| JoinDetails::as_guest(link.clone(), party))),
            }
        }
        (None, None) => Ok(None),
    }
}

/// The seats that the flags give, or else those that are typed in.
fn seats(
    flags: &GameFlags,
    usual: usize,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Vec<Seat>>, Failure> {
    let seats = match flags.own_seats() {
        given if !given.is_empty() => Some(given),
        _ => match get_players_list(console, usual)? {
            None if flags.auto => Some(vec![Seat::person("").map_err(BadInput::from)?; usual]),
            named => named,
        },
    };
    let players = if flags.auto { store.players_without_writing() } else { store.players() };
    Ok(seats.map(|seats| as_known(&seats, &players, !flags.auto)))
}
