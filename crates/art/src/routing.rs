//! Finds each jump a way across the board that hides as little as it can.

use rules::{Cell, Jump};

use super::cost_map::{CostMap, cheapest, pairs};
use super::folded::short_ladder;
use super::geometry::{Point, Rect, evenly_spaced, point};
use super::grid::is_strip;
use super::ladder::Ladder;
use super::route::Route;
use super::theme::Pieces;
use super::{CELL, Grid, coil, labels, specials};

// What it costs to cover each thing.
const HEAD: f32 = 30.0;
const FOOT: f32 = 22.0;
const END: f32 = 10.0;
const TAG: f32 = 8.0;
const NUMBER: f32 = 6.0;
const LARGE_NUMBER: f32 = 24.0;
const TRACK: f32 = 9.0;
const SNAKE: f32 = 3.0;
const LADDER: f32 = 2.2;

/// How far across its cell the end of a ladder may be.
const ACROSS: [f32; 3] = [0.52, 0.68, 0.36];
const LEFT_FOOT: f32 = 0.34;
/// On a board of one row, where a ladder's foot and top lie in their cells: below the numbers, and
/// rising a little.
const FLAT_LADDER: [Point; 2] = [point(0.58, 0.74), point(0.56, 0.64)];
/// The sine of the angle from upright at which a ladder is said to lean.
const LEANING: f32 = 0.3;

/// Routes from centre to centre.
pub(crate) fn straight(grid: &Grid) -> Vec<Route> {
    let route = |jump: Jump| {
        let ends = [jump.from, jump.to]
            .map(|cell| if cell == 0 { grid.way_out() } else { grid.cell_rect(cell).centre() });
        Route::new(jump, &ends, 1.0, (ends[0].x - ends[1].x).signum())
    };
    with_looks(grid.board().jumps().map(route).collect())
}

/// Routes that keep off heads, feet, numbers and each other. Of a jump that is `folded`, the others
/// keep off only the two ends.
pub(crate) fn winding(grid: &Grid, girth: f32, folded: &[Jump]) -> Vec<Route> {
    let board = grid.board();
    let mut cost_map = CostMap::new(grid.area.grown(-12.0));
    for cell in 1..=board.cells() {
        let number = labels::number_rect(grid, cell);
        let (reach, cost) =
            if grid.has_large_numbers() { (20.0, LARGE_NUMBER) } else { (10.0, NUMBER) };
        cost_map.add(number.at(0.25, 0.5), number.at(0.75, 0.5), reach + 14.0 * girth, cost);
        if board.special_on(cell).is_some() {
            let emblem = specials::emblem_rect(grid, cell);
            cost_map.add(emblem.centre(), emblem.centre(), emblem.width / 2.0 + 12.0 * girth, TAG);
        }
    }
    if grid.is_simple() {
        let trophy = grid.stand(board.cells());
        cost_map.add(trophy, trophy, 44.0, HEAD);
    }
    if board.rows() == 1 {
        // No snake rears between the numbers.
        cost_map.add(grid.area.at(0.0, 0.2), grid.area.at(1.0, 0.2), 30.0, LARGE_NUMBER);
    }
    for row_end in grid.row_ends() {
        // A snake crosses the way back, and does not lie along it.
        let [left, right] = [0.0, 1.0].map(|it| {
            point(grid.area.at(it, 0.0).x, grid.cell_rect(row_end).y - grid.gutter / 2.0)
        });
        cost_map.add(left, right, grid.gutter / 2.0, TRACK);
    }
    for snake in board.snakes() {
        let cell = grid.cell_rect(snake.from);
        add_head(&mut cost_map, cell, HEAD);
        cost_map.add(cell.at(0.6, 0.18), cell.at(0.85, 0.18), 22.0, TAG);
    }
    for &ladder in folded.iter().filter(|jump| jump.is_ladder()) {
        let Ladder { foot, top, .. } = short_ladder(grid, ladder);
        cost_map.add(foot, top, 32.0, FOOT);
    }

    let mut routes = Vec::new();
    for jump in board.ladders() {
        let route = lean_ladder(grid, &cost_map, jump, girth);
        if !folded.contains(&jump) {
            cost_map.add(route.start(), route.end(), 32.0 * girth, LADDER);
            cost_map.add(route.start(), route.start(), 38.0, FOOT);
        }
        cost_map.add(route.end(), route.end(), 32.0, END);
        let tag = labels::tag_rect(grid, &route);
        cost_map.add(tag.at(0.2, 0.5), tag.at(0.8, 0.5), 22.0, TAG);
        routes.push(route);
    }
    // Short snakes have the fewest ways to go, so they choose first.
    let mut snakes: Vec<Jump> = board.snakes().collect();
    snakes.sort_by_key(|&jump| span(grid, jump) as u32);
    for jump in snakes {
        // Its own head is not in its way.
        add_head(&mut cost_map, grid.cell_rect(jump.from), -HEAD);
        let (curve, facing) = coil::wind(grid, &cost_map, jump);
        add_head(&mut cost_map, grid.cell_rect(jump.from), HEAD);
        let route = Route::new(jump, &curve, girth, facing);
        for &spot in route.points.iter().step_by(5).filter(|_| !folded.contains(&jump)) {
            cost_map.add(spot, spot, 26.0 * girth, SNAKE);
        }
        cost_map.add(route.end(), route.end(), 20.0, END);
        routes.push(route);
    }
    routes.sort_by_key(|route| route.jump);
    routes.iter_mut().for_each(|route| route.is_folded = folded.contains(&route.jump));
    with_looks(routes)
}

fn add_head(cost_map: &mut CostMap, cell: Rect, cost: f32) {
    cost_map.add(cell.at(0.42, 0.6), cell.at(0.58, 0.6), 44.0, cost);
}

/// The best place for the end of a jump: a little clear of the number.
pub(crate) fn ideal_end(grid: &Grid, cell: Cell) -> Point {
    grid.cell_rect(cell).at(0.55, 0.56)
}

pub(crate) fn span(grid: &Grid, jump: Jump) -> f32 {
    (ideal_end(grid, jump.to) - ideal_end(grid, jump.from)).length()
}

/// The room that all the jumps take, as a length.
pub(crate) fn total_length(grid: &Grid) -> f32 {
    /// The two ends of a jump take as much room as this much of its length.
    const ENDS: f32 = 120.0;
    grid.board().jumps().map(|jump| span(grid, jump) + ENDS).sum()
}

/// The width of snakes and ladders. The more crowded the board, the slimmer.
pub(crate) fn girth(grid: &Grid) -> f32 {
    /// In a strip of one or two rows, a fuller head would touch its number.
    const FULLEST_IN_A_STRIP: f32 = 0.82;
    let fullest =
        if is_strip(grid.board()) { FULLEST_IN_A_STRIP } else { 0.6 + 0.4 * grid.detail() };
    (1.66 - 0.8 * total_length(grid) / CELL / f32::from(grid.board().cells())).clamp(0.5, fullest)
}

fn lean_ladder(grid: &Grid, cost_map: &CostMap, jump: Jump, girth: f32) -> Route {
    if grid.board().rows() == 1 {
        let ends = [jump.from, jump.to].into_iter().zip(FLAT_LADDER);
        let ends = Vec::from_iter(ends.map(|(cell, spot)| grid.cell_rect(cell).at(spot.x, spot.y)));
        return Route::new(jump, &ends, girth, 1.0);
    }
    let spots = |cell, acrosses: &[f32], downs: [f32; 3]| -> Vec<Point> {
        let cell = grid.cell_rect(cell);
        pairs(acrosses, downs).map(|(&across, down)| cell.at(across, down)).collect()
    };
    // A ladder that leans left crosses its cell's number, so it leaves the right free for that.
    let rise = ideal_end(grid, jump.to) - ideal_end(grid, jump.from);
    let feet = if rise.unit().x < -LEANING { &[LEFT_FOOT][..] } else { &ACROSS };
    let ends =
        pairs(spots(jump.from, feet, [0.56, 0.64, 0.7]), spots(jump.to, &ACROSS, [0.5, 0.6, 0.68]));
    let (foot, top) = cheapest(ends, |&(foot, top)| {
        let stray = (foot - ideal_end(grid, jump.from)).length()
            + (top - ideal_end(grid, jump.to)).length();
        cost_map.along(&evenly_spaced(&[foot, top], 12.0)) + 3.0 * stray
    });
    Route::new(jump, &[foot, top], girth, 1.0)
}

/// Gives each piece the look that is least like its neighbours', and each snake the next character.
fn with_looks(mut routes: Vec<Route>) -> Vec<Route> {
    for index in 0..routes.len() {
        let (earlier, route) = (&routes[..index], &routes[index]);
        let is_ladder = route.jump.is_ladder();
        let mut likeness = vec![0.0; if is_ladder { Pieces::LADDERS } else { Pieces::SNAKES }];
        // Ladders with room around them can all be plain wood.
        let reach = if is_ladder { CELL * (7.6 - 7.0 * route.girth) } else { f32::MAX };
        for other in earlier.iter().filter(|other| other.jump.is_ladder() == is_ladder) {
            let gap = route.gap_to(other);
            if gap < reach {
                likeness[other.look] += (gap + 20.0).powi(-2);
            }
        }
        let snakes_before = earlier.iter().filter(|other| !other.jump.is_ladder()).count();
        routes[index].character = snakes_before;
        routes[index].look = cheapest(0..likeness.len(), |&look| likeness[look]);
    }
    routes
}
