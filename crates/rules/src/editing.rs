//! Changes to a board, each of which leaves it valid.

use super::board::last_cells;
use super::{Board, BoardError, BoardParts, BoardPath, Cell, Jump, Special};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds a jump, replacing whatever its starting cell did.
    Add(Jump),
    Replace {
        old: Jump,
        new: Jump,
    },
    /// Makes a cell special, or plain again if it is already special in that way.
    Stamp(Cell, Special),
    /// Sets a cell's words. Empty text removes them.
    Write(Cell, String),
    /// Removes one thing: what the cell does, or else its words, or else a jump that ends there.
    RubOut(Cell),
    Remove(Jump),
    /// Has the numbers run this way. Everything keeps its cell number.
    Path(BoardPath),
}

impl Board {
    pub fn edited(&self, edit: Edit) -> Result<Self, BoardError> {
        let mut parts = BoardParts::from(self);
        match edit {
            Edit::Add(jump) => parts.add(jump),
            Edit::Replace { old, new } => {
                parts.clear(old.from);
                parts.add(new);
            }
            Edit::Stamp(cell, special) => {
                parts.clear(cell);
                let cells = match special {
                    Special::MissTurn => &mut parts.miss_turn,
                    Special::RollAgain => &mut parts.roll_again,
                };
                cells.extend((self.special_on(cell) != Some(special)).then_some(cell));
            }
            Edit::Write(cell, words) => {
                match &*Vec::from_iter(words.split_whitespace()).join(" ") {
                    "" => _ = parts.words.remove(&cell),
                    words => _ = parts.words.insert(cell, words.to_owned()),
                }
            }
            Edit::RubOut(cell) => {
                if self.jump_from(cell).is_some() || self.special_on(cell).is_some() {
                    parts.clear(cell);
                } else if parts.words.remove(&cell).is_none()
                    && let Some(jump) = self.jumps().find(|jump| jump.to == cell)
                {
                    parts.clear(jump.from);
                }
            }
            Edit::Remove(jump) => parts.clear(jump.from),
            Edit::Path(path) => parts.path = path,
        }
        parts.try_into()
    }

    /// This board with its jumps replaced by those that fit from `other`, which has the same grid.
    /// One that would start on a special square does not fit.
    pub fn with_jumps_of(&self, other: &Self) -> Self {
        let bare = self.jumps().map(Edit::Remove);
        let fitting = other.jumps().filter(|jump| self.special_on(jump.from).is_none());
        let edits = bare.chain(fitting.map(Edit::Add));
        edits.fold(self.clone(), |board, edit| board.edited(edit).unwrap_or(board))
    }

    /// The board at a new size. Everything keeps its cell number, and what lies past the end is
    /// dropped. Each size is clamped to its limits, and with no `cells` the top row is full.
    /// A grid with too few cells is given more rows.
    pub fn resized(&self, columns: u16, rows: u16, cells: Option<Cell>) -> Self {
        let columns = columns.clamp(*Self::COLUMNS.start(), *Self::COLUMNS.end());
        let rows = rows.clamp(Self::FEWEST_CELLS.div_ceil(columns), *Self::ROWS.end());
        let (fewest, most) = last_cells(columns, rows).into_inner();
        let cells = cells.unwrap_or(most).clamp(fewest, most);
        let mut parts = BoardParts { columns, rows, cells, ..self.into() };
        parts.ladders.retain(|ladder| ladder.to <= cells);
        parts.snakes.retain(|snake| snake.from < cells);
        parts.miss_turn.retain(|&cell| cell < cells);
        parts.roll_again.retain(|&cell| cell < cells);
        parts.words.retain(|&cell, _| cell <= cells);
        parts.try_into().unwrap_or_else(|_| self.clone())
    }
}

impl BoardParts {
    fn clear(&mut self, cell: Cell) {
        for jumps in [&mut self.ladders, &mut self.snakes] {
            jumps.retain(|jump| jump.from != cell);
        }
        for cells in [&mut self.miss_turn, &mut self.roll_again] {
            cells.retain(|&special| special != cell);
        }
    }

    fn add(&mut self, jump: Jump) {
        self.clear(jump.from);
        if jump.is_ladder() { &mut self.ladders } else { &mut self.snakes }.push(jump);
    }
}
