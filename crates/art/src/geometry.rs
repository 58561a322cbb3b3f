//! Points, rectangles and curves.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// The direction that light comes from, in every picture.
pub(crate) const LIGHT: Point = point(-0.6, -0.8);
/// Where the shadow of a piece of full girth falls.
pub(crate) const SHADOW: Point = point(3.5, 6.5);

/// A place or an offset. It displays as SVG's `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// Turned a quarter anticlockwise on the screen: down becomes right.
    pub(crate) fn turned(self) -> Self {
        point(self.y, -self.x)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn distance_to_line(self, start: Self, end: Self) -> f32 {
        let line = end - start;
        let share = (self - start).dot(line) / line.dot(line).max(f32::EPSILON);
        (self - start.towards(end, share.clamp(0.0, 1.0))).length()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A board has tens of thousands of points, and `{:.1}` takes several times as long as this.
        let mut text = [0; 26];
        let mut start = text.len();
        let mut prepend = |byte: u8| {
            start -= 1;
            text[start] = byte;
        };
        for (value, before) in [(self.y, Some(b',')), (self.x, None)] {
            let tenths = (value.abs() * 10.0 + 0.5) as u32;
            prepend(b'0' + (tenths % 10) as u8);
            prepend(b'.');
            let wholes =
                std::iter::successors(Some(tenths / 10), |&left| (left >= 10).then_some(left / 10));
            wholes.for_each(|left| prepend(b'0' + (left % 10) as u8));
            (value < 0.0).then_some(b'-').into_iter().chain(before).for_each(&mut prepend);
        }
        f.write_str(str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?)
    }
}

/// An upright rectangle, from its top left corner. It displays as the attributes of SVG's `rect`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub(crate) const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    pub(crate) fn centred(centre: Point, width: f32, height: f32) -> Self {
        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The smallest rectangle that holds all of `points`.
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let (mut low, mut high) = (point(f32::MAX, f32::MAX), point(f32::MIN, f32::MIN));
        for Point { x, y } in points {
            low = point(low.x.min(x), low.y.min(y));
            high = point(high.x.max(x), high.y.max(y));
        }
        rect(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    /// The point so far across and down, as shares of the width and height.
    pub(crate) fn at(self, across: f32, down: f32) -> Point {
        point(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    /// 0 for a spot inside it.
    pub(crate) fn distance_to(self, spot: Point) -> f32 {
        let outside = |at: f32, start: f32, size: f32| (start - at).max(at - start - size).max(0.0);
        point(outside(spot.x, self.x, self.width), outside(spot.y, self.y, self.height)).length()
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        rect(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub(crate) fn contains(self, Point { x, y }: Point) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { x, y, width, height } = self;
        write!(f, "x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}'")
    }
}

/// Points joined by straight lines. It displays as SVG path data.
pub(crate) struct Polyline<'a>(pub &'a [Point]);

impl fmt::Display for Polyline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("M")?;
        self.0.iter().try_for_each(|corner| write!(f, "{corner} "))
    }
}

pub(crate) fn length_of(curve: &[Point]) -> f32 {
    curve.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

/// The same curve with the same ends, as points an equal way apart: about `spacing`.
pub(crate) fn evenly_spaced(curve: &[Point], spacing: f32) -> Vec<Point> {
    let length = length_of(curve);
    let steps = (length / spacing).round().max(1.0) as usize;
    let step = length / steps as f32;
    let mut points = vec![curve[0]];
    let mut walked = 0.0;
    for pair in curve.windows(2) {
        let piece = (pair[1] - pair[0]).length();
        while points.len() < steps && points.len() as f32 * step < walked + piece {
            points.push(pair[0].towards(pair[1], (points.len() as f32 * step - walked) / piece));
        }
        walked += piece;
    }
    points.extend(curve.last());
    points
}

/// A smooth curve from the first of `corners` to the last, which rounds off those between.
pub(crate) fn rounded(corners: &[Point]) -> Vec<Point> {
    (0..4).fold(corners.to_vec(), |curve, _| {
        let cuts =
            curve.windows(2).flat_map(|pair| [0.25, 0.75].map(|at| pair[0].towards(pair[1], at)));
        curve.first().copied().into_iter().chain(cuts).chain(curve.last().copied()).collect()
    })
}

/// The `index`th of a fixed series of points that cover the unit square evenly, but in no pattern.
pub(crate) fn scatter(index: usize) -> Point {
    let noise = |salt: u32| {
        let mixed = (index as u32 ^ salt).wrapping_mul(0x9e37_79b9);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65_536.0
    };
    let even = point(0.754_877_7, 0.569_840_3) * index as f32;
    point((even.x + 0.12 * noise(0x51)).fract(), (even.y + 0.12 * noise(0xa7)).fract())
}
