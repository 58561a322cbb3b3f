//! A long piece at rest: a coiled snake or a short ladder, and a dotted line to where it leads.

use rules::Jump;

use super::drawing::put;
use super::geometry::{Point, Rect, evenly_spaced, point, rounded};
use super::ladder::Ladder;
use super::ladder_painter::LadderPainter;
use super::pose::Pose;
use super::route::Route;
use super::snake::Snake;
use super::{Drawing, Grid, Layout, Theme};

/// Where a short ladder's foot and top are in its cell, clear of the number and the tag.
const LEANING_RIGHT: [Point; 2] = [point(0.48, 0.65), point(0.8, 0.22)];
const LEANING_LEFT: [Point; 2] = [point(0.84, 0.64), point(0.6, 0.18)];
const LADDER_GIRTH: f32 = 0.56;
/// The scale of a coiled snake, and the tip of its tail in the units of `heads.svg`.
const COIL_SCALE: f32 = 0.64;
const TAIL: Point = point(-62.0, 22.0);
/// The radius of the spot where the line ends.
pub(crate) const LANDING: f32 = 11.0;
const DOT: f32 = 4.4;
const DOT_SPACING: f32 = 12.0;

pub(crate) fn short_ladder(grid: &Grid, jump: Jump) -> Ladder {
    let (from, to) = (grid.cell_rect(jump.from), grid.cell_rect(jump.to));
    let ends = if to.x < from.x { LEANING_LEFT } else { LEANING_RIGHT };
    let [foot, top] = ends.map(|spot| from.at(spot.x, spot.y));
    Ladder { foot, top, girth: LADDER_GIRTH }
}

pub(crate) fn folded(layout: &Layout, theme: &Theme, route: &Route) -> Drawing {
    let (cell, end, mut svg) = (layout.cell_rect(route.jump.from), route.end(), String::new());
    let (start, bend) = if route.jump.is_ladder() {
        let ladder = short_ladder(layout, route.jump);
        LadderPainter::new(&mut svg, ladder, route.colour(theme), theme).draw_with_shadow();
        (ladder.top, ladder.top + ladder.upward() * (0.5 * (ladder.top.y - end.y)))
    } else {
        // It looks away from where it leads, so that the line goes on from its tail.
        let facing = (cell.centre().x - end.x).signum();
        let pose = Pose::level(cell.at(0.5 + 0.04 * facing, 0.55), facing, COIL_SCALE);
        svg += &Snake { pose, ..Snake::on(route, theme) }.coiled().elements;
        let tail = pose.carry(TAIL);
        (tail, point(tail.towards(end, 0.6).x, tail.y))
    };
    let line = evenly_spaced(&rounded(&[start, bend, end]), DOT_SPACING);
    // The line passes behind the cells where other pieces start.
    let is_clear = |dot: &&Point| {
        let from = layout.cell_at(**dot).and_then(|cell| layout.board().jump_from(cell));
        from.is_none_or(|it| it == route.jump) && (**dot - end).length() > LANDING
    };
    let dots: String = line[1..].iter().filter(is_clear).map(|dot| format!("M{dot}h0.1")).collect();
    let depth = if theme.is_high_contrast() { 0.6 } else { 0.22 };
    let ink = route.colour(theme).mix(theme.board.number, depth);
    put!(&mut svg, "<path d='{dots}' stroke='{ink}' stroke-width='{DOT}' stroke-opacity='0.7'/>");
    Drawing::new(Rect::around(line.into_iter().chain(cell.corners())).grown(DOT_SPACING), svg)
}
