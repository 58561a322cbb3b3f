//! The search for one snake's curve: winding, smooth, and clear of heads, numbers and other jumps.

use std::f32::consts::PI;

use rules::Jump;

use super::cost_map::{CostMap, cheapest, pairs};
use super::geometry::{Point, Rect, point, scatter};
use super::{Grid, labels};

/// The swing that looks best.
const FULL_SWING: f32 = 0.3;
/// The radius of the tightest bend that a body can take without creasing.
const TIGHTEST: f32 = 34.0;
/// Where in its cell a tail may end, best first.
const TAILS: [Point; 4] =
    [point(0.54, 0.62), point(0.72, 0.52), point(0.34, 0.66), point(0.8, 0.78)];
/// Where a tail may end in a cell that another snake's head fills.
const TAILS_BY_A_HEAD: [Point; 4] =
    [point(0.86, 0.4), point(0.12, 0.44), point(0.84, 0.88), point(0.16, 0.88)];
/// How far down its cell a head is.
const HEAD_LEVEL: f32 = 0.67;
/// The same below a large number.
const LOW_HEAD_LEVEL: f32 = 0.74;
const BOWS: usize = 6;

/// The parameters of one candidate curve.
#[derive(Clone, Copy)]
struct Coil {
    /// 1 if it looks right, -1 if left.
    facing: f32,
    /// The index of the place where its tail ends.
    tail: usize,
    bends: f32,
    /// How far each bend swings out, as a share of its length; the sign picks the first one's side.
    swing: f32,
    /// How far the whole body bows aside in one arc, in two, and so on.
    bows: [f32; BOWS],
}

struct Search<'a> {
    from: Rect,
    head_level: f32,
    tails: [Point; 4],
    length: f32,
    cost_map: &'a CostMap,
    /// A small bias towards facing left or right, to settle near ties.
    facing_bias: f32,
}

/// The curve of a snake from head to tail, and the way it looks: 1 for right, -1 for left.
pub(crate) fn wind(grid: &Grid, cost_map: &CostMap, jump: Jump) -> (Vec<Point>, f32) {
    let (from, to) = (grid.cell_rect(jump.from), grid.cell_rect(jump.to));
    let end = if jump.to == 0 { grid.way_out() } else { to.centre() };
    let length = (end - from.centre()).length();
    // A pseudo-random offset for each snake, so that similar jumps make different snakes.
    let motion = scatter(jump.from.into());
    let has_head = labels::has_head(grid, jump.to);
    let tails = if has_head { TAILS_BY_A_HEAD } else { TAILS }.map(|spot| to.at(spot.x, spot.y));
    let tails = if jump.to == 0 { [end; 4] } else { tails };
    let head_level = if grid.has_large_numbers() { LOW_HEAD_LEVEL } else { HEAD_LEVEL };
    let search = Search { from, head_level, tails, length, cost_map, facing_bias: motion.y - 0.5 };
    let usual = (length / 125.0).max(2.0) + 0.6 * motion.x;

    let families = pairs([1.0, -1.0], [FULL_SWING, -FULL_SWING]).map(|(facing, swing)| {
        let shapes = pairs([0.0, 0.5, 1.0, -0.5], [0.0, 0.12, -0.12]).map(|(more, bow)| {
            let mut bows = [0.0; BOWS];
            bows[0] = bow * length.min(500.0);
            Coil { facing, tail: 0, bends: usual + more, swing, bows }
        });
        let rough = cheapest(shapes, |&coil| search.cost(coil));
        [18.0, 12.0, 7.0].into_iter().fold(rough, |coil, step| search.improved(coil, step))
    });
    let best = cheapest(families, |&coil| search.cost(coil));
    (search.curve(best, search.steps() * 6), best.facing)
}

impl Search<'_> {
    /// Tries changing each thing about a coil in turn, and keeps the changes that help.
    fn improved(&self, coil: Coil, step: f32) -> Coil {
        let mut best = (coil, self.cost(coil));
        let mut attempt = |change: &dyn Fn(&mut Coil)| {
            let mut changed = best.0;
            change(&mut changed);
            let cost = self.cost(changed);
            if cost < best.1 {
                best = (changed, cost);
            }
        };
        for tail in 0..self.tails.len() {
            attempt(&|coil| coil.tail = tail);
        }
        for step in [step, -step] {
            attempt(&|coil| coil.bends = (coil.bends + step / 70.0).max(1.6));
            attempt(&|coil| coil.swing += step / 300.0);
            for arcs in 0..BOWS.min(coil.bends as usize + 1) {
                attempt(&|coil| coil.bows[arcs] += step);
            }
        }
        best.0
    }

    fn cost(&self, coil: Coil) -> f32 {
        let curve = self.curve(coil, self.steps());
        // A neck leaves the back or the bottom of the head, never the mouth or the crown.
        let neck = (curve[2] - curve[0]).unit();
        let crick = (neck.x * coil.facing - 0.1).max(0.0) + (0.1 - neck.y).max(0.0);
        let (mut turning, mut creases) = (0.0, 0.0);
        for three in curve.windows(3) {
            let (before, after) = (three[1] - three[0], three[2] - three[1]);
            let angle = (after.unit() - before.unit()).length();
            turning += angle;
            creases += (angle - after.length() / TIGHTEST).max(0.0);
        }
        let hidden = self.cost_map.along(&curve);
        let tail =
            40.0 * self.cost_map.at(curve[curve.len() - 1]) + 25.0 * (coil.tail as f32).powi(2);
        let stiffness = (1.2 + self.length / 85.0 - turning).max(0.0) * 380.0
            + (FULL_SWING - coil.swing.abs()).abs() * self.length * 4.0;
        let bowing: f32 =
            coil.bows.iter().zip(1_u8..).map(|(bow, arcs)| bow.abs() * f32::from(arcs)).sum();
        let ugliness = 4000.0 * crick + 1500.0 * creases + stiffness + 2.0 * bowing;
        hidden + tail + ugliness + 120.0 * coil.facing * self.facing_bias
    }

    fn steps(&self) -> usize {
        (self.length / 12.0).clamp(16.0, 96.0) as usize
    }

    fn curve(&self, coil: Coil, steps: usize) -> Vec<Point> {
        let head = self.from.at(0.5 - 0.13 * coil.facing, self.head_level);
        let line = self.tails[coil.tail] - head;
        let aside = line.unit().turned();
        let turn = PI * coil.bends;
        let reach = coil.swing * (line.length() / coil.bends).min(150.0);
        // Stretching each crest lengthwise makes the bends round, not pointed.
        let wave = |share: f32| {
            let (sin, cos) = (turn * share).sin_cos();
            aside * (reach * sin) - line * (0.34 * sin * cos / turn)
        };
        let overshoot = wave(1.0);
        let spot = |share: f32| {
            head + (line - overshoot) * share
                + wave(share)
                + aside * sine_series(&coil.bows, PI * share)
        };
        (0..=steps).map(|step| spot(step as f32 / steps as f32)).collect()
    }
}

/// The sum of `weights[n - 1] * sin(n * angle)`, by Clenshaw's recurrence.
fn sine_series(weights: &[f32], angle: f32) -> f32 {
    let (sin, cos) = angle.sin_cos();
    let step = |(last, before): (f32, f32), weight| (weight + 2.0 * cos * last - before, last);
    weights.iter().rfold((0.0, 0.0), step).0 * sin
}
