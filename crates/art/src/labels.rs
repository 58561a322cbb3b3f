//! The number on each cell, and the tag that says where a jump leads.

use rules::{Cell, Jump};
use serde::{Deserialize, Serialize};

use super::drawing::put;
use super::geometry::{Polyline, Rect, point, rect};
use super::lettering::{CAP_HEIGHT, number_path, number_width};
use super::route::Route;
use super::{CELL, Drawing, Grid, Layout, Theme, tiles};

const NUMBER_INSET: f32 = 11.0;
/// A number that shares the top of its cell with a snake's tag may shrink to this size, and
/// come this near the edge.
const TIGHT_SIZE: f32 = 24.0;
const TIGHT_INSET: f32 = 7.0;
/// The stroke round a number that lies on something. Half of it shows.
const NUMBER_EDGE: f32 = 0.18;
/// The size of numbers for a child who is learning them.
const LARGE_SIZE: f32 = 38.0;
const LARGEST_BADGE_TEXT: f32 = 26.0;

// A tag of full size.
const TAG_TEXT: f32 = 19.0;
const TAG_HEIGHT: f32 = 22.0;
const TAG_INSET: f32 = 4.0;
/// The room for a tag's arrow, before its number.
const TAG_ARROW: f32 = 18.5;
/// The least room between a tag and the cell's number.
const TAG_GAP: f32 = 3.0;

/// A cell's number, where it is drawn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Number {
    pub cell: Cell,
    pub area: Rect,
    pub is_on_something: bool,
}

impl Number {
    pub fn draw(self, svg: &mut String, theme: &Theme) {
        let size = self.area.height / CAP_HEIGHT;
        let outline = number_path(self.cell, self.area.at(0.0, 1.0), size);
        put!(svg, "<path d='{outline}' fill='{}'", theme.board.number);
        if self.is_on_something {
            let (edge, width) = (theme.board.tile, NUMBER_EDGE * size);
            put!(svg, " stroke='{edge}' stroke-width='{width:.1}' paint-order='stroke'");
        }
        svg.push_str("/>");
    }
}

/// The font size of cells' numbers. It is larger on large boards, whose cells are shown smaller.
fn number_size(grid: &Grid) -> f32 {
    if grid.has_large_numbers() {
        return LARGE_SIZE;
    }
    let longest = grid.board().columns().max(grid.board().rows());
    (22.0 + 0.65 * f32::from(longest)).min(35.0) * label_scale(grid)
}

/// The scale of numbers and tags on a small board. They shrink less than other details do.
fn label_scale(grid: &Grid) -> f32 {
    let longest = grid.board().columns().max(grid.board().rows());
    (0.55 + 0.075 * f32::from(longest)).min(1.0)
}

/// Whether we draw a snake's head on the cell.
pub(crate) fn has_head(grid: &Grid, cell: Cell) -> bool {
    !grid.is_over_picture && grid.board().jump_from(cell).is_some_and(|jump| !jump.is_ladder())
}

/// Where a number lies if nothing is in its way.
pub(crate) fn number_rect(grid: &Grid, cell: Cell) -> Rect {
    let (mut size, top) = (number_size(grid), NUMBER_INSET * label_scale(grid));
    let mut left = top;
    if let Some(jump) = grid.board().jump_from(cell).filter(|&jump| has_tag_on_top(grid, jump)) {
        let room = CELL - TAG_INSET - TAG_GAP - tag_width(jump.to) * label_scale(grid);
        let width = number_width(cell, size);
        left = (room - width).max(TIGHT_INSET).min(left);
        size = (size * (room - left) / width).max(TIGHT_SIZE).min(size);
    }
    rect(left, top, number_width(cell, size), size * CAP_HEIGHT)
        .moved(grid.cell_rect(cell).at(0.0, 0.0))
}

/// A plate with a cell's number, to lay over a counter that stands there; in board units.
pub fn cell_badge(grid: &Grid, theme: &Theme, cell: Cell) -> Drawing {
    let size = number_size(grid).min(LARGEST_BADGE_TEXT) * grid.narrowness();
    let cell = cell.clamp(1, grid.board().cells());
    let (padding, rim) = (0.24 * size, 0.08 * size);
    // A large number would show round a smaller badge, so its badge is as large.
    let area = match grid.has_large_numbers() {
        true => number_rect(grid, cell),
        false => rect(0.0, 0.0, number_width(cell, size), size * CAP_HEIGHT)
            .moved(grid.cell_rect(cell).at(0.0, 0.0) + point(1.0, 1.0) * (0.4 * size)),
    };
    let (plate, colours) = (area.grown(padding), &theme.board);
    let mut svg = format!(
        "<rect {plate} rx='{:.1}' fill='{}' stroke='{}' stroke-width='{rim:.1}'/>",
        1.5 * padding,
        colours.tile,
        colours.number.mix(colours.tile, 0.25),
    );
    Number { cell, area, is_on_something: false }.draw(&mut svg, theme);
    Drawing::new(plate.grown(rim), svg)
}

/// A cell's number and its words, which would hide a counter's face; in board units.
pub fn cell_label(layout: &Layout, theme: &Theme, cell: Cell) -> Drawing {
    let number = cell_badge(layout, theme, cell);
    let Some(words) = layout.inscriptions.iter().find(|it| it.cell == cell) else { return number };
    let mut svg = number.elements.to_string();
    words.draw(&mut svg, theme);
    let corners = [number.bounds, words.plate.grown(1.0)].map(Rect::corners);
    Drawing::new(Rect::around(corners.concat()), svg)
}

pub(crate) fn tag(svg: &mut String, grid: &Grid, theme: &Theme, route: &Route) {
    let colours = &theme.board;
    let (fill, up) =
        if route.jump.is_ladder() { (colours.ladder_tag, 1.0) } else { (colours.snake_tag, -1.0) };
    let (plate, ink) = (tag_rect(grid, route), colours.on_tag);
    let (rim, radius) = (tiles::colour(grid, theme, route.jump.from), plate.height / 2.0);
    put!(svg, "<rect {} rx='{:.1}' fill='{rim}'/>", plate.grown(1.2), radius + 1.2);
    put!(svg, "<rect {plate} rx='{radius:.1}' fill='{fill}'/>");
    let scale = plate.height / TAG_HEIGHT;
    let at = |x: f32, y: f32| plate.at(0.0, 0.5) + point(x, y) * scale;
    // A triangle, because a small arrow with a stem is taken for a plus sign.
    let corners = [(0.0, -5.6), (5.8, 4.6), (-5.8, 4.6)].map(|(x, y)| at(11.0 + x, y * up));
    let digits =
        number_path(route.jump.to, at(TAG_ARROW, TAG_TEXT * CAP_HEIGHT / 2.0), TAG_TEXT * scale);
    put!(svg, "<path d='{}Z{digits}' fill='{ink}'/>", Polyline(&corners));
}

fn tag_width(to: Cell) -> f32 {
    TAG_ARROW + number_width(to, TAG_TEXT) + 6.0
}

/// Whether the tag goes by the number, to hide no face or words, and not by the ladder's foot.
fn has_tag_on_top(grid: &Grid, jump: Jump) -> bool {
    !jump.is_ladder() || grid.board().words().contains_key(&jump.from)
}

pub(crate) fn tag_rect(grid: &Grid, route: &Route) -> Rect {
    let (cell, full) = (grid.cell_rect(route.jump.from), tag_width(route.jump.to));
    let (right, mut scale) = (cell.at(1.0, 0.0).x - TAG_INSET, label_scale(grid));
    let (is_left, top) = if !has_tag_on_top(grid, route.jump) {
        let heel = route.start().x + 0.02 * (route.end().x - route.start().x);
        (heel > cell.centre().x, cell.y + 94.0 - TAG_HEIGHT * scale)
    } else {
        let number = number_rect(grid, route.jump.from);
        scale = scale.min((right - TAG_GAP - number.at(1.0, 0.0).x) / full);
        (false, number.centre().y - TAG_HEIGHT * scale / 2.0 - 2.0)
    };
    let left = if is_left { cell.x + 1.5 * TAG_INSET } else { right - full * scale };
    rect(left, top, full * scale, TAG_HEIGHT * scale)
}
