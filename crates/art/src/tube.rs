//! The shape of a snake's body: a tapering tube round a curve.

use std::f32::consts::PI;

use super::geometry::{Point, Polyline, length_of};
use super::route::Route;

/// Half the width of the thickest snake.
const RADIUS: f32 = 16.5;

/// A snake's body. A place on it is a distance `along` from the head, and a share `across` from -1
/// at the back to 1 at the belly.
#[derive(Clone, Copy)]
pub(crate) struct Tube<'a> {
    /// Evenly spaced, from head to tail.
    pub spine: &'a [Point],
    pub girth: f32,
    /// 1 if it looks right, -1 if left.
    pub facing: f32,
    pub length: f32,
    pub head_size: f32,
}

impl<'a> Tube<'a> {
    pub fn new(spine: &'a [Point], girth: f32, facing: f32) -> Self {
        Self { spine, girth, facing, length: length_of(spine), head_size: 1.0 }
    }

    pub fn on(route: &'a Route) -> Self {
        Self { head_size: route.head_size, ..Self::new(&route.points, route.girth, route.facing) }
    }

    /// Path data for the whole, rounded at both ends and grown by `spread` all round.
    pub fn silhouette(&self, spread: f32) -> String {
        let edge = |along: f32, side: f32| {
            let (middle, aside) = self.frame(along);
            middle + aside * (side * (self.radius(along) + spread))
        };
        let cap = |along: f32, side: f32, steps: u8| {
            let (middle, aside) = self.frame(along);
            let onward = aside.turned() * -self.facing;
            let radius = side * (self.radius(along) + spread);
            (1..steps).map(move |step| {
                let (sin, cos) = (f32::from(step) * PI / f32::from(steps)).sin_cos();
                middle + (aside * cos + onward * sin) * radius
            })
        };
        let stops = self.stops(0.0, self.length);
        let front = stops.clone().map(|along| edge(along, 1.0));
        let back = stops.rev().map(|along| edge(along, -1.0));
        let rim = front.chain(cap(self.length, 1.0, 6)).chain(back).chain(cap(0.0, -1.0, 10));
        format!("{}Z", Polyline(&rim.collect::<Vec<_>>()))
    }

    /// Path data for a part, whose `edges` lie so far across at each distance along.
    pub fn strip(&self, from: f32, to: f32, edges: impl Fn(f32) -> (f32, f32)) -> String {
        let stops = self.stops(from, to);
        let there = stops.clone().map(|along| self.at(along, edges(along).0));
        let back = stops.rev().map(|along| self.at(along, edges(along).1));
        format!("{}Z", Polyline(&there.chain(back).collect::<Vec<_>>()))
    }

    fn stops(&self, from: f32, to: f32) -> impl DoubleEndedIterator<Item = f32> + Clone {
        let steps = ((to - from) / (1.3 * self.step())).round().max(1.0);
        (0..=steps as usize).map(move |stop| from + (to - from) * stop as f32 / steps)
    }

    /// The distance between the points of the spine.
    pub fn step(&self) -> f32 {
        self.length / (self.spine.len() - 1) as f32
    }

    pub fn at(&self, along: f32, across: f32) -> Point {
        let (middle, aside) = self.frame(along);
        middle + aside * (across * self.radius(along))
    }

    /// The spine at a distance from the head, and the direction of the belly there.
    pub fn frame(&self, along: f32) -> (Point, Point) {
        let last = self.spine.len() - 1;
        let spine = |along: f32| {
            let place = (along / self.step()).clamp(0.0, last as f32);
            let index = (place as usize).min(last - 1);
            self.spine[index].towards(self.spine[index + 1], place - index as f32)
        };
        let onward = spine(along + self.step()) - spine(along - self.step());
        (spine(along), onward.unit().turned() * self.facing)
    }

    pub fn radius(&self, along: f32) -> f32 {
        let fullest = RADIUS * self.girth * (0.8 + self.length / 2500.0).min(1.06);
        let neck = 0.88 + 0.12 * (along / 90.0).min(1.0);
        let tail = ((self.length - along) / (self.length * 0.62).min(260.0)).clamp(0.0, 1.0);
        fullest * neck * (0.12 + 0.88 * (tail * PI / 2.0).sin())
    }
}
