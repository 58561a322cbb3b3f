//! Words that help a player to recognise a saved game.

use std::time::Duration;

use rules::{Cell, Game};

use super::lists::comma_list;
use super::names::shown_name;
use crate::{Phrase, phrase};

/// "Red on 14".
pub fn standing(name: impl Into<Phrase>, cell: Cell) -> Phrase {
    phrase!("game-standing", name = name, cell = cell)
}

/// "41 rolls before night", in a team game.
pub fn day_left(game: &Game) -> Option<Phrase> {
    game.team().map(|team| phrase!("team-day-left", rolls = team.day_left))
}

/// "Red on 14, Blue on 3", and for a team what is left of its day.
pub fn standings(game: &Game) -> Phrase {
    let players = game.seats().iter().zip(game.positions());
    let standings = players.map(|(seat, &cell)| standing(shown_name(seat.name()), cell));
    comma_list(standings.chain(day_left(game)))
}

/// "3 hours ago".
pub fn ago(elapsed: Duration) -> Phrase {
    let minutes = elapsed.as_secs() / 60;
    let hours = minutes / 60;
    match (hours / 24, hours, minutes) {
        (days @ 1.., _, _) => phrase!("ago-days", days = days),
        (_, 1.., _) => phrase!("ago-hours", hours = hours),
        (_, _, 1..) => phrase!("ago-minutes", minutes = minutes),
        _ => phrase!("ago-just-now"),
    }
}
