//! The die as a solid: a rounded cube, turned any way.

use super::drawing::put;
use super::geometry::{Point, point, rect};
use super::props::{PROPS, pips};
use super::{Drawing, Rgb};
use crate::rules::Face;

/// Half the cube's side before its edges are rounded, and the radius that rounds them.
const CORE: f32 = 36.0;
const ROUNDING: f32 = 14.0;
const OUTLINE: f32 = 3.0;
/// Room for the cube whichever way it is turned.
const REACH: f32 = 80.0;
const LIT: Rgb = Rgb([255, 254, 248]);
const SHADED: Rgb = Rgb([206, 180, 138]);
const EDGES: Rgb = Rgb([238, 222, 190]);
const INK: Rgb = Rgb([43, 33, 36]);

/// A direction in space: x to the right, y up, z towards the viewer.
type Direction = [f32; 3];

/// The die with `front` on its z side, turned so that its own axes point along `axes`.
pub(crate) fn die(front: Face, axes: [Direction; 3]) -> Drawing {
    let flat = axes.map(|[x, y, _]| point(x, -y));
    let outline = silhouette(flat.map(|axis| axis * CORE));
    let mut svg = PROPS.part("dimples").to_owned();
    for (colour, radius) in [(INK, ROUNDING + OUTLINE), (EDGES, ROUNDING)] {
        put!(
            &mut svg,
            "<path d='{outline}' fill='{colour}' stroke='{colour}' stroke-width='{}'/>",
            2.0 * radius
        );
    }
    // Opposite faces add up to seven, so one of each pair is all there is to choose.
    let pair = usize::from(front.get().min(7 - front.get()));
    let on_positive_side = [pair % 3, (pair + 1) % 3, usize::from(front.get()) - 1];
    for (axis, [x, y, z]) in axes.into_iter().enumerate() {
        let side = z.signum();
        let face =
            Face::ALL[if side > 0.0 { on_positive_side[axis] } else { 5 - on_positive_side[axis] }];
        let (across, down, centre) = (
            flat[(axis + 1) % 3],
            flat[(axis + 2) % 3],
            flat[axis] * (side * (CORE + 0.72 * ROUNDING)),
        );
        let light = (side * (-0.2 * x + 0.45 * y + 1.05 * z)).clamp(0.0, 1.0);
        put!(
            &mut svg,
            "<g transform='matrix({} {} {} {} {} {})'>\
             <rect x='-44' y='-44' width='88' height='88' rx='15' fill='{}'/>\
             <g transform='scale(0.95) translate(-50 -50)'>{}</g></g>",
            across.x,
            across.y,
            down.x,
            down.y,
            centre.x,
            centre.y,
            SHADED.mix(LIT, light),
            pips(face)
        );
    }
    Drawing::new(rect(-REACH, -REACH, 2.0 * REACH, 2.0 * REACH), svg)
}

/// The outline of a box with these half-edges: each edge once in order of angle, then once back.
fn silhouette(half_edges: [Point; 3]) -> String {
    let mut edges = half_edges.map(|edge| if edge.y < 0.0 { edge * -1.0 } else { edge });
    edges.sort_by(|a, b| a.y.abs().atan2(a.x).total_cmp(&b.y.abs().atan2(b.x)));
    let mut path = format!("M{}", (edges[0] + edges[1] + edges[2]) * -1.0);
    for way in [2.0, -2.0] {
        for edge in edges {
            put!(&mut path, "l{}", edge * way);
        }
    }
    path + "Z"
}
