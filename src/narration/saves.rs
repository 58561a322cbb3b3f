//! Words that help a player to recognise a saved game.

use std::time::Duration;

use crate::rules::Game;

/// "Red on 14, Blue on 3".
pub(crate) fn standings(game: &Game) -> String {
    let players = game.seats().iter().zip(game.positions());
    players.map(|(seat, cell)| format!("{} on {cell}", seat.name())).collect::<Vec<_>>().join(", ")
}

/// "3 hours ago".
pub(crate) fn ago(elapsed: Duration) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    match UNITS.into_iter().find(|&(seconds, _)| elapsed.as_secs() >= seconds) {
        Some((seconds, unit)) => {
            format!("{} ago", count((elapsed.as_secs() / seconds) as usize, unit))
        }
        None => "just now".to_owned(),
    }
}

/// "1 roll" or "2 rolls".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
