//! What can be wrong with a board.

use super::{Cell, Jump};

/// Why a board cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// Too few or too many columns.
    #[error("a board has 3 to 20 columns, not {0}")]
    Columns(u16),
    /// Too few or too many rows.
    #[error("a board has 3 to 20 rows, not {0}")]
    Rows(u16),
    /// An end of the jump is not one of the board's cells, which are counted in the second field.
    #[error("the jump from {} to {} leaves the board, whose cells are 1 to {}", .0.from, .0.to, .1)]
    OffBoard(Jump, Cell),
    /// A ladder that does not go up.
    #[error("the ladder from {} to {} must go up", .0.from, .0.to)]
    LadderNotUp(Jump),
    /// A snake that does not go down.
    #[error("the snake from {} to {} must go down", .0.from, .0.to)]
    SnakeNotDown(Jump),
    /// The second of two jumps that start on one cell.
    #[error("two jumps start on cell {}", .0.from)]
    SharedStart(Jump),
    /// A snake on the winning cell.
    #[error("no snake may start on the last cell, {}", .0.from)]
    OnLastCell(Jump),
    /// The last cell is not in the top row, whose cells are the second field's.
    #[error("the last cell must be in the top row, from {} to {}, not {}", .1[0], .1[1], .0)]
    LastCell(Cell, [Cell; 2]),
    /// A special cell, or one with words, is not one of the board's, which the second field counts.
    #[error("there is no cell {0} on the board, whose cells are 1 to {1}")]
    NoSuchCell(Cell, Cell),
    /// A cell is special in both ways, or is special and also the last or the start of a jump.
    #[error("cell {0} cannot be special, since something else happens there")]
    Taken(Cell),
    /// The words on this cell are empty, too long, or more than one line.
    #[error("the words on cell {0} must be one line of 1 to 80 characters")]
    Words(Cell),
}
