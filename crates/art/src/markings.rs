//! The patterns on a snake's back.

use std::f32::consts::TAU;

use super::geometry::{Point, point};
use super::theme::Pattern;

type Shape = Vec<Point>;

/// One repeat of a pattern. Along the body (x) the unit is its radius; across it (y) the edges
/// are -1 and 1.
pub(crate) struct Motif {
    pub marks: Vec<Shape>,
    /// Laid on the marks, in a second colour.
    pub accents: Vec<Shape>,
    /// The distance to the next repeat.
    pub stride: f32,
}

/// One repeat of a pattern. `side` is 1 and -1 by turns.
pub(crate) fn motif(pattern: Pattern, side: f32) -> Motif {
    let (marks, accents, stride) = match pattern {
        Pattern::Diamonds => {
            (vec![shape(&[(-0.75, -0.3), (0.0, 0.28), (0.75, -0.3), (0.0, -0.88)])], vec![], 1.7)
        }
        Pattern::Bands => (vec![band(0.0, 0.45)], vec![], 2.0),
        Pattern::Stripes => (vec![band(-0.3, 0.14), band(0.3, 0.14)], vec![], 2.0),
        Pattern::Spots => {
            let (big, small) = (-0.3 - 0.17 * side, -0.3 + 0.42 * side);
            (vec![oval(0.0, big, 0.38, 0.38), oval(0.3, small, 0.15, 0.15)], vec![], 1.25)
        }
        Pattern::Chevrons => {
            let arrow =
                [(-0.5, -1.0), (0.1, -0.28), (-0.5, 0.5), (0.0, 0.5), (0.6, -0.28), (0.0, -1.0)];
            (vec![shape(&arrow)], vec![], 1.25)
        }
        Pattern::Saddles => (vec![oval(0.0, -0.72, 0.62, 0.8)], vec![], 1.8),
        Pattern::Checks if side > 0.0 => (vec![check(-1.0), check(-0.05)], vec![], 0.55),
        Pattern::Checks => (vec![check(-0.525)], vec![], 0.55),
        Pattern::Flowers => {
            let y = -0.3 - 0.08 * side;
            let petals = ring(0.0, y, 30, |turn| 0.32 + 0.26 * (2.5 * turn + side).cos().abs());
            (vec![petals], vec![oval(0.0, y, 0.17, 0.17)], 1.5)
        }
        Pattern::Rosettes => {
            let y = -0.32 - 0.1 * side;
            let blotch = ring(0.0, y, 16, |turn| 0.6 + 0.07 * (3.0 * turn + side).sin());
            (vec![blotch], vec![oval(0.0, y, 0.32, 0.24)], 1.5)
        }
        Pattern::Rings => (vec![band(0.0, 0.5)], vec![band(0.0, 0.17)], 2.1),
        Pattern::Scales if side > 0.0 => (vec![scale(-0.64), scale(0.08)], vec![], 0.6),
        Pattern::Scales => (vec![scale(-0.28)], vec![], 0.6),
        Pattern::Stars => {
            let star = ring(0.0, -0.3, 10, |turn| 0.43 + 0.17 * (5.0 * turn).cos());
            (vec![star, oval(0.85, -0.3 + 0.35 * side, 0.12, 0.12)], vec![], 1.7)
        }
    };
    Motif { marks, accents, stride }
}

fn shape(corners: &[(f32, f32)]) -> Shape {
    corners.iter().map(|&(x, y)| point(x, y)).collect()
}

/// A closed curve round a point, whose `radius` depends on the angle.
fn ring(x: f32, y: f32, corners: u8, radius: impl Fn(f32) -> f32) -> Shape {
    let turns = (0..corners).map(|step| f32::from(step) * TAU / f32::from(corners));
    let rim = turns.map(|turn| point(turn.cos(), turn.sin()) * radius(turn));
    rim.map(|spot| point(x + spot.x, (y + spot.y).max(-1.0))).collect()
}

fn oval(x: f32, y: f32, long: f32, wide: f32) -> Shape {
    let circle = ring(0.0, 0.0, 14, |_| 1.0).into_iter();
    circle.map(|spot| point(x + long * spot.x, (y + wide * spot.y).max(-1.0))).collect()
}

fn band(x: f32, half: f32) -> Shape {
    let edge = |x: f32| [-1.0, -0.6, -0.15, 0.5].map(|y| point(x + 0.25 * (1.0 - y * y), y));
    let back = [point(x, -1.0)];
    edge(x - half).into_iter().chain(edge(x + half).into_iter().rev()).chain(back).collect()
}

fn check(y: f32) -> Shape {
    shape(&[(-0.275, y), (0.275, y), (0.275, y + 0.475), (-0.275, y + 0.475)])
}

/// A crescent that bulges towards the tail.
fn scale(y: f32) -> Shape {
    let half = [(-0.15, 0.34), (0.14, 0.29), (0.3, 0.12), (0.3, -0.12), (0.14, -0.29)];
    let rest = [(-0.15, -0.34), (0.08, -0.14), (0.08, 0.14)];
    half.into_iter().chain(rest).map(|(x, across)| point(x, y + across)).collect()
}
