//! The boards that come with the game.

use super::board_file;
use super::named_board::{BoardSource, NamedBoard};
use crate::rules::{Board, Mode};

/// Each built-in board's id and file, in the order of the picker.
const BUILT_IN: [(&str, &str); 3] = [
    ("classic", include_str!("../../assets/boards/classic.toml")),
    ("bunny-hop", include_str!("../../assets/boards/bunny-hop.toml")),
    ("jungle-trek", include_str!("../../assets/boards/jungle-trek.toml")),
];

impl NamedBoard {
    /// The board that a mode plays on unless another is chosen. Only Shuffle's depends on `seed`.
    pub fn of_mode(mode: Mode, seed: u64) -> Self {
        match mode {
            Mode::Classic => Self::embedded(BUILT_IN[0]),
            Mode::Shuffle => {
                Self { source: BoardSource::Shuffle, ..Self::new("Shuffle", Board::shuffle(seed)) }
            }
        }
    }

    /// A board that was made on the spot.
    pub fn surprise(board: Board) -> Self {
        Self::new("Surprise", board)
    }

    /// Classic, then the short board, then the long one.
    pub fn built_in() -> Vec<Self> {
        BUILT_IN.map(Self::embedded).into()
    }

    fn embedded((id, file): (&str, &str)) -> Self {
        let board = board_file::parse(file.as_bytes(), id.as_ref());
        let board = board.expect("a test reads every built-in board");
        Self { source: BoardSource::BuiltIn(id.to_owned()), ..board }
    }
}
