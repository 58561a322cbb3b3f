//! A board as plain data, which may be wrong until it is made into a `Board`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, BoardPath, Cell, Jump};

/// Everything that makes a board.
///
/// ```
/// use rules::{Board, BoardParts, Special};
///
/// let mut parts = BoardParts::new(5, 4);
/// parts.cells = 18;
/// parts.miss_turn.push(7);
/// assert_eq!(Board::try_from(parts).unwrap().special_on(7), Some(Special::MissTurn));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardParts {
    /// Cells in a row.
    pub columns: u16,
    /// Cells in a column.
    pub rows: u16,
    /// The last cell, which lies in the top row.
    pub cells: Cell,
    #[serde(default, skip_serializing_if = "BoardPath::is_winding")]
    pub path: BoardPath,
    /// The ladders, each from foot to top.
    pub ladders: Vec<Jump>,
    /// The snakes, each from head to tail.
    pub snakes: Vec<Jump>,
    /// The cells with [`Special::MissTurn`](super::Special::MissTurn).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub miss_turn: Vec<Cell>,
    /// The cells with [`Special::RollAgain`](super::Special::RollAgain).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roll_again: Vec<Cell>,
    /// What is written on cells.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub words: BTreeMap<Cell, String>,
}

impl BoardParts {
    /// A full grid with nothing on it.
    pub fn new(columns: u16, rows: u16) -> Self {
        let (path, ladders, snakes, miss_turn, roll_again, words) = Default::default();
        let cells = columns.saturating_mul(rows);
        Self { columns, rows, cells, path, ladders, snakes, miss_turn, roll_again, words }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardParts::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let invalid = |fault| de::Error::custom(format_args!("invalid board: {fault:?}"));
        BoardParts::deserialize(deserializer)?.try_into().map_err(invalid)
    }
}
