//! The rails, rungs and fittings that every kind of ladder is painted with.

use super::drawing::put;
use super::geometry::{LIGHT, Point, Polyline, SHADOW};
use super::ladder::{Bar, Ladder};
use super::worlds::{Material, World};
use super::{Rgb, Theme};

pub(crate) const RAIL: f32 = 9.4;
pub(crate) const RUNG: f32 = 7.0;
const OUTLINE: f32 = 2.0;

/// The outline of a small part such as a nail, with x across the ladder and y up it.
pub(crate) type Fitting<'a> = &'a [(f32, f32)];

/// A painter for one ladder, which appends its parts to `svg`.
pub(crate) struct LadderPainter<'a> {
    pub svg: &'a mut String,
    pub ladder: Ladder,
    pub rungs: Vec<Bar>,
    pub colour: Rgb,
    pub outline: Rgb,
    pub material: Material,
}

impl<'a> LadderPainter<'a> {
    pub fn new(svg: &'a mut String, ladder: Ladder, colour: Rgb, theme: &Theme) -> Self {
        let (outline, material) = (theme.pieces.outline_of(colour), World::of(theme).ladders);
        Self { svg, ladder, rungs: ladder.rungs(), colour, outline, material }
    }

    pub fn draw_with_shadow(&mut self) {
        let bars = [&self.ladder.rails(), self.rungs.as_slice()].concat();
        let girth = self.ladder.girth;
        let data = planks(&bars, SHADOW * girth, (RAIL + OUTLINE) * girth);
        put!(self.svg, "<path d='{data}' fill='#140a1e' fill-opacity='0.2'/>");
        self.draw();
    }

    /// The width that an outline adds to a bar, before it is scaled by the girth.
    pub fn edge(&self) -> f32 {
        2.0 * OUTLINE / self.ladder.girth.sqrt()
    }

    /// Draws the rungs, outlined and sticking out past the rails by `overhang`.
    pub fn draw_rungs(&mut self, overhang: f32, width: f32, colour: Rgb) {
        let girth = self.ladder.girth;
        for (extra, colour) in [(self.edge(), self.outline), (0.0, colour)] {
            let out = self.ladder.upward().turned() * ((overhang + extra / 2.0) * girth);
            let bars: Vec<Bar> = self.rungs.iter().map(|&(a, b)| (a - out, b + out)).collect();
            self.fill(&planks(&bars, Point::default(), (width + extra) * girth), colour);
        }
    }

    /// A stripe on each rung, moved towards the light by a `share` of a rung's width.
    pub fn shine_rungs(&mut self, share: f32, width: f32, colour: Rgb) {
        let girth = self.ladder.girth;
        self.fill(&planks(&self.rungs, LIGHT * (RUNG * share * girth), width * girth), colour);
    }

    pub fn draw_poles(&mut self, colour: Rgb) {
        self.stroke_rails(0.0, RAIL + self.edge(), self.outline);
        self.stroke_rails(0.0, RAIL, colour.darker(0.2));
        self.stroke_rails(RAIL * 0.14, RAIL * 0.7, colour);
        self.stroke_rails(RAIL * 0.24, RAIL * 0.24, colour.lighter(0.42));
    }

    /// A ball on each end of each rail.
    pub fn draw_knobs(&mut self, radius: f32, colour: Rgb) {
        let (radius, outline) = ((radius + 1.0) * self.ladder.girth, self.outline);
        for spot in ends(&self.ladder.rails()) {
            put!(
                self.svg,
                "<circle transform='translate({spot})' r='{radius:.1}' fill='{colour}' \
                 stroke='{outline}' stroke-width='{OUTLINE}'/>"
            );
        }
    }

    pub fn stroke_rails(&mut self, towards_light: f32, width: f32, colour: Rgb) {
        let girth = self.ladder.girth;
        let offset = LIGHT * (towards_light * girth);
        put!(self.svg, "<path stroke='{colour}' stroke-width='{:.1}' d='", width * girth);
        for (from, to) in self.ladder.rails() {
            put!(self.svg, "M{}L{}", from + offset, to + offset);
        }
        self.svg.push_str("'/>");
    }

    pub fn fit(&mut self, spots: &[Point], fitting: Fitting, scale: f32, colour: Rgb) {
        let up = self.ladder.upward() * (scale * self.ladder.girth);
        let mut data = String::new();
        for &spot in spots {
            let corners = fitting.iter().map(|&(x, y)| spot + up.turned() * x + up * y);
            put!(&mut data, "{}Z", Polyline(&corners.collect::<Vec<_>>()));
        }
        self.fill(&data, colour);
    }

    pub fn fill(&mut self, data: &str, colour: Rgb) {
        put!(self.svg, "<path d='{data}' fill='{colour}'/>");
    }
}

pub(crate) fn ends(bars: &[Bar]) -> Vec<Point> {
    bars.iter().flat_map(|&(from, to)| [from, to]).collect()
}

/// Path data for square-ended bars, which are much quicker to fill than to stroke.
fn planks(bars: &[Bar], offset: Point, width: f32) -> String {
    let mut data = String::new();
    for &(from, to) in bars {
        let (from, to, side) =
            (from + offset, to + offset, (to - from).unit().turned() * (width / 2.0));
        put!(&mut data, "M{} {} {} {}Z", from + side, to + side, to - side, from - side);
    }
    data
}
