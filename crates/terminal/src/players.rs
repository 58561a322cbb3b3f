//! Asking who is playing, and recognising those who have played before.

use std::io;

use rules::{MAX_SEATS, QuestionSet, Seat, unnamed};
use store::Players;
use text::{Phrase, phrase, shown_name};

use super::console::Console;

pub(crate) const USUAL_PLAYERS: usize = 2;

/// Asks how many are playing, then for each name. Gives `None` if the input ends first.
pub(crate) fn get_players_list(
    console: &mut Console,
    usual: usize,
) -> io::Result<Option<Vec<Seat>>> {
    let question = phrase!("ask-players", most = MAX_SEATS, usual = usual);
    let Some(count) = console.ask_for(&question, |typed| read_count(typed, usual))? else {
        return Ok(None);
    };
    let read_name = |typed: &str| Seat::person(typed).map_err(|error| Phrase::from(&error));
    let question =
        |seat: usize| phrase!("ask-name", number = seat + 1, usual = shown_name(&unnamed(seat)));
    (0..count).map(|seat| console.ask_for(&question(seat), read_name)).collect()
}

/// Gives each known player her spelling and her choices. Nobody else takes her character.
pub(crate) fn as_known(seats: &[Seat], players: &Players, asks_questions: bool) -> Vec<Seat> {
    let known = |seat: &Seat| players.named(seat.name()).filter(|_| !seat.is_computer())?.seat();
    let taken = Vec::from_iter(seats.iter().filter_map(known).map(|own| own.counter()));
    let seated = |seat: &Seat| match known(seat) {
        Some(own) => {
            // A question file comes only with `--questions`, which asks everybody from it.
            let set = own.questions().filter(|&set| asks_questions && set != QuestionSet::OWN);
            own.with_questions(set)
        }
        None => seat.clone().with_counter(seat.counter().or_free(&taken)),
    };
    seats.iter().map(seated).collect()
}

fn read_count(typed: &str, usual: usize) -> Result<usize, Phrase> {
    match typed.parse() {
        Ok(count @ 1..=MAX_SEATS) => Ok(count),
        _ if typed.is_empty() => Ok(usual),
        _ => Err(phrase!("ask-players-hint", most = MAX_SEATS)),
    }
}
