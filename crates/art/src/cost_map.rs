//! A coarse map of what a snake or ladder would hide at each spot of the board.

use super::geometry::{Point, Rect, point};

/// The side of one square of the map, in board units.
const GRAIN: f32 = 6.25;
/// How far beyond a thing's edge its cost fades out.
const FADE: f32 = 10.0;
const OFF_THE_BOARD: f32 = 60.0;

pub(crate) struct CostMap {
    area: Rect,
    columns: usize,
    costs: Vec<f32>,
}

impl CostMap {
    pub fn new(area: Rect) -> Self {
        let [columns, rows] = [area.width, area.height].map(|side| (side / GRAIN) as usize + 1);
        Self { area, columns, costs: vec![0.0; columns * rows] }
    }

    /// Makes it cost `cost` more to pass within `reach` of the line from `start` to `end`.
    pub fn add(&mut self, start: Point, end: Point, reach: f32, cost: f32) {
        let near = Rect::around([start, end]).grown(reach + FADE);
        let (left, top) = self.square(near.at(0.0, 0.0));
        let (right, bottom) = self.square(near.at(1.0, 1.0));
        for row in top..=bottom.min(self.costs.len() / self.columns - 1) {
            for column in left..=right.min(self.columns - 1) {
                let spot =
                    self.area.at(0.0, 0.0) + point(column as f32 + 0.5, row as f32 + 0.5) * GRAIN;
                let depth = (reach + FADE - spot.distance_to_line(start, end)) / (2.0 * FADE);
                self.costs[row * self.columns + column] += cost * depth.clamp(0.0, 1.0);
            }
        }
    }

    pub fn at(&self, spot: Point) -> f32 {
        if !self.area.contains(spot) {
            return OFF_THE_BOARD;
        }
        let (column, row) = self.square(spot);
        self.costs[row * self.columns + column]
    }

    /// The cost of a whole curve: that of each part, times its length.
    pub fn along(&self, curve: &[Point]) -> f32 {
        curve.windows(2).map(|pair| self.at(pair[1]) * (pair[1] - pair[0]).length()).sum()
    }

    fn square(&self, spot: Point) -> (usize, usize) {
        (((spot.x - self.area.x) / GRAIN) as usize, ((spot.y - self.area.y) / GRAIN) as usize)
    }
}

pub(crate) fn cheapest<T>(choices: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f32) -> T {
    let priced = choices.into_iter().map(|choice| (cost(&choice), choice));
    priced.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is always a choice").1
}

/// Each of `firsts` with each of `seconds`.
pub(crate) fn pairs<A: Copy, B: Copy>(
    firsts: impl IntoIterator<Item = A>,
    seconds: impl IntoIterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    firsts.into_iter().flat_map(move |a| seconds.clone().into_iter().map(move |b| (a, b)))
}
