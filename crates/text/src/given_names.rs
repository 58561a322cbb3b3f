//! Default names of players and boards. They are stored in English, and translated to be shown.

use rules::MAX_SEATS;

use crate::{Phrase, phrase};

/// The translatable form of a default name such as "Player 2". `None` for one that somebody chose.
pub(crate) fn given_player_name(stored: &str) -> Option<Phrase> {
    let seats = (1..=MAX_SEATS).map(|number| phrase!("name-player", number = number));
    among(seats.chain([phrase!("name-computer")]), stored)
}

/// Whether a player's name is "Computer", perhaps with a number.
pub fn is_called_computer(stored: &str) -> bool {
    among([phrase!("name-computer")].into_iter(), stored).is_some()
}

pub fn board_name(stored: &str) -> Phrase {
    let ours = [
        phrase!("mode-classic"),
        phrase!("mode-shuffle"),
        phrase!("name-first-steps"),
        phrase!("name-bunny-hop"),
        phrase!("name-coral-reef"),
        phrase!("name-star-voyage"),
        phrase!("name-jungle-trek"),
        phrase!("name-surprise"),
    ];
    let copies = ours.clone().map(|board| phrase!("name-own-copy", board = board));
    let names = ours.into_iter().chain(copies).chain([phrase!("name-own-board")]);
    among(names, stored).unwrap_or_else(|| stored.into())
}

/// Finds which of `names` reads as `stored` in English, perhaps with a number after it.
fn among(mut names: impl Iterator<Item = Phrase>, stored: &str) -> Option<Phrase> {
    let number = stored.rsplit(' ').next().and_then(|last| last.parse::<u16>().ok());
    names.find_map(|name| {
        let numbered = number.map(|it| phrase!("name-numbered", name = name.clone(), number = it));
        [name].into_iter().chain(numbered).find(|name| name.in_english() == stored)
    })
}
