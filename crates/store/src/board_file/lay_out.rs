//! Makes a board of a file's fields, or finds the line at fault and says how to mend it.

use rules::{Board, BoardError, BoardParts, Cell, Jump};
use text::{Phrase, phrase};

use super::fields::Fields;
use super::lists::Lined;
use super::value::Mistake;

impl Fields {
    pub fn lay_out(&self) -> Result<Board, Mistake> {
        fn unlined<T: Clone, C: FromIterator<T>>(items: &[Lined<T>]) -> C {
            items.iter().map(|(item, _)| item.clone()).collect()
        }
        let [columns, rows] = self.size();
        let parts = BoardParts {
            path: self.path,
            columns,
            rows,
            cells: self.squares.map_or(columns * rows, |(last, _)| last),
            ladders: unlined(&self.ladders),
            snakes: unlined(&self.snakes),
            miss_turn: unlined(&self.miss_turn),
            roll_again: unlined(&self.roll_again),
            words: unlined(&self.words),
        };
        Board::try_from(parts).map_err(|error| Mistake {
            line: self.line_of(&error),
            cause: self.with_advice(&error),
        })
    }

    pub fn jumps(&self) -> impl Iterator<Item = Lined<Jump>> {
        self.ladders.iter().chain(&self.snakes).copied()
    }

    fn jumps_from(&self, cell: Cell) -> impl Iterator<Item = Lined<Jump>> {
        self.jumps().filter(move |(jump, _)| jump.from == cell)
    }

    fn line_of(&self, error: &BoardError) -> Option<usize> {
        let among = |jumps: &[Lined<Jump>], wanted| jumps.iter().find(|it| it.0 == wanted)?.1;
        let specials = self.roll_again.iter().chain(&self.miss_turn).copied();
        let mut words = self.words.iter().map(|&((cell, _), line)| (cell, line));
        match *error {
            BoardError::SharedStart(jump) => self.jumps_from(jump.from).nth(1)?.1,
            BoardError::LadderNotUp(jump) => among(&self.ladders, jump),
            BoardError::SnakeNotDown(jump) => among(&self.snakes, jump),
            BoardError::OffBoard(jump, _) | BoardError::OnLastCell(jump) => {
                self.jumps().find(|it| it.0 == jump)?.1
            }
            BoardError::NoSuchCell(cell, _) | BoardError::Taken(cell) => {
                specials.chain(words).find(|it| it.0 == cell)?.1
            }
            BoardError::Words(cell) => words.find(|it| it.0 == cell)?.1,
            BoardError::TooFewCells(_) => self.rows?.1,
            BoardError::Columns(_) | BoardError::Rows(_) | BoardError::LastCell(..) => {
                self.squares?.1
            }
        }
    }

    fn with_advice(&self, error: &BoardError) -> Phrase {
        let has_no_size = self.columns.is_none() && self.rows.is_none();
        match *error {
            BoardError::SharedStart(second)
                if let Some((first, Some(line))) = self.jumps_from(second.from).next() =>
            {
                let (cell, first, second) = (first.from, first.to, second.to);
                phrase!(
                    "board-shared-start",
                    cell = cell,
                    first = first,
                    line = line,
                    second = second
                )
            }
            BoardError::LadderNotUp(jump) => {
                phrase!("board-ladder-not-up", from = jump.from, to = jump.to)
            }
            BoardError::SnakeNotDown(jump) => {
                phrase!("board-snake-not-down", from = jump.from, to = jump.to)
            }
            BoardError::OffBoard(..) | BoardError::NoSuchCell(..) | BoardError::LastCell(..)
                if has_no_size =>
            {
                phrase!("board-has-no-size", fault = error)
            }
            _ => error.into(),
        }
    }
}
