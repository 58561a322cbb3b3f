//! A board as players know it: with a name, and perhaps a picture.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::board_file::{self, FileNotes};
use super::{Picture, text};
use crate::rules::{Board, Mode};

/// Each built-in board's id and file, in the order of the picker.
const BUILT_IN: [(&str, &str); 3] = [
    ("classic", include_str!("../../assets/boards/classic.toml")),
    ("bunny-hop", include_str!("../../assets/boards/bunny-hop.toml")),
    ("jungle-trek", include_str!("../../assets/boards/jungle-trek.toml")),
];

#[derive(Clone, Debug)]
pub(crate) struct NamedBoard {
    /// One line, without control characters.
    pub name: String,
    pub board: Board,
    pub picture: Option<Picture>,
    pub source: BoardSource,
    pub(super) notes: FileNotes,
}

/// Where a board came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardSource {
    /// The built-in board with this id.
    BuiltIn(String),
    /// The file at this absolute path.
    File(#[serde(serialize_with = "text::lossy_path")] PathBuf),
    /// Drawn by Shuffle for one game.
    Shuffle,
    /// Made to order.
    Made,
}

impl PartialEq for NamedBoard {
    /// How its file was laid out is no part of a board.
    fn eq(&self, other: &Self) -> bool {
        let Self { name, board, picture, source, notes: _ } = self;
        (name, board, picture, source) == (&other.name, &other.board, &other.picture, &other.source)
    }
}

impl NamedBoard {
    /// A board made to order.
    pub fn new(name: &str, board: Board) -> Self {
        let (name, notes) = (name.to_owned(), FileNotes::default());
        Self { name, board, picture: None, source: BoardSource::Made, notes }
    }

    /// The board that a mode plays on unless another is chosen. Only Shuffle's depends on `seed`.
    pub fn of_mode(mode: Mode, seed: u64) -> Self {
        match mode {
            Mode::Classic => Self::embedded(BUILT_IN[0]),
            Mode::Shuffle => {
                Self { source: BoardSource::Shuffle, ..Self::new("Shuffle", Board::shuffle(seed)) }
            }
        }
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

    /// The name, unless it was only borrowed from the board's file name.
    pub fn own_name(&self) -> Option<&str> {
        (!self.notes.is_unnamed).then_some(&self.name)
    }
}
