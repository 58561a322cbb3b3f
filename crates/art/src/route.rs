//! The path of one snake or ladder across the board.

use rules::Jump;
use serde::{Deserialize, Serialize};

use super::geometry::{Point, evenly_spaced};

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
}

impl Route {
    pub fn new(jump: Jump, curve: &[Point], girth: f32, facing: f32) -> Self {
        Self { jump, points: evenly_spaced(curve, SPACING), girth, facing, look: 0 }
    }

    pub fn start(&self) -> Point {
        self.points[0]
    }

    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// The least distance between two routes, were both straight.
    pub fn gap_to(&self, other: &Self) -> f32 {
        let spots = (0..=16).map(|step| self.start().towards(self.end(), step as f32 / 16.0));
        spots.map(|spot| spot.distance_to_line(other.start(), other.end())).fold(f32::MAX, f32::min)
    }
}
