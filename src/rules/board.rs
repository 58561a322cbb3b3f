//! The board: a grid of numbered cells, and the jumps between them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A position: 0 is off the board, and cells count from 1.
pub type Cell = u16;

/// A ladder or a snake. In JSON and TOML it is the pair `[from, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[Cell; 2]", into = "[Cell; 2]")]
pub struct Jump {
    /// A ladder's foot or a snake's head.
    pub from: Cell,
    /// Where the counter ends up.
    pub to: Cell,
}

impl Jump {
    /// The jump that starts on `from` and ends on `to`.
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    /// Whether it goes up.
    pub const fn is_ladder(self) -> bool {
        self.to > self.from
    }
}

impl From<[Cell; 2]> for Jump {
    fn from([from, to]: [Cell; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Jump> for [Cell; 2] {
    fn from(jump: Jump) -> Self {
        [jump.from, jump.to]
    }
}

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
}

/// A valid board. Whether it can be finished depends on the rules: see [`Board::check_playable`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: u16,
    rows: u16,
    /// For each position, where its jump ends; 0 where none starts.
    ends: Vec<Cell>,
}

impl Board {
    /// How many columns, and how many rows, a board may have.
    pub const SIDES: RangeInclusive<u16> = 3..=20;

    /// Checks a layout and makes a board of it.
    pub fn new(
        columns: u16,
        rows: u16,
        ladders: impl IntoIterator<Item = Jump>,
        snakes: impl IntoIterator<Item = Jump>,
    ) -> Result<Self, BoardError> {
        if !Self::SIDES.contains(&columns) {
            return Err(BoardError::Columns(columns));
        }
        if !Self::SIDES.contains(&rows) {
            return Err(BoardError::Rows(rows));
        }
        let ends = vec![0; usize::from(columns * rows) + 1];
        let mut board = Self { columns, rows, ends };
        for ladder in ladders {
            if ladder.to <= ladder.from {
                return Err(BoardError::LadderNotUp(ladder));
            }
            board.add(ladder)?;
        }
        for snake in snakes {
            if snake.to >= snake.from {
                return Err(BoardError::SnakeNotDown(snake));
            }
            board.add(snake)?;
        }
        Ok(board)
    }

    fn add(&mut self, jump: Jump) -> Result<(), BoardError> {
        let cells = 1..=self.cells();
        if !cells.contains(&jump.from) || !cells.contains(&jump.to) {
            return Err(BoardError::OffBoard(jump, self.cells()));
        }
        if jump.from == self.cells() {
            return Err(BoardError::OnLastCell(jump));
        }
        if self.jump_from(jump.from).is_some() {
            return Err(BoardError::SharedStart(jump));
        }
        self.ends[usize::from(jump.from)] = jump.to;
        Ok(())
    }

    /// Cells in a row.
    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// Cells in a column.
    pub fn rows(&self) -> u16 {
        self.rows
    }

    /// The number of cells, which is also the winning cell.
    pub fn cells(&self) -> Cell {
        self.columns * self.rows
    }

    /// The jump that starts on `cell`, if any.
    pub fn jump_from(&self, cell: Cell) -> Option<Jump> {
        let to = *self.ends.get(usize::from(cell))?;
        (to != 0).then_some(Jump::new(cell, to))
    }

    /// Every ladder and snake, in the order of the cells they start on.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> + '_ {
        (1..self.cells()).filter_map(|cell| self.jump_from(cell))
    }

    /// The ladders, lowest foot first.
    pub fn ladders(&self) -> impl Iterator<Item = Jump> + '_ {
        self.jumps().filter(|jump| jump.is_ladder())
    }

    /// The snakes, lowest head first.
    pub fn snakes(&self) -> impl Iterator<Item = Jump> + '_ {
        self.jumps().filter(|jump| !jump.is_ladder())
    }

    /// A cell's column from the left and row from the bottom, both from 0.
    pub fn place_of(&self, cell: Cell) -> Option<(u16, u16)> {
        (1..=self.cells()).contains(&cell).then(|| place_on_grid(self.columns, cell))
    }

    /// The cell at a column from the left and a row from the bottom, both from 0.
    pub fn cell_at(&self, column: u16, row: u16) -> Option<Cell> {
        (column < self.columns && row < self.rows)
            .then(|| row * self.columns + along_row(self.columns, row, column) + 1)
    }
}

pub(super) fn place_on_grid(columns: u16, cell: Cell) -> (u16, u16) {
    let row = (cell - 1) / columns;
    (along_row(columns, row, (cell - 1) % columns), row)
}

/// Every second row runs from right to left.
fn along_row(columns: u16, row: u16, column: u16) -> u16 {
    if row.is_multiple_of(2) { column } else { columns - 1 - column }
}
