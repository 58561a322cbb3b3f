//! A board that is being edited, and its draft on the disk.

use std::path::PathBuf;

use art::Quad;
use platform::random_number;
use rules::Board;
use serde::{Deserialize, Serialize};
use text::{phrase, printable};

use super::format::{FileKind, Format};
use super::{BoardSource, NamedBoard, Picture, encoding};

/// All that the editor changes, and that Undo brings back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub board: Board,
    pub theme: Option<String>,
    /// What is shown in place of the drawn board.
    pub picture: Option<Picture>,
    /// The photo that `picture` is made from.
    pub photo: Option<Photo>,
}

/// A picture as it was taken, and where the board's squares lie in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    #[serde(serialize_with = "encoding::lossy_path")]
    pub path: PathBuf,
    pub grid: Quad,
}

/// A design that is not yet among the boards. It need not be playable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardDraft {
    /// Its file's name.
    pub(crate) id: u64,
    pub design: Design,
    /// The file in the boards folder that it began as.
    pub(crate) origin: Option<String>,
}

impl Format for BoardDraft {
    const KIND: FileKind = FileKind::Draft;
    const VERSION: u64 = 2;
}

impl BoardDraft {
    pub fn of(named: &NamedBoard) -> Self {
        let NamedBoard { name, board, picture, theme, source, .. } = named.clone();
        let photo = picture.clone().map(|it| Photo { path: it.path, grid: Quad::inset(it.margin) });
        let origin = match source {
            BoardSource::File(path) => Some(path.to_string_lossy().into_owned()),
            _ => None,
        };
        Self { id: random_number(), design: Design { name, board, theme, picture, photo }, origin }
    }

    /// Whether it began as a board file, which deleting the draft leaves as it was.
    pub fn is_of_a_kept_board(&self) -> bool {
        self.origin.is_some()
    }
}

impl Design {
    pub fn to_board(&self) -> NamedBoard {
        let Self { name, board, theme, picture, .. } = self.clone();
        let name = match name.trim() {
            "" => phrase!("name-own-board").in_english(),
            name => printable(name),
        };
        NamedBoard { theme, picture, ..NamedBoard::new(&name, board) }
    }

    /// The photo, if no picture has been made of it since its grid was last moved.
    pub fn photo_to_straighten(&self) -> Option<&Photo> {
        self.photo.as_ref().filter(|_| self.picture.is_none())
    }
}
