//! A jump as a straight line on the grid.

use super::{Board, BoardPath, Jump};

pub(crate) type Point = (i32, i32);

/// A jump from centre to centre, in whole numbers so that every platform agrees.
#[derive(Clone, Copy)]
pub(crate) struct Line(pub Point, pub Point);

impl Line {
    pub fn on(board: &Board, jump: Jump) -> Self {
        Self::new(board.path(), board.columns(), jump)
    }

    pub fn new(path: BoardPath, columns: u16, jump: Jump) -> Self {
        let centre = |cell| {
            let (column, row) = path.place(columns, cell);
            (column.into(), row.into())
        };
        Self(centre(jump.from), centre(jump.to))
    }

    pub fn is_near(self, other: Self) -> bool {
        let splits = |a: Self, b: Self| a.across(b.0) * a.across(b.1) < 0;
        let grazes = |a: Self, b: Self| a.passes_near(b.0) || a.passes_near(b.1);
        (splits(self, other) && splits(other, self)) || grazes(self, other) || grazes(other, self)
    }

    /// Whether the two start on cells that touch, at a side or a corner.
    pub fn starts_beside(self, other: Self) -> bool {
        let (Self((x, y), _), Self((other_x, other_y), _)) = (self, other);
        x.abs_diff(other_x) <= 1 && y.abs_diff(other_y) <= 1
    }

    /// For how many half columns the lines are within `quarters` quarter rows of each other.
    pub fn alongside(self, other: Self, quarters: i32) -> usize {
        let (one, other) = (self.rightwards(), other.rightwards());
        let (Self((left, _), (right, _)), Self((other_left, _), (other_right, _))) = (one, other);
        let (width, other_width) = (right - left, other_right - other_left);
        // Each half column is judged at its middle, which is an odd number of quarters.
        let middles =
            (2 * left.max(other_left)..2 * right.min(other_right)).map(|half| 2 * half + 1);
        let gap = |x| one.height_at(x) * other_width - other.height_at(x) * width;
        middles.filter(|&x| gap(x).abs() < quarters * width * other_width).count()
    }

    fn rightwards(self) -> Self {
        Self(self.0.min(self.1), self.0.max(self.1))
    }

    /// The line's height at `x`, both in quarters of a cell, times its width.
    fn height_at(self, x: i32) -> i32 {
        let Self((x0, y0), (x1, y1)) = self;
        4 * y0 * (x1 - x0) + (y1 - y0) * (x - 4 * x0)
    }

    /// The distance of `point` to the line's left, times the line's length.
    fn across(self, (x, y): Point) -> i32 {
        let Self((x0, y0), (x1, y1)) = self;
        (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
    }

    /// Whether `point` is within half a cell of the line. No centre past its ends is so close.
    fn passes_near(self, point: Point) -> bool {
        let Self((x0, y0), (x1, y1)) = self;
        let along = |(x, y): Point| (x1 - x0) * (x - x0) + (y1 - y0) * (y - y0);
        let length_squared = along(self.1);
        (0..=length_squared).contains(&along(point))
            && 4 * self.across(point).pow(2) < length_squared
    }
}
