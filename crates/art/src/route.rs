//! The path of one snake or ladder across the board.

use rules::Jump;
use serde::{Deserialize, Serialize};

use super::geometry::{Point, Rect, evenly_spaced};
use super::{Rgb, Theme};

/// The distance between the points of a route.
const SPACING: f32 = 5.0;

/// How one snake or ladder is drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    pub jump: Jump,
    /// From where the jump starts to where it ends.
    pub points: Vec<Point>,
    /// 1 for a piece of full width; less on a crowded board.
    pub girth: f32,
    /// 1 if a snake looks right, -1 if left.
    pub facing: f32,
    /// Which of the theme's ladders or snakes it is.
    pub look: usize,
    /// A snake's index among the board's snakes, which picks its face.
    pub character: usize,
    /// 1 for a snake's head of full size; less where it must not rival the counters.
    pub head_size: f32,
    /// Whether it rests folded on the cell that it starts from.
    pub is_folded: bool,
}

impl Route {
    pub fn new(jump: Jump, curve: &[Point], girth: f32, facing: f32) -> Self {
        let points = evenly_spaced(curve, SPACING);
        Self {
            jump,
            points,
            girth,
            facing,
            look: 0,
            character: 0,
            head_size: 1.0,
            is_folded: false,
        }
    }

    pub fn colour(&self, theme: &Theme) -> Rgb {
        let pieces = &theme.pieces;
        if self.jump.is_ladder() {
            pieces.ladders[self.look]
        } else {
            pieces.snakes[self.look].body
        }
    }

    pub fn start(&self) -> Point {
        self.points[0]
    }

    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// The bounds of all that is within `reach` of it.
    pub fn bounds(&self, reach: f32) -> Rect {
        Rect::around(self.points.iter().copied()).grown(reach)
    }

    /// The least distance between two routes, were both straight.
    pub fn gap_to(&self, other: &Self) -> f32 {
        let spots = (0..=16).map(|step| self.start().towards(self.end(), step as f32 / 16.0));
        spots.map(|spot| spot.distance_to_line(other.start(), other.end())).fold(f32::MAX, f32::min)
    }
}
