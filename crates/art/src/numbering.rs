//! Finds each cell's number a spot that no snake or ladder crosses.

use rules::Cell;

use super::Grid;
use super::cost_map::cheapest;
use super::folded::short_ladder;
use super::geometry::{Point, Rect, point};
use super::labels::{self, Number};
use super::ladder::Ladder;
use super::pose::Pose;
use super::route::Route;
use super::tube::Tube;

/// Where a number may move to, best first: as shares of the room across and down its cell.
const SPOTS: [Point; 8] = [
    point(0.0, 0.0),
    point(0.35, 0.0),
    point(0.0, 1.0),
    point(0.7, 0.0),
    point(1.0, 0.0),
    point(0.35, 1.0),
    point(0.7, 1.0),
    point(1.0, 1.0),
];
/// How far a number keeps from the edge of its cell when it has moved: at the top left, and at
/// the bottom right.
const INSETS: [Point; 2] = [point(8.0, 9.0), point(12.0, 13.0)];
/// Where no spot is clear, the cost of each step down [`SPOTS`].
const RANK_COST: f32 = 9.0;
/// Lying on a face or a tag is this many times worse than lying on a body.
const FACE_WEIGHT: f32 = 40.0;

/// A round bit of something that a number should keep off.
#[derive(Clone, Copy)]
struct Obstacle {
    centre: Point,
    radius: f32,
    /// How much of the radius is clear space round the thing.
    margin: f32,
    weight: f32,
}

/// The number of each cell, from the first.
pub(crate) fn place(grid: &Grid, routes: &[Route]) -> Vec<Number> {
    let mut by_cell = vec![Vec::new(); usize::from(grid.board().cells())];
    for obstacle in routes.iter().flat_map(|route| obstacles(grid, route)) {
        let corners = Rect::around([obstacle.centre]).grown(obstacle.radius).corners();
        let cells = corners.map(|corner| grid.cell_at(corner));
        for (index, cell) in cells.iter().enumerate() {
            if let Some(cell) = cell.filter(|_| !cells[..index].contains(cell)) {
                by_cell[usize::from(cell - 1)].push(obstacle);
            }
        }
    }
    (1..).zip(by_cell).map(|(cell, obstacles)| clearest(grid, cell, &obstacles)).collect()
}

fn clearest(grid: &Grid, cell: Cell, obstacles: &[Obstacle]) -> Number {
    let home = labels::number_rect(grid, cell);
    let covered = |area: Rect| -> f32 {
        let depth = |it: &Obstacle| (it.radius - area.distance_to(it.centre)).max(0.0) * it.weight;
        obstacles.iter().map(depth).sum()
    };
    let touches =
        |area: Rect| obstacles.iter().any(|it| area.distance_to(it.centre) < it.radius - it.margin);
    // A head, a sign, words, the flag or the trophy leave no other room.
    let is_last = cell == grid.board().cells();
    let is_fixed = is_last || cell == 1 || labels::has_head(grid, cell) || grid.is_marked(cell);
    if is_fixed || covered(home) == 0.0 {
        return Number { cell, area: home, is_on_something: is_last || touches(home) };
    }
    let whole = grid.cell_rect(cell);
    let last = whole.at(1.0, 1.0) - INSETS[1] - point(home.width, home.height);
    let room = Rect::around([whole.at(0.0, 0.0) + INSETS[0], last]);
    let spots = SPOTS.iter().zip(0_u8..).map(|(spot, rank)| {
        let area = home.moved(room.at(spot.x, spot.y) - home.at(0.0, 0.0));
        let (cover, rank) = (covered(area), f32::from(rank));
        (area, if cover > 0.0 { cover + RANK_COST * rank } else { -1.0 / (1.0 + rank) })
    });
    let (area, _) = cheapest(spots, |&(_, cost)| cost);
    Number { cell, area, is_on_something: touches(area) }
}

fn obstacles(grid: &Grid, route: &Route) -> Vec<Obstacle> {
    let plain = |centre, radius| Obstacle { centre, radius, margin: 0.5, weight: 1.0 };
    let precious =
        |centre, radius| Obstacle { centre, radius, margin: 0.2 * radius, weight: FACE_WEIGHT };
    let tag = labels::tag_rect(grid, route);
    let mut all = Vec::new();
    if route.jump.is_ladder() {
        let (ladder, steps) = match route.is_folded {
            true => (short_ladder(grid, route.jump), 5),
            false => (Ladder::on(route), route.points.len().div_ceil(2)),
        };
        for step in 0..=steps {
            let (left, right) = ladder.across(step as f32 / steps as f32);
            let spots = [left, left.towards(right, 0.5), right];
            all.extend(spots.map(|spot| plain(spot, 7.5 * ladder.girth)));
        }
        let spots = [0.15, 0.5, 0.85].map(|across| tag.at(across, 0.5));
        all.extend(spots.map(|spot| precious(spot, 0.75 * tag.height)));
    } else if !route.is_folded {
        let tube = Tube::on(route);
        let spine = route.points.iter().enumerate();
        all.extend(
            spine.map(|(at, &spot)| plain(spot, tube.radius(at as f32 * tube.step()) + 3.0)),
        );
        let pose = Pose::on(&tube);
        all.push(precious(pose.centre(), 32.0 * pose.scale));
    }
    all
}
