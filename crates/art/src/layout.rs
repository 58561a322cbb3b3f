//! Where each cell and jump of a board lies in its picture.

use std::ops::Deref;

use rules::{Board, Cell, Jump};
use serde::{Deserialize, Serialize};

use super::geometry::Point;
use super::grid::Grid;
use super::inscriptions::{Inscription, inscribe};
use super::labels::Number;
use super::pose::{HeadPlace, Pose};
use super::route::Route;
use super::tube::Tube;
use super::{folding, numbering, routing};

/// In play, the greatest girth of a piece, and the size of a snake's head.
const GIRTH_IN_PLAY: f32 = 0.8;
const HEAD_IN_PLAY: f32 = 0.78;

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
    /// Whether its pieces rest in softer colours, so that the counters come first.
    pub(crate) is_for_play: bool,
}

impl Layout {
    /// The layout of a board that we draw for a print, with every piece whole and bold.
    pub fn new(board: &Board) -> Self {
        let grid = Grid::framed(board);
        let routes = routing::winding(&grid, routing::girth(&grid), &[]);
        Self::labelled(grid, routes, false)
    }

    /// The layout of a board that we draw under counters. Its pieces are slimmer and softer, and
    /// if it is crowded the long ones rest [folded](Self::is_folded).
    pub fn for_play(board: &Board) -> Self {
        let grid = Grid::framed(board);
        let girth = routing::girth(&grid).min(GIRTH_IN_PLAY);
        let mut routes = routing::winding(&grid, girth, &folding::jumps_to_fold(&grid));
        routes.iter_mut().for_each(|route| route.head_size = HEAD_IN_PLAY);
        Self::labelled(grid, routes, true)
    }

    /// The layout of a picture of the board, `aspect` times as wide as it is high, with a border
    /// of `margin` of its size on every side.
    pub fn over_picture(board: &Board, aspect: f32, margin: f32) -> Self {
        let grid = Grid::over_picture(board, aspect, margin);
        let routes = routing::straight(&grid);
        Self::labelled(grid, routes, false)
    }

    fn labelled(grid: Grid, routes: Vec<Route>, is_for_play: bool) -> Self {
        let numbers = if grid.is_over_picture { vec![] } else { numbering::place(&grid, &routes) };
        let (inscriptions, lacking_letters) = inscribe(&grid);
        Self { grid, routes, numbers, inscriptions, lacking_letters, is_for_play }
    }

    /// Whether a jump rests as its [`Part::Folded`](crate::Part::Folded), and not as its other parts.
    pub fn is_folded(&self, jump: Jump) -> bool {
        self.route(jump).is_some_and(|route| route.is_folded)
    }

    /// Whether a cell's number is in its top left corner, and has not made way for a piece.
    pub fn has_number_in_the_corner(&self, cell: Cell) -> bool {
        let corner = self.cell_rect(cell).at(0.2, 0.2);
        self.numbers.iter().any(|it| it.cell == cell && it.area.grown(4.0).contains(corner))
    }

    pub(crate) fn has_folds(&self) -> bool {
        self.routes.iter().any(|route| route.is_folded)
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
