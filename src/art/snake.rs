//! A snake's body: a tapering tube round a curve, with a belly, markings and a shine.

use std::f32::consts::{PI, TAU};

use super::drawing::put;
use super::geometry::{LIGHT, Point, Polyline, SHADOW, length_of, point};
use super::route::Route;
use super::theme::{Pattern, Scenery, Skin};
use super::{Rgb, Theme};

/// Half the width of the thickest snake.
const RADIUS: f32 = 16.5;
const OUTLINE: f32 = 2.4;
/// How far across the body the belly starts, from -1 at the back to 1 at the front.
const BELLY: f32 = 0.42;
/// How much of the body is redrawn with the head, to join the two without a line.
const NECK: f32 = 30.0;

pub(super) struct Snake<'a> {
    /// Evenly spaced, from head to tail.
    pub spine: &'a [Point],
    pub girth: f32,
    /// 1 if it looks right, -1 if left.
    pub facing: f32,
    pub skin: Skin,
    pub outline: Rgb,
    pub head_scale: f32,
    length: f32,
}

impl<'a> Snake<'a> {
    pub fn new(spine: &'a [Point], girth: f32, facing: f32, skin: Skin, outline: Rgb) -> Self {
        // Heads shrink less than bodies, since the faces must still be seen.
        let head_scale = 0.4 + 0.66 * girth;
        Self { spine, girth, head_scale, facing, skin, outline, length: length_of(spine) }
    }

    pub fn on(route: &'a Route, theme: &Theme) -> Self {
        let skin = theme.pieces.snakes[route.look];
        let outline = theme.pieces.outline_of(skin.body);
        let snake = Self::new(&route.points, route.girth, route.facing, skin, outline);
        Self { head_scale: snake.head_scale.min(route.headroom), ..snake }
    }

    /// What it throws on the board: a shadow by day, a glow by night.
    pub fn draw_shadow(&self, svg: &mut String, theme: &Theme) {
        if theme.scenery == Scenery::Night {
            for (spread, opacity) in [(17.0, 0.09), (11.5, 0.15), (6.5, 0.3)] {
                let (shape, glow) = (self.silhouette(spread * self.girth), self.skin.body);
                put!(svg, "<path d='{shape}' fill='{glow}' fill-opacity='{opacity}'/>");
            }
        } else {
            let (shape, offset) = (self.silhouette(OUTLINE), SHADOW * self.girth);
            put!(
                svg,
                "<path d='{shape}' transform='translate({offset})' fill='#140a1e' fill-opacity='0.22'/>"
            );
        }
    }

    pub fn draw_body(&self, svg: &mut String) {
        let Skin { body, belly, marks, .. } = self.skin;
        put!(svg, "<path d='{}' fill='{}'/>", self.silhouette(OUTLINE), self.outline);
        put!(svg, "<path d='{}' fill='{body}'/>", self.silhouette(0.0));
        put!(svg, "<path d='{}' fill='{marks}'/>", self.markings());
        put!(svg, "<path d='{}' fill='{belly}'/>", self.strip(0.0, self.length, |_| (BELLY, 1.0)));
        put!(svg, "<path d='{}' fill='{}'/>", self.scutes(), belly.mix(body, 0.5));
        self.draw_light(svg);
    }

    pub fn draw_neck_outline(&self, svg: &mut String) {
        let wide = |along| 1.0 + OUTLINE / self.radius(along);
        let shape =
            self.strip(0.0, NECK * self.head_scale - 2.0, |along| (-wide(along), wide(along)));
        put!(svg, "<path d='{shape}' fill='{}'/>", self.outline);
    }

    pub fn draw_neck(&self, svg: &mut String) {
        let end = NECK * self.head_scale;
        put!(
            svg,
            "<path d='{}' fill='{}'/>",
            self.strip(0.0, end, |_| (-1.0, 1.0)),
            self.skin.body
        );
        put!(
            svg,
            "<path d='{}' fill='{}'/>",
            self.strip(0.0, end, |_| (BELLY, 1.0)),
            self.skin.belly
        );
    }

    /// Path data for the body, grown by `spread` all round.
    pub fn silhouette(&self, spread: f32) -> String {
        let edge = |along: f32, side: f32| {
            let (middle, aside) = self.frame(along);
            middle + aside * (side * (self.radius(along) + spread))
        };
        let (tail, aside) = self.frame(self.length);
        let onward = aside.turned() * -self.facing;
        let tip = (1..6).map(|step| {
            let (sin, cos) = (step as f32 * PI / 6.0).sin_cos();
            tail + (aside * cos + onward * sin) * (self.radius(self.length) + spread)
        });
        let stops = self.stops(0.0, self.length);
        let front = stops.clone().map(|along| edge(along, 1.0));
        let back = stops.rev().map(|along| edge(along, -1.0));
        format!("{}Z", Polyline(&front.chain(tip).chain(back).collect::<Vec<_>>()))
    }

    /// Shade on the side away from the light and a gleam on the other, however the body turns.
    fn draw_light(&self, svg: &mut String) {
        let start = NECK * self.head_scale;
        let lit = |along: f32| self.frame(along).1.dot(LIGHT);
        let fade = |along: f32| ((along - start) / 24.0).clamp(0.0, 1.0);
        let shade = |side: f32| {
            self.strip(start, self.length, |along| {
                let depth = (0.2 - 0.32 * side * lit(along)).max(0.0) * fade(along);
                (side * (1.0 - depth), side)
            })
        };
        let tone = self.skin.body.darker(0.36);
        put!(svg, "<path d='{}{}' fill='{tone}' fill-opacity='0.34'/>", shade(1.0), shade(-1.0));
        let gleam = self.strip(start, self.length * 0.92, |along| {
            let (middle, half) = (0.42 * lit(along) - 0.14, 0.15 * fade(along));
            (middle - half, middle + half)
        });
        put!(svg, "<path d='{gleam}' fill='#fff' fill-opacity='0.3'/>");
    }

    fn markings(&self) -> String {
        let mut data = String::new();
        let mut along = NECK * self.head_scale + 12.0 * self.girth;
        let mut side = 1.0;
        while along < self.length - 14.0 {
            // Markings shrink with the body, down to a size that can still be seen.
            let unit = self.radius(along).max(6.0);
            let (shapes, stride) = motif(self.skin.pattern, side);
            for shape in shapes {
                let wrapped = shape.iter().map(|spot| self.at(along + spot.x * unit, spot.y));
                put!(&mut data, "{}Z", Polyline(&wrapped.collect::<Vec<_>>()));
            }
            along += stride * unit;
            side = -side;
        }
        data
    }

    /// The lines across the belly.
    fn scutes(&self) -> String {
        let lines = (1..).map(|line| NECK * self.head_scale + line as f32 * 9.0 * self.girth);
        let lines = lines.take_while(|&along| along < self.length - 24.0);
        lines.map(|along| self.strip(along, along + 1.3, |_| (BELLY, 1.0))).collect()
    }

    /// Path data for a part of the body, whose `edges` lie so far across at each distance along.
    fn strip(&self, from: f32, to: f32, edges: impl Fn(f32) -> (f32, f32)) -> String {
        let stops = self.stops(from, to);
        let there = stops.clone().map(|along| self.at(along, edges(along).0));
        let back = stops.rev().map(|along| self.at(along, edges(along).1));
        format!("{}Z", Polyline(&there.chain(back).collect::<Vec<_>>()))
    }

    fn stops(&self, from: f32, to: f32) -> impl DoubleEndedIterator<Item = f32> + Clone {
        let steps = ((to - from) / (1.3 * self.step())).round().max(1.0);
        (0..=steps as usize).map(move |stop| from + (to - from) * stop as f32 / steps)
    }

    fn step(&self) -> f32 {
        self.length / (self.spine.len() - 1) as f32
    }

    fn at(&self, along: f32, across: f32) -> Point {
        let (middle, aside) = self.frame(along);
        middle + aside * (across * self.radius(along))
    }

    /// The spine at a distance from the head, and the direction of the belly there.
    fn frame(&self, along: f32) -> (Point, Point) {
        let last = self.spine.len() - 1;
        let spine = |along: f32| {
            let place = (along / self.step()).clamp(0.0, last as f32);
            let index = (place as usize).min(last - 1);
            self.spine[index].towards(self.spine[index + 1], place - index as f32)
        };
        let onward = spine(along + self.step()) - spine(along - self.step());
        (spine(along), onward.unit().turned() * self.facing)
    }

    fn radius(&self, along: f32) -> f32 {
        let fullest = RADIUS * self.girth * (0.8 + self.length / 2500.0).min(1.06);
        let neck = 0.88 + 0.12 * (along / 90.0).min(1.0);
        let tail = ((self.length - along) / (self.length * 0.62).min(260.0)).clamp(0.0, 1.0);
        fullest * neck * (0.12 + 0.88 * (tail * PI / 2.0).sin())
    }
}

/// One repeat of a pattern and the distance to the next. Along the body (x) the unit is its
/// radius; across it (y) the edges are -1 and 1. `side` is 1 and -1 by turns.
fn motif(pattern: Pattern, side: f32) -> (Vec<Vec<Point>>, f32) {
    let shape = |corners: &[(f32, f32)]| corners.iter().map(|&(x, y)| point(x, y)).collect();
    let oval = |x: f32, y: f32, long: f32, wide: f32| {
        let rim = (0..14).map(|step| (step as f32 * TAU / 14.0).sin_cos());
        rim.map(|(sin, cos)| point(x + long * cos, (y + wide * sin).max(-1.0))).collect()
    };
    let band = |x: f32, half: f32| {
        let edge = |x: f32| [-1.0, -0.6, -0.15, 0.5].map(|y| point(x + 0.25 * (1.0 - y * y), y));
        let back = [point(x, -1.0)];
        edge(x - half).into_iter().chain(edge(x + half).into_iter().rev()).chain(back).collect()
    };
    match pattern {
        Pattern::Diamonds => {
            (vec![shape(&[(-0.75, -0.3), (0.0, 0.28), (0.75, -0.3), (0.0, -0.88)])], 1.7)
        }
        Pattern::Bands => (vec![band(0.0, 0.45)], 2.0),
        Pattern::Stripes => (vec![band(-0.3, 0.14), band(0.3, 0.14)], 2.0),
        Pattern::Spots => {
            let (big, small) = (-0.3 - 0.17 * side, -0.3 + 0.42 * side);
            (vec![oval(0.0, big, 0.38, 0.38), oval(0.3, small, 0.15, 0.15)], 1.25)
        }
        Pattern::Chevrons => {
            let arrow =
                [(-0.5, -1.0), (0.1, -0.28), (-0.5, 0.5), (0.0, 0.5), (0.6, -0.28), (0.0, -1.0)];
            (vec![shape(&arrow)], 1.25)
        }
        Pattern::Saddles => (vec![oval(0.0, -0.72, 0.62, 0.8)], 1.8),
    }
}
