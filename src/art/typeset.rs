//! A line in any scripts as a drawing, which needs no font to be shown.

use std::ops::Range;

use resvg::usvg::{FontResolver, Indent, Options, Tree, WriteOptions};
use rustybuzz::Face;
use rustybuzz::ttf_parser::OutlineBuilder;

use super::drawing::{Drawing, put};
use super::fonts::Fonts;
use super::geometry::{Point, Rect, point};
use super::lettering::escaped;
use super::shaping::{Glyphs, Run, runs};

/// The font size of a line, in its drawing's units.
pub(super) const EM: f32 = 200.0;
/// The room that even short letters keep above and below the baseline.
const ASCENT: f32 = 0.95 * EM;
const DESCENT: f32 = 0.3 * EM;

/// One line of `text`, with its baseline starting at the origin and all its ink within its bounds.
pub(super) fn typeset(text: &str, line: Range<usize>, fonts: &Fonts) -> Drawing {
    let (mut svg, mut pen) = (String::new(), 0.0);
    let mut extremes = vec![point(0.0, -ASCENT)];
    for run in runs(text, line, fonts) {
        fonts.with_face(run.font, |face| {
            let glyphs = run.shape(text, face);
            if run.font.is_colour {
                svg += &emoji(text, &run, pen, fonts).unwrap_or_default();
            } else {
                extremes.extend(outline(&mut svg, &glyphs, pen, face));
            }
            pen += glyphs.advance * EM;
        });
    }
    extremes.push(point(pen, DESCENT));
    Drawing::new(Rect::around(extremes), svg)
}

/// Adds the glyphs as one path, and gives the corners of each.
fn outline(svg: &mut String, glyphs: &Glyphs, left: f32, face: &Face) -> Vec<Point> {
    let mut corners = Vec::new();
    let scale = EM / face.units_per_em() as f32;
    let mut path = PathData { data: String::new(), origin: point(left, 0.0), scale };
    for &(glyph, origin) in &glyphs.placed {
        path.origin = point(left, 0.0) + origin * EM;
        if let Some(ink) = face.outline_glyph(glyph, &mut path) {
            let ends = [(ink.x_min, ink.y_min), (ink.x_max, ink.y_max)];
            corners.extend(ends.map(|(x, y)| path.at(x.into(), y.into())));
        }
    }
    if !path.data.is_empty() {
        put!(svg, "<path d='{}'/>", path.data);
    }
    corners
}

/// Fonts keep emoji as layers, as SVG or as bitmaps, and usvg turns all three into plain SVG.
fn emoji(text: &str, run: &Run, left: f32, fonts: &Fonts) -> Option<String> {
    let source = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>\
         <text x='{left}' font-size='{EM}'>{}</text></svg>",
        escaped(&text[run.range.clone()])
    );
    let font_resolver = FontResolver {
        select_font: Box::new(|_, _| Some(run.font.id)),
        select_fallback: Box::new(|_, _, _| None),
    };
    let options = Options { fontdb: fonts.database.clone(), font_resolver, ..Options::default() };
    let document = Tree::from_str(&source, &options).ok()?.to_string(&WriteOptions {
        // Each emoji numbers its gradients from one.
        id_prefix: Some(format!("emoji{}-", run.range.start)),
        indent: Indent::None,
        ..WriteOptions::default()
    });
    let elements = document.split_once('>')?.1.trim_end().strip_suffix("</svg>")?;
    Some(format!("<g xmlns:xlink='http://www.w3.org/1999/xlink'>{elements}</g>"))
}

/// Writes glyphs' outlines as SVG path data.
struct PathData {
    data: String,
    origin: Point,
    scale: f32,
}

impl PathData {
    /// A font's y axis points up.
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(x, -y) * self.scale
    }

    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        for &(x, y) in points {
            let place = self.at(x, y);
            put!(&mut self.data, "{place} ");
        }
    }
}

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
