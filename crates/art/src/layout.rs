//! Where each cell and jump of a board lies in its picture.

use std::ops::Deref;

use rules::{Board, Jump};
use serde::{Deserialize, Serialize};

use super::geometry::Point;
use super::grid::Grid;
use super::inscriptions::{Inscription, inscribe};
use super::labels::Number;
use super::pose::{HeadPlace, Pose};
use super::route::Route;
use super::tube::Tube;
use super::{numbering, routing};

/// A board's [`Grid`], and the way that each jump takes across it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Layout {
    grid: Grid,
    /// In the order of the cells they start on.
    pub(crate) routes: Vec<Route>,
    /// Each cell's number, from the first; none over a picture, which has its own.
    pub(crate) numbers: Vec<Number>,
    pub(crate) inscriptions: Vec<Inscription>,
    lacking_letters: String,
}

impl Layout {
    /// The layout of a board that we draw.
    pub fn new(board: &Board) -> Self {
        let grid = Grid::framed(board);
        let routes = routing::winding(&grid);
        let (numbers, (inscriptions, lacking_letters)) =
            (numbering::place(&grid, &routes), inscribe(&grid));
        Self { grid, routes, numbers, inscriptions, lacking_letters }
    }

    /// The layout of a picture of the board, `aspect` times as wide as it is high, with a border
    /// of `margin` of its size on every side.
    pub fn over_picture(board: &Board, aspect: f32, margin: f32) -> Self {
        let grid = Grid::over_picture(board, aspect, margin);
        let (routes, (inscriptions, lacking_letters)) = (routing::straight(&grid), inscribe(&grid));
        Self { grid, routes, numbers: Vec::new(), inscriptions, lacking_letters }
    }

    /// What is left out of the words on squares, because no font has it.
    pub fn lacking_letters(&self) -> &str {
        &self.lacking_letters
    }

    /// Evenly spaced points along a jump, from start to end; none if it is not on this board.
    pub fn path(&self, jump: Jump) -> &[Point] {
        self.route(jump).map_or(&[], |route| &route.points)
    }

    /// Where a snake's head is, if we draw it.
    pub fn head(&self, jump: Jump) -> Option<HeadPlace> {
        self.snake(jump).map(|route| Pose::on(&Tube::on(route)).place())
    }

    /// The route of a snake that we draw.
    pub(crate) fn snake(&self, jump: Jump) -> Option<&Route> {
        self.route(jump).filter(|_| !jump.is_ladder() && !self.is_over_picture)
    }

    pub(crate) fn route(&self, jump: Jump) -> Option<&Route> {
        self.routes.iter().find(|route| route.jump == jump)
    }
}

impl Deref for Layout {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}
