//! What can be wrong with a board.

use super::{Cell, Jump};

/// Why a board cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// Too few or too many columns.
    Columns(u16),
    /// Too few or too many rows.
    Rows(u16),
    /// The columns and rows make only this many cells.
    TooFewCells(Cell),
    /// An end of the jump is off the board. The second field is the last cell.
    OffBoard(Jump, Cell),
    /// A ladder that does not go up.
    LadderNotUp(Jump),
    /// A snake that does not go down.
    SnakeNotDown(Jump),
    /// The second of two jumps that start on one cell.
    SharedStart(Jump),
    /// A snake on the winning cell.
    OnLastCell(Jump),
    /// The last cell is too low, or not in the top row. The second field is the range that it may be in.
    LastCell(Cell, [Cell; 2]),
    /// A special cell, or one with words, is off the board. The second field is the last cell.
    NoSuchCell(Cell, Cell),
    /// A cell is special in both ways, or is special and also the last or the start of a jump.
    Taken(Cell),
    /// The words on this cell are empty, too long, or more than one line.
    Words(Cell),
}
