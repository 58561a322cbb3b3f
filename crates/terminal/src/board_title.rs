//! How a command names the board that it used.

use store::{BoardSource, NamedBoard};
use text::{Phrase, phrase};

/// The seed, if it is what made the board.
pub(crate) fn seed_of(board: &NamedBoard, seed: u64) -> Option<u64> {
    (board.source == BoardSource::Shuffle).then_some(seed)
}

/// "Classic", or "Shuffle, seed 7".
pub(crate) fn board_title(name: Phrase, seed: Option<u64>) -> Phrase {
    match seed {
        Some(seed) => phrase!("snl-board-with-seed", board = name, seed = seed),
        None => name,
    }
}
