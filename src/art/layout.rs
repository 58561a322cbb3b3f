//! Where each cell and jump of a board lies in its picture.

use super::geometry::{Point, Rect, point, rect};
use super::routes::{self, Route};
use crate::rules::{Board, Cell, Jump};

/// The side of a cell, in board units.
pub(crate) const CELL: f32 = 100.0;
/// The width of a drawn board's frame.
pub(super) const FRAME: f32 = 36.0;

/// The geometry of one board, from the top left corner of its frame.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    board: Board,
    size: Point,
    /// The part that the cells fill.
    pub(super) grid: Rect,
    /// In the order of the cells they start on.
    pub(super) routes: Vec<Route>,
    /// Whether somebody's own picture shows the board.
    pub(super) is_over_picture: bool,
}

impl Layout {
    /// The layout of a board that we draw.
    pub(crate) fn new(board: &Board) -> Self {
        let [width, height] = [board.columns(), board.rows()].map(|count| f32::from(count) * CELL);
        let mut layout = Self {
            board: board.clone(),
            size: point(width + 2.0 * FRAME, height + 2.0 * FRAME),
            grid: rect(FRAME, FRAME, width, height),
            routes: Vec::new(),
            is_over_picture: false,
        };
        layout.routes = routes::winding(&layout);
        layout
    }

    /// The layout of a picture of the board, `aspect` times as wide as it is high, with a border
    /// of `margin` of its size on every side. Its cells have the usual area, but may be oblong.
    pub(crate) fn over_picture(board: &Board, aspect: f32, margin: f32) -> Self {
        let margin = margin.clamp(0.0, 0.49);
        let inner = 1.0 - 2.0 * margin;
        let height = CELL * (f32::from(board.cells()) / aspect).sqrt() / inner;
        let size = point(height * aspect, height);
        let mut layout = Self {
            board: board.clone(),
            size,
            grid: rect(size.x * margin, size.y * margin, size.x * inner, size.y * inner),
            routes: Vec::new(),
            is_over_picture: true,
        };
        layout.routes = routes::straight(&layout);
        layout
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The whole picture, with its frame.
    pub(crate) fn size(&self) -> Point {
        self.size
    }

    /// Where a cell lies. A position off the board gives the nearest cell.
    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        let (column, row) =
            self.board.place_of(cell.clamp(1, self.board.cells())).unwrap_or_default();
        let Point { x: width, y: height } = self.cell_size();
        let from_top = self.board.rows() - 1 - row;
        let corner = point(f32::from(column) * width, f32::from(from_top) * height);
        rect(self.grid.x, self.grid.y, width, height).moved(corner)
    }

    /// Where the centre of a counter on `cell` goes: a little clear of a drawn number.
    pub(crate) fn stand(&self, cell: Cell) -> Point {
        let cell = self.cell_rect(cell);
        if self.is_over_picture { cell.centre() } else { cell.at(0.55, 0.56) }
    }

    pub(crate) fn cell_at(&self, place: Point) -> Option<Cell> {
        if !self.grid.contains(place) {
            return None;
        }
        let column = ((place.x - self.grid.x) / self.cell_size().x) as u16;
        let from_top = ((place.y - self.grid.y) / self.cell_size().y) as u16;
        self.board.cell_at(column, self.board.rows().checked_sub(from_top + 1)?)
    }

    /// Evenly spaced points along a jump, from start to end; none if it is not on this board.
    pub(crate) fn path(&self, jump: Jump) -> &[Point] {
        self.route(jump).map_or(&[], |route| &route.points)
    }

    pub(super) fn route(&self, jump: Jump) -> Option<&Route> {
        self.routes.iter().find(|route| route.jump == jump)
    }

    fn cell_size(&self) -> Point {
        let (columns, rows) = (f32::from(self.board.columns()), f32::from(self.board.rows()));
        point(self.grid.width / columns, self.grid.height / rows)
    }
}
