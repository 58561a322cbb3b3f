//! A grid that was photographed at a slant.

use image::ImageBuffer;
use image::Rgba;
use image::imageops::sample_bilinear;
use serde::{Deserialize, Serialize};

use super::drawing::Raster;
use super::geometry::{Point, point};

/// The least that the two sides at a corner may span, as a share of the picture's area.
const SMALLEST: f32 = 0.01;

/// A grid's corners, clockwise from its top left, in shares of its picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quad([[f32; 2]; 4]);

impl Quad {
    pub fn inset(margin: f32) -> Self {
        let (near, far) = (margin, 1.0 - margin);
        Self([[near, near], [far, near], [far, far], [near, far]])
    }

    pub fn corners(self) -> [[f32; 2]; 4] {
        self.0
    }

    /// Moves a corner, within the picture. A move that would fold the grid over is ignored.
    pub fn with_corner(self, corner: usize, place: [f32; 2]) -> Self {
        let mut moved = self;
        moved.0[corner] = place.map(|share| share.clamp(0.0, 1.0));
        let points = moved.points();
        let spans = |at: usize| {
            let [before, here, after] = [3, 0, 1].map(|step| points[(at + step) % 4]);
            (after - here).turned().dot(here - before)
        };
        if (0..4).all(|at| spans(at) >= SMALLEST) { moved } else { self }
    }

    /// The same outline, with the first square a corner further round.
    pub fn turned(mut self) -> Self {
        self.0.rotate_left(1);
        self
    }

    fn points(self) -> [Point; 4] {
        self.0.map(|[x, y]| point(x, y))
    }

    /// Where the place so far across and down the grid is: Heckbert's projective mapping.
    pub fn at(self, across: f32, down: f32) -> [f32; 2] {
        let [a, b, c, d] = self.points();
        let (right, bottom, twist) = (b - c, d - c, a - b + c - d);
        let cross = |one: Point, other: Point| one.x * other.y - one.y * other.x;
        let whole = cross(right, bottom);
        let (g, h) = (cross(twist, bottom) / whole, cross(right, twist) / whole);
        let sum = a + (b * (1.0 + g) - a) * across + (d * (1.0 + h) - a) * down;
        let Point { x, y } = sum * (1.0 + g * across + h * down).recip();
        [x, y]
    }

    /// The grid as a rectangle, with a border of `margin` of its size. Beyond the photo is white.
    pub fn cut_from(self, photo: &Raster, margin: f32) -> Raster {
        let [a, b, c, d] =
            self.points().map(|it| point(it.x * photo.width as f32, it.y * photo.height as f32));
        let inner = 1.0 - 2.0 * margin;
        let side = |one: Point, other: Point| {
            let longest = 2 * photo.width.max(photo.height);
            (((one.length() + other.length()) / 2.0 / inner) as u32).clamp(1, longest.max(1))
        };
        let (width, height) = (side(b - a, c - d), side(d - a, c - b));
        let source = ImageBuffer::<Rgba<u8>, _>::from_raw(photo.width, photo.height, &*photo.rgba);
        let share = |at: u32, of: u32| ((at as f32 + 0.5) / of as f32 - margin) / inner;
        let straight = ImageBuffer::from_fn(width, height, |x, y| {
            let [x, y] = self.at(share(x, width), share(y, height));
            source.as_ref().and_then(|it| sample_bilinear(it, x, y)).unwrap_or(Rgba([u8::MAX; 4]))
        });
        Raster { width, height, rgba: straight.into_raw() }
    }
}
