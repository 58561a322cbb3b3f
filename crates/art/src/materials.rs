//! Paints a ladder in the material of its world.

use super::Rgb;
use super::drawing::put;
use super::geometry::{Point, Polyline};
use super::ladder::Bar;
use super::ladder_painter::{Fitting, LadderPainter, RAIL, RUNG, ends};
use super::worlds::Material;

const TWINE: Rgb = Rgb([0xf4, 0xd4, 0x8c]);
const VINE: Rgb = Rgb([0x6a, 0x3d, 0x1c]);
const LEAF: Rgb = Rgb([0x2f, 0x9e, 0x44]);
const STEEL: Rgb = Rgb([0x8e, 0xa0, 0xd4]);

const NAIL: Fitting = &[(-1.6, 0.0), (0.0, 1.6), (1.6, 0.0), (0.0, -1.6)];
#[rustfmt::skip]
const STAR: Fitting = &[
    (0.0, 6.0), (1.8, 2.4), (5.7, 1.9), (2.9, -0.9), (3.5, -4.9), (0.0, -3.0), (-3.5, -4.9),
    (-2.9, -0.9), (-5.7, 1.9), (-1.8, 2.4),
];
#[rustfmt::skip]
const LASHING: Fitting = &[
    (-5.6, 3.0), (-4.0, 5.0), (0.0, 1.6), (4.0, 5.0), (5.6, 3.0), (2.0, 0.0), (5.6, -3.0),
    (4.0, -5.0), (0.0, -1.6), (-4.0, -5.0), (-5.6, -3.0), (-2.0, 0.0),
];
#[rustfmt::skip]
const SHOOT: Fitting = &[
    (2.0, 0.0), (5.0, 8.0), (10.0, 13.0), (17.0, 16.0), (16.0, 9.0), (11.0, 2.5),
];
const NODE: Fitting = &[(-4.7, -0.9), (-4.7, 0.9), (4.7, 0.9), (4.7, -0.9)];
const TWIST: Fitting = &[(-4.0, -3.0), (-4.0, -1.0), (4.0, 3.0), (4.0, 1.0)];

impl LadderPainter<'_> {
    pub fn draw(&mut self) {
        let (colour, joints) = (self.colour, ends(&self.rungs));
        match self.material {
            Material::Wood => {
                self.draw_timber();
                self.fit(&joints, NAIL, 1.0, colour.darker(0.5));
            }
            Material::Starry => {
                self.draw_timber();
                self.fit(&joints, STAR, 0.6, Rgb::WHITE);
                let tops = ends(&[self.ladder.across(1.0)]);
                self.fit(&tops, STAR, 2.2, self.outline);
                self.fit(&tops, STAR, 1.6, colour.lighter(0.5));
            }
            Material::Picket => self.draw_picket(),
            Material::Bamboo => self.draw_bamboo(),
            Material::Rope => self.draw_rope(),
            Material::Beam => self.draw_beam(),
            Material::Solid => {
                self.draw_rungs(0.0, RUNG + 1.5, colour);
                self.stroke_rails(0.0, RAIL + 1.0 + self.edge(), self.outline);
                self.stroke_rails(0.0, RAIL + 1.0, colour);
            }
        }
    }

    fn draw_timber(&mut self) {
        self.draw_rungs(0.0, RUNG, self.colour.darker(0.2));
        self.shine_rungs(0.22, RUNG * 0.5, self.colour.lighter(0.1));
        self.draw_poles(self.colour);
    }

    fn draw_picket(&mut self) {
        self.draw_rungs(0.0, RUNG + 0.6, self.colour.lighter(0.45));
        let length = (self.ladder.top - self.ladder.foot).length() / self.ladder.girth;
        for (spread, colour) in [(self.edge() / 2.0, self.outline), (0.0, self.colour)] {
            let (half, foot, tip) = (4.9 + spread, -4.0 - spread, length + 9.0 + 1.5 * spread);
            let mut data = String::new();
            for (from, to) in self.ladder.rails() {
                let up = (to - from).unit() * self.ladder.girth;
                let corners = [
                    (-half, foot),
                    (-half, length + 1.0),
                    (0.0, tip),
                    (half, length + 1.0),
                    (half, foot),
                ];
                let corners = corners.map(|(x, y)| from + up.turned() * x + up * y);
                put!(&mut data, "{}Z", Polyline(&corners));
            }
            self.fill(&data, colour);
        }
        self.stroke_rails(2.6, 2.2, self.colour.lighter(0.45));
        self.fit(&ends(&self.rungs), NAIL, 1.2, self.colour.darker(0.4));
    }

    fn draw_bamboo(&mut self) {
        let joints = ends(&self.rungs);
        for (side, first) in [(-1.0, 2), (1.0, 7)] {
            let spots: Vec<Point> = joints.iter().copied().skip(first).step_by(10).collect();
            let shoot: Vec<_> = SHOOT.iter().map(|&(x, y)| (x * side, y)).collect();
            self.fit(&spots, &shoot, 0.85, LEAF);
        }
        self.draw_timber();
        let between = self.rungs.windows(2).step_by(2);
        let nodes: Vec<Bar> = between
            .map(|pair| (pair[0].0.towards(pair[1].0, 0.5), pair[0].1.towards(pair[1].1, 0.5)))
            .collect();
        self.fit(&ends(&nodes), NODE, 1.0, self.colour.darker(0.45));
        self.fit(&joints, LASHING, 0.95, VINE.mix(self.colour, 0.25));
    }

    fn draw_rope(&mut self) {
        const ROPE: f32 = 8.0;
        const LAY: f32 = 7.5;
        self.outline = self.outline.mix(VINE, 0.4);
        self.stroke_rails(0.0, ROPE + self.edge(), self.outline);
        self.stroke_rails(0.0, ROPE, TWINE);
        let turns =
            ((self.ladder.top - self.ladder.foot).length() / LAY / self.ladder.girth).round();
        let lays: Vec<Bar> =
            (1..turns as usize).map(|turn| self.ladder.across(turn as f32 / turns)).collect();
        self.fit(&ends(&lays), TWIST, 1.0, TWINE.mix(VINE, 0.5));
        self.draw_rungs(4.4, RUNG - 0.6, self.colour.darker(0.12));
        self.shine_rungs(0.2, RUNG * 0.4, self.colour.lighter(0.25));
        self.draw_knobs(5.4, TWINE);
    }

    fn draw_beam(&mut self) {
        let [left, right] = self.ladder.rails();
        let field = Polyline(&[left.0, left.1, right.1, right.0]).to_string();
        put!(self.svg, "<path d='{field}' fill='{}' fill-opacity='0.25'/>", self.colour);
        self.shine_rungs(0.0, RUNG + 1.0, self.colour);
        self.shine_rungs(0.0, RUNG * 0.36, Rgb::WHITE);
        self.draw_poles(STEEL);
        self.draw_knobs(6.0, self.colour);
    }
}
