//! The board: a grid of numbered cells, and the jumps between them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BoardError, BoardParts, Cell, Jump, Special};

/// The most cells on a board for a child's first games.
const MOST_FIRST_STEPS: Cell = 12;

/// The one thing that a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Effect {
    None,
    JumpTo(Cell),
    Special(Special),
}

/// The way that the numbers run. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardPath {
    /// Each row runs the opposite way to the one below.
    #[default]
    Winding,
    /// Every row runs from left to right, as in a book.
    Rows,
}

impl BoardPath {
    pub const ALL: [Self; 2] = [Self::Winding, Self::Rows];

    /// Its spelling in a board file and on the command line.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Winding => "winding",
            Self::Rows => "rows",
        }
    }

    pub fn is_winding(&self) -> bool {
        *self == Self::Winding
    }

    /// Converts between a column and a place along its row.
    fn along_row(self, columns: u16, row: u16, column: u16) -> u16 {
        if self == Self::Rows || row.is_multiple_of(2) { column } else { columns - 1 - column }
    }

    /// A cell's column and row. Position 0, off the board, is given those of cell 1.
    pub(crate) fn place(self, columns: u16, cell: Cell) -> (u16, u16) {
        let before = cell.saturating_sub(1);
        let row = before / columns;
        (self.along_row(columns, row, before % columns), row)
    }
}

/// A valid board. Whether it can be finished depends on the rules: see [`Board::check_playable`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: u16,
    rows: u16,
    path: BoardPath,
    /// What each position does, indexed from 0 (off the board).
    effects: Vec<Effect>,
    words: BTreeMap<Cell, String>,
}

impl TryFrom<BoardParts> for Board {
    type Error = BoardError;

    fn try_from(parts: BoardParts) -> Result<Self, BoardError> {
        let mut board = Self::bare(parts.columns, parts.rows, parts.cells)?;
        board.add_jumps(parts.ladders, parts.snakes)?;
        for (cells, special) in
            [(parts.miss_turn, Special::MissTurn), (parts.roll_again, Special::RollAgain)]
        {
            cells.into_iter().try_for_each(|cell| board.add_special(cell, special))?;
        }
        for (&cell, words) in &parts.words {
            board.check_cell(cell)?;
            Self::are_words(words).then_some(()).ok_or(BoardError::Words(cell))?;
        }
        Ok(Self { path: parts.path, words: parts.words, ..board })
    }
}

impl From<&Board> for BoardParts {
    fn from(board: &Board) -> Self {
        Self {
            columns: board.columns(),
            rows: board.rows(),
            cells: board.cells(),
            path: board.path(),
            ladders: board.ladders().collect(),
            snakes: board.snakes().collect(),
            miss_turn: board.cells_with(Special::MissTurn).collect(),
            roll_again: board.cells_with(Special::RollAgain).collect(),
            words: board.words().clone(),
        }
    }
}

impl Board {
    /// How many columns a board may have.
    pub const COLUMNS: RangeInclusive<u16> = 3..=20;
    /// How many rows a board may have.
    pub const ROWS: RangeInclusive<u16> = 1..=20;
    /// The lowest last cell. It is more than a roll, so that no bounce leaves the board.
    pub const FEWEST_CELLS: Cell = 7;
    /// The most characters that may be written on a cell.
    pub const MAX_WORDS_LENGTH: usize = 80;

    /// Checks a layout and makes a board of it. A board with more than jumps is made from its
    /// [`BoardParts`].
    pub fn new(
        columns: u16,
        rows: u16,
        ladders: impl IntoIterator<Item = Jump>,
        snakes: impl IntoIterator<Item = Jump>,
    ) -> Result<Self, BoardError> {
        let (ladders, snakes) = (Vec::from_iter(ladders), Vec::from_iter(snakes));
        Self::try_from(BoardParts { ladders, snakes, ..BoardParts::new(columns, rows) })
    }

    fn bare(columns: u16, rows: u16, cells: Cell) -> Result<Self, BoardError> {
        if !Self::COLUMNS.contains(&columns) {
            return Err(BoardError::Columns(columns));
        }
        if !Self::ROWS.contains(&rows) {
            return Err(BoardError::Rows(rows));
        }
        let last_cells = last_cells(columns, rows);
        if last_cells.is_empty() {
            return Err(BoardError::TooFewCells(columns * rows));
        }
        if !last_cells.contains(&cells) {
            return Err(BoardError::LastCell(cells, last_cells.into_inner().into()));
        }
        let effects = vec![Effect::None; usize::from(cells) + 1];
        Ok(Self { columns, rows, path: BoardPath::Winding, effects, words: BTreeMap::new() })
    }

    fn add_jumps(&mut self, ladders: Vec<Jump>, snakes: Vec<Jump>) -> Result<(), BoardError> {
        for ladder in ladders {
            if ladder.to <= ladder.from {
                return Err(BoardError::LadderNotUp(ladder));
            }
            self.add_jump(ladder)?;
        }
        for snake in snakes {
            if snake.to >= snake.from {
                return Err(BoardError::SnakeNotDown(snake));
            }
            self.add_jump(snake)?;
        }
        Ok(())
    }

    fn add_jump(&mut self, jump: Jump) -> Result<(), BoardError> {
        if self.check_cell(jump.from).is_err() || jump.to > self.cells() {
            return Err(BoardError::OffBoard(jump, self.cells()));
        }
        if jump.from == self.cells() {
            return Err(BoardError::OnLastCell(jump));
        }
        if self.jump_from(jump.from).is_some() {
            return Err(BoardError::SharedStart(jump));
        }
        self.effects[usize::from(jump.from)] = Effect::JumpTo(jump.to);
        Ok(())
    }

    fn add_special(&mut self, cell: Cell, special: Special) -> Result<(), BoardError> {
        self.check_cell(cell)?;
        let is_free = [Effect::None, Effect::Special(special)].contains(&self.effect(cell));
        if !is_free || cell == self.cells() {
            return Err(BoardError::Taken(cell));
        }
        self.effects[usize::from(cell)] = Effect::Special(special);
        Ok(())
    }

    fn check_cell(&self, cell: Cell) -> Result<(), BoardError> {
        self.place_of(cell).map(drop).ok_or(BoardError::NoSuchCell(cell, self.cells()))
    }

    fn are_words(words: &str) -> bool {
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        (1..=Self::MAX_WORDS_LENGTH).contains(&words.chars().count()) && !words.contains(is_break)
    }

    fn effect(&self, cell: Cell) -> Effect {
        self.effects.get(usize::from(cell)).copied().unwrap_or(Effect::None)
    }

    /// Cells in a row.
    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// Cells in a column.
    pub fn rows(&self) -> u16 {
        self.rows
    }

    pub fn path(&self) -> BoardPath {
        self.path
    }

    /// Whether a counter must go back across the board to reach the next row.
    pub fn has_straight_rows(&self) -> bool {
        self.path == BoardPath::Rows && self.rows > 1
    }

    /// Whether the step from `cell` to the next goes back across the board, to start a new row.
    pub fn goes_back_after(&self, cell: Cell) -> bool {
        let is_a_rows_end =
            (1..self.cells()).contains(&cell) && cell.is_multiple_of(self.columns());
        self.has_straight_rows() && is_a_rows_end
    }

    /// Whether it has so few cells that it suits a three-year-old.
    pub fn is_for_first_steps(&self) -> bool {
        self.cells() <= MOST_FIRST_STEPS
    }

    /// The number of cells, which is also the winning cell.
    pub fn cells(&self) -> Cell {
        (self.effects.len() - 1) as Cell
    }

    /// The jump that starts on `cell`, if any.
    pub fn jump_from(&self, cell: Cell) -> Option<Jump> {
        if let Effect::JumpTo(to) = self.effect(cell) { Some(Jump::new(cell, to)) } else { None }
    }

    /// What `cell` does, if it is special.
    pub fn special_on(&self, cell: Cell) -> Option<Special> {
        if let Effect::Special(special) = self.effect(cell) { Some(special) } else { None }
    }

    /// The cells that are special in this way, lowest first.
    pub fn cells_with(&self, special: Special) -> impl Iterator<Item = Cell> + '_ {
        (1..self.cells()).filter(move |&cell| self.special_on(cell) == Some(special))
    }

    /// What is written on cells. It changes no rule.
    pub fn words(&self) -> &BTreeMap<Cell, String> {
        &self.words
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
        (1..=self.cells()).contains(&cell).then(|| self.path.place(self.columns, cell))
    }

    /// The cell at a column from the left and a row from the bottom, both from 0.
    pub fn cell_at(&self, column: u16, row: u16) -> Option<Cell> {
        (column < self.columns && row < self.rows)
            .then(|| row * self.columns + self.path.along_row(self.columns, row, column) + 1)
            .filter(|&cell| cell <= self.cells())
    }
}

/// The cells that may be the last: those of the top row that are high enough.
pub(crate) fn last_cells(columns: u16, rows: u16) -> RangeInclusive<Cell> {
    Board::FEWEST_CELLS.max(columns * (rows - 1) + 1)..=columns * rows
}
