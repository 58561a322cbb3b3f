//! The keys of a board file, as people spell them.

use text::{Phrase, comma_list, excerpt, phrase};

use crate::spelling::{closest, keyword};

const KEYS: [&str; 14] = [
    "name",
    "columns",
    "rows",
    "squares",
    "path",
    "ladders",
    "snakes",
    "miss_turn",
    "roll_again",
    "words",
    "picture",
    "margin",
    "theme",
    "version",
];

/// A key in its standard spelling: "Miss a turn" becomes "miss_turn".
pub(super) fn plain(key: &str) -> String {
    let key = keyword(key).replace('-', "_");
    match key.as_str() {
        "miss_a_turn" => "miss_turn".to_owned(),
        "chutes" => "snakes".to_owned(),
        "world" => "theme".to_owned(),
        _ => key,
    }
}

/// Whether it is a key, or is nearly one. Only `path` must be exact, since a title may begin "Math:".
pub(super) fn is_familiar(key: &str) -> bool {
    let key = plain(key);
    key == "path" || closest(&key, KEYS.into_iter().filter(|&known| known != "path")).is_some()
}

/// Whether its value may go on for several lines.
pub(super) fn takes_a_list(key: &str) -> bool {
    ["ladders", "ladder", "snakes", "snake", "miss_turn", "roll_again"].contains(&&*plain(key))
}

pub(super) fn unknown(key: &str) -> Phrase {
    let key = excerpt(key);
    match closest(&key.to_lowercase(), KEYS) {
        Some(meant) => phrase!("board-key-misspelt", key = key, meant = meant),
        None => phrase!("board-key-unknown", key = key, keys = comma_list(KEYS.map(Phrase::from))),
    }
}
