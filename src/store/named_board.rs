//! A board as players know it: with a name, and perhaps a picture.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::encoding;
use super::picture::Picture;
use crate::rules::{Board, Cell};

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
    File(#[serde(serialize_with = "encoding::lossy_path")] PathBuf),
    /// Drawn by Shuffle for one game.
    Shuffle,
    /// Made to order.
    Made,
}

/// What a board remembers of its file, to place a mistake that shows only under some rules.
#[derive(Clone, Debug, Default)]
pub(super) struct FileNotes {
    pub is_unnamed: bool,
    pub path: Option<PathBuf>,
    /// The cell that each jump starts on, in order, with its line.
    pub lines: Vec<(Cell, usize)>,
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

    /// The name, unless it was only borrowed from the board's file name.
    pub fn own_name(&self) -> Option<&str> {
        (!self.notes.is_unnamed).then_some(&self.name)
    }
}
