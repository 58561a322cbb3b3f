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

/// "Red on 14, Blue on 3".
pub fn standings(game: &Game) -> Phrase {
    let players = game.seats().iter().zip(game.positions());
    comma_list(players.map(|(seat, &cell)| standing(shown_name(seat.name()), cell)))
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
