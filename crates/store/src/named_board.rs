//! A board as players know it: with a name, and perhaps a picture.

use std::path::PathBuf;

use rules::{Board, Cell};
use serde::{Deserialize, Serialize};
use text::{Phrase, phrase};

use super::encoding;
use super::picture::Picture;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NamedBoard {
    /// One line, without control characters.
    pub name: String,
    pub board: Board,
    pub picture: Option<Picture>,
    /// The id of the theme that it is shown in, unless the player has chosen one.
    pub theme: Option<String>,
    pub source: BoardSource,
    #[serde(skip)]
    pub(crate) notes: FileNotes,
}

/// Where a board came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardSource {
    /// The built-in board with this id.
    BuiltIn(String),
    /// The file at this absolute path.
    File(#[serde(serialize_with = "encoding::lossy_path")] PathBuf),
    /// Drawn by Shuffle for one game.
    Shuffle,
    /// From no file: generated, edited, or sent by a link or another device.
    Made,
}

/// What a board remembers of its file, to place a mistake that shows only under some rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct FileNotes {
    pub is_unnamed: bool,
    pub path: Option<PathBuf>,
    /// The picture's path as the file gives it.
    pub picture: Option<String>,
    /// The cell that each jump starts on, in order, with its line.
    pub lines: Vec<(Cell, usize)>,
}

impl PartialEq for NamedBoard {
    /// How its file was laid out is no part of a board.
    fn eq(&self, other: &Self) -> bool {
        let Self { name, board, picture, theme, source, notes: _ } = self;
        (name, board, picture) == (&other.name, &other.board, &other.picture)
            && (theme, source) == (&other.theme, &other.source)
    }
}

impl NamedBoard {
    /// A board that comes from no file, with no picture or theme.
    pub fn new(name: &str, board: Board) -> Self {
        let (name, notes) = (name.to_owned(), FileNotes::default());
        Self { name, board, picture: None, theme: None, source: BoardSource::Made, notes }
    }

    /// A board that another device has told of.
    pub fn from_elsewhere(name: &str, board: &Board, theme: Option<String>) -> Self {
        Self { theme, ..Self::new(&text::printable(name), board.clone()) }
    }

    /// Whether Shuffle drew it, and will draw another for the next game.
    pub fn is_shuffled(&self) -> bool {
        self.source == BoardSource::Shuffle
    }

    /// The name, unless it was only borrowed from the board's file name.
    pub fn own_name(&self) -> Option<&str> {
        (!self.notes.is_unnamed).then_some(&self.name)
    }

    /// Whom the board suits, in a few words.
    pub fn suits(&self) -> Phrase {
        match self.board.cells() {
            _ if self.source == BoardSource::Shuffle => phrase!("suits-fans-of-surprises"),
            _ if self.board.is_for_first_steps() => phrase!("suits-first-steps"),
            ..=50 => phrase!("suits-little-ones"),
            51..=70 => phrase!("suits-young-children"),
            71..=90 => phrase!("suits-bigger-children"),
            91..=120 => phrase!("suits-everyone"),
            121.. => phrase!("suits-patient-players"),
        }
    }
}
