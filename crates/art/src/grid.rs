//! Where each cell of a board lies in its picture.

use rules::{Board, Cell};
use serde::{Deserialize, Serialize};

use super::geometry::{Point, Rect, point, rect};

/// The side of a cell, in board units.
pub const CELL: f32 = 100.0;
/// The width of a drawn board's frame, at full [detail](Grid::detail).
pub(crate) const FRAME: f32 = 36.0;
/// The room that the way back takes between straight rows, and beside them.
pub(crate) const GUTTER: f32 = 30.0;
/// Past this many rows the gutters are slimmer, so that the tracks do not outweigh the cells.
const MOST_WIDE_ROWS: u16 = 5;
const SLIM_GUTTER: f32 = 20.0;
/// A board of fewer rows is a strip, which is shown as large as its width allows.
const FEWEST_ROWS_OF_A_BLOCK: u16 = 3;

/// The cells of one board, from the top left corner of its frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grid {
    board: Board,
    size: Point,
    /// The part that the cells fill, with the gutters between their rows.
    pub(crate) area: Rect,
    /// The gap between two rows, and at each end of them. Only straight rows that we draw have one.
    pub(crate) gutter: f32,
    /// Whether somebody's own picture shows the board.
    pub(crate) is_over_picture: bool,
}

impl Grid {
    pub(crate) fn framed(board: &Board) -> Self {
        let [width, height] = [board.columns(), board.rows()].map(|count| f32::from(count) * CELL);
        let frame = frame_width(board);
        let gutter = match board.rows() {
            _ if !board.has_straight_rows() => 0.0,
            ..=MOST_WIDE_ROWS => GUTTER,
            _ => SLIM_GUTTER,
        };
        let height = height + gutter * f32::from(board.rows() - 1);
        Self {
            board: board.clone(),
            size: point(width + 2.0 * (frame + gutter), height + 2.0 * frame),
            area: rect(frame + gutter, frame, width, height),
            gutter,
            is_over_picture: false,
        }
    }

    /// The grid over somebody's own picture. Its cells have the usual area, but may be oblong.
    pub(crate) fn over_picture(board: &Board, aspect: f32, margin: f32) -> Self {
        let margin = margin.clamp(0.0, 0.49);
        let inner = 1.0 - 2.0 * margin;
        let height = CELL * (f32::from(board.columns() * board.rows()) / aspect).sqrt() / inner;
        let size = point(height * aspect, height);
        Self {
            board: board.clone(),
            size,
            area: rect(size.x * margin, size.y * margin, size.x * inner, size.y * inner),
            gutter: 0.0,
            is_over_picture: true,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The size of the whole picture, with its frame.
    pub fn size(&self) -> Point {
        self.size
    }

    pub(crate) fn bounds(&self) -> Rect {
        rect(0.0, 0.0, self.size.x, self.size.y)
    }

    /// What the frame surrounds.
    pub(crate) fn inside_frame(&self) -> Rect {
        let Self { area, gutter, .. } = *self;
        Rect { x: area.x - gutter, width: area.width + 2.0 * gutter, ..area }
    }

    /// Whether its numbers are for a child who is only learning them: it is simple, with few cells.
    pub(crate) fn has_large_numbers(&self) -> bool {
        self.board.is_for_first_steps() && self.is_simple() && !self.is_over_picture
    }

    /// Whether it is laid out for small children: in straight rows, or in no more than two.
    pub(crate) fn is_simple(&self) -> bool {
        is_strip(&self.board) || self.board.has_straight_rows()
    }

    /// Whether a cell has a special square's sign, or words.
    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        self.board.special_on(cell).is_some() || self.board.words().contains_key(&cell)
    }

    /// What the frame and other details are scaled by: less than 1 where cells are few, and so
    /// are shown large.
    pub(crate) fn detail(&self) -> f32 {
        frame_width(&self.board) / FRAME
    }

    /// The shorter side of a cell, as a share of [`CELL`]: less than 1 only where cells are oblong.
    pub(crate) fn narrowness(&self) -> f32 {
        self.cell_size().x.min(self.cell_size().y) / CELL
    }

    /// Where a cell lies. A position off the board gives the nearest cell.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let (column, row) =
            self.board.place_of(cell.clamp(1, self.board.cells())).unwrap_or_default();
        let Point { x: width, y: height } = self.cell_size();
        let from_top = self.board.rows() - 1 - row;
        let corner = point(f32::from(column) * width, f32::from(from_top) * (height + self.gutter));
        rect(self.area.x, self.area.y, width, height).moved(corner)
    }

    /// Where a snake to the start ends: on the frame, beside the sign.
    pub fn way_out(&self) -> Point {
        let below = (self.size.y - self.area.y - self.area.height) / 3.0;
        self.cell_rect(1).at(0.08, 1.0) + point(0.0, below.min(FRAME / 3.0))
    }

    /// Where the centre of a counter on `cell` goes: away from the number at the top left.
    pub fn stand(&self, cell: Cell) -> Point {
        self.cell_rect(cell).at(0.58, 0.55)
    }

    /// The cell at a place. Between two rows it is the nearer.
    pub fn cell_at(&self, place: Point) -> Option<Cell> {
        if !self.area.contains(place) {
            return None;
        }
        let column = ((place.x - self.area.x) / self.cell_size().x) as u16;
        let down = place.y - self.area.y + self.gutter / 2.0;
        let from_top = (down / (self.cell_size().y + self.gutter)) as u16;
        self.board.cell_at(column, self.board.rows().checked_sub(from_top + 1)?)
    }

    fn cell_size(&self) -> Point {
        let (columns, rows) = (f32::from(self.board.columns()), f32::from(self.board.rows()));
        point(self.area.width / columns, (self.area.height - self.gutter * (rows - 1.0)) / rows)
    }
}

pub(crate) fn is_strip(board: &Board) -> bool {
    board.rows() < FEWEST_ROWS_OF_A_BLOCK
}

fn frame_width(board: &Board) -> f32 {
    if is_strip(board) {
        return (12.0 + 2.0 * f32::from(board.columns())).min(FRAME);
    }
    // The harmonic mean of the sides, in which the shorter counts for more.
    let side =
        2.0 * f32::from(board.columns() * board.rows()) / f32::from(board.columns() + board.rows());
    (3.5 + 4.5 * side).round().min(FRAME)
}
