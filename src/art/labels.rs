//! The number on each cell, and the tag that says where a jump leads.

use std::collections::BTreeSet;

use super::drawing::put;
use super::geometry::{Polyline, Rect, point, rect};
use super::lettering::{CAP_HEIGHT, number_path, number_width};
use super::route::Route;
use super::{Grid, Theme, tiles};
use crate::rules::{Cell, Jump};

const TAG_TEXT: f32 = 19.0;
const TAG_HEIGHT: f32 = 22.0;
const TAG_INSET: f32 = 4.0;
/// The room for a tag's arrow, before its number.
const TAG_ARROW: f32 = 18.5;

/// Larger on large boards, whose cells are shown smaller.
fn number_size(grid: &Grid) -> f32 {
    let longest = grid.board().columns().max(grid.board().rows());
    (22.0 + 0.65 * f32::from(longest)).min(35.0)
}

pub(super) fn number_rect(grid: &Grid, cell: Cell) -> Rect {
    let size = number_size(grid);
    rect(11.0, 11.0, number_width(cell, size), size * CAP_HEIGHT)
        .moved(grid.cell_rect(cell).at(0.0, 0.0))
}

/// Draws a cell's number. Over a piece it needs a halo, in the colour of its tile.
pub(super) fn number(svg: &mut String, grid: &Grid, theme: &Theme, cell: Cell, halo: bool) {
    let outline = number_path(cell, number_rect(grid, cell).at(0.0, 1.0), number_size(grid));
    put!(svg, "<path d='{outline}' fill='{}'", theme.board.number);
    if halo {
        let tile = tiles::colour(grid, theme, cell);
        put!(svg, " stroke='{tile}' stroke-width='9' paint-order='stroke'");
    }
    svg.push_str("/>");
}

/// The cells whose numbers lie within `reach` of any of `routes`.
pub(super) fn crossed_by(grid: &Grid, routes: &[Route], reach: f32) -> BTreeSet<Cell> {
    let mut crossed = BTreeSet::new();
    for &spot in routes.iter().flat_map(|route| route.points.iter().step_by(2)) {
        // A number is in its cell's top left, so it is near the cells above and to the left too.
        let shifts = [point(0.0, 0.0), point(reach, 0.0), point(0.0, reach), point(reach, reach)];
        let near = shifts.into_iter().filter_map(|shift| grid.cell_at(spot + shift));
        crossed.extend(near.filter(|&cell| number_rect(grid, cell).grown(reach).contains(spot)));
    }
    crossed
}

pub(super) fn tag(svg: &mut String, grid: &Grid, theme: &Theme, route: &Route) {
    let colours = &theme.board;
    let (fill, up) =
        if route.jump.is_ladder() { (colours.ladder_tag, 1.0) } else { (colours.snake_tag, -1.0) };
    let (plate, ink) = (tag_rect(grid, route), colours.on_tag);
    let rim = tiles::colour(grid, theme, route.jump.from);
    put!(svg, "<rect {} rx='13' fill='{rim}'/>", plate.grown(2.0));
    put!(svg, "<rect {plate} rx='11' fill='{fill}'/>");
    let left = plate.at(0.0, 0.5);
    // A triangle, because a small arrow with a stem is taken for a plus sign.
    let corners =
        [(0.0, -5.6), (5.8, 4.6), (-5.8, 4.6)].map(|(x, y)| left + point(11.0 + x, y * up));
    let digits =
        number_path(route.jump.to, left + point(TAG_ARROW, TAG_TEXT * CAP_HEIGHT / 2.0), TAG_TEXT);
    put!(svg, "<path d='{}Z{digits}' fill='{ink}'/>", Polyline(&corners));
}

fn tag_width(jump: Jump) -> f32 {
    TAG_ARROW + number_width(jump.to, TAG_TEXT) + 6.0
}

/// Whether the tag fits beside the number. A snake's goes there if so, and else under its chin.
pub(super) fn tag_fits_on_top(grid: &Grid, jump: Jump) -> bool {
    let taken = number_rect(grid, jump.from).at(1.0, 0.0).x + 2.0;
    taken + tag_width(jump) + TAG_INSET < grid.cell_rect(jump.from).at(1.0, 0.0).x
}

pub(super) fn tag_rect(grid: &Grid, route: &Route) -> Rect {
    let (cell, width) = (grid.cell_rect(route.jump.from), tag_width(route.jump));
    let (is_left, down) = if route.jump.is_ladder() {
        let heel = route.start().x + 0.02 * (route.end().x - route.start().x);
        (heel > cell.centre().x, 72.0)
    } else if tag_fits_on_top(grid, route.jump) {
        (false, 7.0)
    } else {
        (route.facing < 0.0, 84.0)
    };
    let across = if is_left { 1.5 * TAG_INSET } else { cell.width - width - TAG_INSET };
    rect(cell.x + across, cell.y + down, width, TAG_HEIGHT)
}
