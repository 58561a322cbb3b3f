//! The track that leads from the end of a straight row back to the start of the next.

use std::f32::consts::FRAC_PI_2;

use rules::Cell;

use super::drawing::put;
use super::geometry::{Point, Polyline, evenly_spaced, point};
use super::grid::GUTTER;
use super::props::ORNAMENTS;
use super::sheet::{painted, place};
use super::worlds::World;
use super::{Grid, Rgb, Theme};

/// The track's width in a full gutter.
const WIDTH: f32 = 21.0;
/// The radius of a bend, as a share of a cell's height.
const BEND: f32 = 0.22;
const STEPS_IN_A_BEND: u8 = 10;
/// The distance between the points that a counter is given.
const SPACING: f32 = 5.0;
/// The distance from one arrow to the next. In a full gutter two footprints lie between them.
const STRIDE: f32 = 62.0;

impl Grid {
    /// Evenly spaced points along the track, from where a counter stands on `row_end` to where it
    /// stands on the next cell, both included. None if that step is an ordinary one.
    pub fn way_back(&self, row_end: Cell) -> Vec<Point> {
        if !self.board().goes_back_after(row_end) {
            return Vec::new();
        }
        evenly_spaced(&self.track(row_end), SPACING)
    }

    /// The middle of the track from one counter's place to the next, with round bends.
    fn track(&self, row_end: Cell) -> Vec<Point> {
        let (from, to) = (self.stand(row_end), self.stand(row_end + 1));
        let (cell, half) = (self.cell_rect(row_end), self.gutter / 2.0);
        let (left, right, level) = (self.area.x - half, cell.x + cell.width + half, cell.y - half);
        let corners = [
            from,
            point(right, from.y),
            point(right, level),
            point(left, level),
            point(left, to.y),
            to,
        ];
        let radius = BEND * cell.height.min(cell.width);
        let bends = corners.windows(3).flat_map(|three| {
            let [before, after] =
                [three[1] - three[0], three[2] - three[1]].map(|it| it.unit() * radius);
            let centre = three[1] - before + after;
            (0..=STEPS_IN_A_BEND).map(move |step| {
                let (sin, cos) =
                    (FRAC_PI_2 * f32::from(step) / f32::from(STEPS_IN_A_BEND)).sin_cos();
                centre + before * sin - after * cos
            })
        });
        [from].into_iter().chain(bends).chain([to]).collect()
    }

    pub(crate) fn row_ends(&self) -> impl Iterator<Item = Cell> {
        (1..self.board().cells()).filter(|&cell| self.board().goes_back_after(cell))
    }
}

struct Colours {
    fill: Rgb,
    edge: Rgb,
    arrows: Rgb,
    footprints: Rgb,
}

impl Colours {
    fn of(theme: &Theme) -> Self {
        let board = &theme.board;
        let glow = if World::of(theme).is_dark { 0.16 } else { 0.0 };
        let fill = board.tile.mix(board.finish, 0.42).mix(board.number, glow);
        Self {
            fill,
            edge: board.tile_line.unwrap_or(board.ground.darker(0.25)),
            arrows: fill.mix(board.number, 0.7),
            footprints: fill.mix(board.number, 0.45),
        }
    }
}

/// Draws every track. Its ends go under the tiles.
pub(crate) fn draw(svg: &mut String, grid: &Grid, theme: &Theme) {
    let Colours { fill, edge, arrows, footprints } = Colours::of(theme);
    let arrow = painted(ORNAMENTS.part("track-arrow"), &[("tone", arrows)]);
    let footprint = painted(ORNAMENTS.part("track-footprint"), &[("tone", footprints)]);
    let scale = grid.gutter / GUTTER;
    let stride = [Some((&footprint, -2.6)), Some((&arrow, 0.0)), Some((&footprint, 2.6))];
    let stride = if scale < 1.0 { [None, stride[1], None] } else { stride };
    for row_end in grid.row_ends() {
        let track = grid.track(row_end);
        for (colour, width) in [(edge, (WIDTH + 3.0) * scale), (fill, WIDTH * scale)] {
            let line = Polyline(&track);
            put!(svg, "<path d='{line}' fill='none' stroke='{colour}' stroke-width='{width:.1}'/>");
        }
        let bends = &track[1..track.len() - 1];
        let steps = evenly_spaced(bends, SPACING / 2.0);
        let marks = 3 * (steps.len() as f32 * SPACING / 2.0 / STRIDE).round() as usize;
        for mark in 1..marks {
            let Some((part, aside)) = stride[mark % 3] else { continue };
            let index = mark * (steps.len() - 1) / marks;
            let onward = (steps[index + 1] - steps[index - 1]).unit();
            let degrees = onward.y.atan2(onward.x).to_degrees();
            place(svg, part, steps[index] + onward.turned() * aside, scale, degrees);
        }
    }
}

/// Draws the point at the end of each track, which lies on the next row's first tile.
pub(crate) fn draw_arrivals(svg: &mut String, grid: &Grid, theme: &Theme) {
    let Colours { fill, edge, .. } = Colours::of(theme);
    let head = painted(ORNAMENTS.part("track-end"), &[("tone", fill), ("edge", edge)]);
    for row_end in grid.row_ends() {
        place(svg, &head, point(grid.area.x, grid.stand(row_end + 1).y), grid.gutter / GUTTER, 0.0);
    }
}
