//! Asking who is playing.

use std::io;

use super::console::Console;
use crate::rules::{MAX_SEATS, Seat};

pub(super) const USUAL_PLAYERS: usize = 2;

/// Asks how many are playing, then for each name. Gives `None` if the input ends first.
pub(super) fn get_players_list(console: &mut Console) -> io::Result<Option<Vec<Seat>>> {
    let question = format!("How many players, 1 to {MAX_SEATS}? [{USUAL_PLAYERS}]");
    let Some(count) = console.ask_for(&question, read_count)? else { return Ok(None) };
    let read_name = |typed: &str| Seat::person(typed).map_err(|error| error.to_string());
    (1..=count)
        .map(|number| {
            console.ask_for(&format!("Name of player {number}? [Player {number}]"), read_name)
        })
        .collect()
}

fn read_count(typed: &str) -> Result<usize, String> {
    match typed.parse() {
        Ok(count @ 1..=MAX_SEATS) => Ok(count),
        _ if typed.is_empty() => Ok(USUAL_PLAYERS),
        _ => Err(format!("type a number from 1 to {MAX_SEATS}")),
    }
}
