//! The shapes of letters.

use rustybuzz::Face;
use rustybuzz::ttf_parser::OutlineBuilder;

use super::drawing::put;
use super::geometry::{Point, point};
use super::shaping::Glyphs;

/// Its lengths are shares of the font size.
#[derive(Default)]
pub(crate) struct Outline {
    /// SVG's commands, each with the number of `points` that it takes.
    commands: Vec<(char, usize)>,
    pub points: Vec<Point>,
}

impl Outline {
    /// Adds a run whose baseline starts `left` from the origin.
    pub fn add(&mut self, glyphs: &Glyphs, left: f32, face: &Face) {
        let scale = (face.units_per_em() as f32).recip();
        for &(glyph, origin) in &glyphs.placed {
            let origin = origin + point(left, 0.0);
            face.outline_glyph(glyph, &mut Pen { outline: self, origin, scale });
        }
    }

    /// As SVG path data, at font size `size`.
    pub fn path(&self, origin: Point, size: f32) -> String {
        let (mut data, mut points) = (String::new(), self.points.iter());
        for &(command, count) in &self.commands {
            data.push(command);
            for &place in points.by_ref().take(count) {
                put!(&mut data, "{} ", origin + place * size);
            }
        }
        data
    }
}

struct Pen<'a> {
    outline: &'a mut Outline,
    origin: Point,
    scale: f32,
}

impl Pen<'_> {
    /// A font's y axis points up.
    fn draw(&mut self, command: char, points: &[(f32, f32)]) {
        self.outline.commands.push((command, points.len()));
        let places = points.iter().map(|&(x, y)| self.origin + point(x, -y) * self.scale);
        self.outline.points.extend(places);
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.draw('Z', &[]);
    }
}
