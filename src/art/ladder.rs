//! A ladder: two rails, rungs between them, and a shadow.

use super::drawing::put;
use super::geometry::{LIGHT, Point, SHADOW, point};

use super::{Rgb, Theme};

const HALF_WIDTH: f32 = 17.5;
const RAIL: f32 = 9.4;
const RUNG: f32 = 7.0;
const RUNG_GAP: f32 = 27.0;
const OUTLINE: f32 = 2.0;

pub(super) struct Ladder {
    pub foot: Point,
    pub top: Point,
    pub girth: f32,
    pub colour: Rgb,
}

impl Ladder {
    pub fn draw_shadow(&self, svg: &mut String) {
        let bars = [self.rails(), self.rungs()].concat();
        let (offset, width) = (SHADOW * self.girth, (RAIL + OUTLINE) * self.girth);
        let data = planks(&bars, offset, width);
        put!(svg, "<path d='{data}' fill='#140a1e' fill-opacity='0.2'/>");
    }

    pub fn draw(&self, svg: &mut String, theme: &Theme) {
        let outline = theme.pieces.outline_of(self.colour);
        let edge = 2.0 * OUTLINE * self.girth.sqrt();
        let (rails, rungs) = (self.rails(), self.rungs());
        let (rail, rung) = (RAIL * self.girth, RUNG * self.girth);
        let still = Point::default();

        let mut fill = |data: String, colour: Rgb| put!(svg, "<path d='{data}' fill='{colour}'/>");
        fill(planks(&rungs, still, rung + edge), outline);
        fill(planks(&rungs, still, rung), self.colour.darker(0.2));
        fill(planks(&rungs, LIGHT * (rung * 0.22), rung * 0.5), self.colour.lighter(0.1));

        let mut stroke = |offset: Point, width: f32, colour: Rgb| {
            put!(svg, "<path stroke='{colour}' stroke-width='{width:.1}' d='");
            rails.iter().for_each(|&(from, to)| put!(svg, "M{}L{}", from + offset, to + offset));
            svg.push_str("'/>");
        };
        stroke(still, rail + edge, outline);
        stroke(still, rail, self.colour.darker(0.2));
        stroke(LIGHT * (rail * 0.14), rail * 0.7, self.colour);
        stroke(LIGHT * (rail * 0.24), rail * 0.24, self.colour.lighter(0.42));

        let (nail, peg) = (1.3 * self.girth, self.colour.darker(0.5));
        put!(svg, "<path fill='{peg}' d='");
        for spot in rungs.iter().flat_map(|&(left, right)| [left, right]) {
            let [a, b, c, d] = [(-1.0, 0.0), (0.0, 1.0), (1.0, 0.0), (0.0, -1.0)]
                .map(|(x, y)| spot + point(x, y) * (nail * 1.2));
            put!(svg, "M{a} {b} {c} {d}Z");
        }
        svg.push_str("'/>");
    }

    /// The two ends of a bar `share` of the way up. The ladder narrows a little as it rises.
    fn across(&self, share: f32) -> (Point, Point) {
        let half = HALF_WIDTH * self.girth * (1.06 - 0.14 * share);
        let aside = (self.top - self.foot).unit().turned() * half;
        let middle = self.foot.towards(self.top, share);
        (middle - aside, middle + aside)
    }

    fn rails(&self) -> Vec<(Point, Point)> {
        let (foot, top) = (self.across(0.0), self.across(1.0));
        vec![(foot.0, top.0), (foot.1, top.1)]
    }

    fn rungs(&self) -> Vec<(Point, Point)> {
        let count = ((self.top - self.foot).length() / (RUNG_GAP * self.girth.sqrt())).round();
        (0..count as usize).map(|rung| self.across((rung as f32 + 0.5) / count)).collect()
    }
}

/// Path data for square-ended bars, which are much quicker to fill than to stroke.
fn planks(bars: &[(Point, Point)], offset: Point, width: f32) -> String {
    let mut data = String::new();
    for &(from, to) in bars {
        let (from, to, side) =
            (from + offset, to + offset, (to - from).unit().turned() * (width / 2.0));
        put!(&mut data, "M{} {} {} {}Z", from + side, to + side, to - side, from - side);
    }
    data
}
