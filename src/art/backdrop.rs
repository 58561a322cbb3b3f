//! The scenery behind everything, arranged from `assets/art/scenery.svg` to fit the window.

use std::sync::LazyLock;

use super::drawing::put;
use super::geometry::{Polyline, Rect, point, rect, scatter};
use super::sheet::{Sheet, place, sheet};
use super::theme::Scenery;
use super::{Drawing, Theme};

static SCENERY: LazyLock<Sheet> = sheet!("scenery");

/// Opaque scenery for a window of that size, in logical pixels.
pub(crate) fn backdrop(theme: &Theme, width: f32, height: f32) -> Drawing {
    let window = rect(0.0, 0.0, width, height);
    // Things keep their shape, and grow with the window's area.
    let scale = (width * height / (1280.0 * 800.0)).sqrt().max(0.6);
    let mut scene = Scene { svg: String::new(), window, scale };
    match theme.scenery {
        Scenery::Garden => scene.garden(),
        Scenery::Night => scene.night(),
        Scenery::Plain => {
            put!(&mut scene.svg, "<rect {} fill='{}'/>", window.grown(1.0), theme.ui.backdrop)
        }
    }
    Drawing::new(window, scene.svg)
}

struct Scene {
    svg: String,
    window: Rect,
    scale: f32,
}

/// A line of hills: its height as a share of the window's, and where its waves start.
#[derive(Clone, Copy)]
struct Ridge(f32, f32);

const FAR: Ridge = Ridge(0.6, 0.6);
const MIDDLE: Ridge = Ridge(0.72, 3.4);
const NEAR: Ridge = Ridge(0.87, 5.6);

impl Scene {
    fn garden(&mut self) {
        self.sky("day");
        self.put("sun", 0.965, 0.035, 1.0);
        for (across, down, size) in [
            (0.05, 0.12, 1.1),
            (0.36, 0.05, 0.7),
            (0.66, 0.17, 0.8),
            (0.95, 0.36, 1.0),
            (0.16, 0.4, 0.7),
            (0.55, 0.44, 0.6),
        ] {
            self.put("cloud", across, down, size);
        }
        self.land("day", ["tree", "poplar"]);
        self.meadow(&["grass", "daisy", "grass", "tulip", "grass", "bluebell", "buttercup"]);
        self.corners("day-leaves");
        self.put("butterfly", 0.975, 0.76, 1.0);
        self.put("balloon", self.share_of_width(52.0), 0.3, 1.0);
        self.put("butterfly", 0.04, 0.74, 0.8);
    }

    fn night(&mut self) {
        self.sky("night");
        for index in 0..self.count(130.0) {
            let spot = scatter(index);
            let star = if index % 7 == 0 { "bright-star" } else { "star" };
            // Stars are points of light, the same size in any window.
            self.put(star, spot.x, spot.y * 0.62, (0.6 + 0.1 * (index % 6) as f32) / self.scale);
        }
        self.put("moon", 0.58, 0.22, 1.0);
        self.land("night", ["fir", "fir"]);
        self.meadow(&["night-grass", "night-grass", "toadstool", "night-grass", "moonflower"]);
        self.corners("night-leaves");
        for index in 0..self.count(20.0) {
            let spot = scatter(index + 500);
            self.put(
                "firefly",
                spot.x,
                0.74 + 0.17 * spot.y,
                (0.8 + 0.1 * (index % 5) as f32) / self.scale,
            );
        }
    }

    fn sky(&mut self, time: &str) {
        let sky = Rect { height: self.window.height * 0.7, ..self.window }.grown(1.0);
        put!(&mut self.svg, "{}<rect {sky} fill='url(#sky)'/>", SCENERY.part(time));
    }

    /// Three ridges, with trees on the farther two.
    fn land(&mut self, time: &str, trees: [&str; 2]) {
        self.hills(FAR, MIDDLE, "far");
        for (index, across) in [0.015, 0.06, 0.3, 0.64, 0.69, 0.9, 0.94].into_iter().enumerate() {
            let size = 0.4 + 0.07 * (index % 3) as f32;
            self.put(trees[index % 2], across, self.crest(FAR, across) + 0.02, size);
        }
        self.hills(MIDDLE, NEAR, "middle");
        for (index, across) in [0.02, 0.11, 0.985].into_iter().enumerate() {
            self.put(trees[index % 2], across, self.crest(MIDDLE, across) + 0.03, 1.15);
        }
        for across in [0.1, 0.66, 0.92] {
            let side = if across < 0.5 { 1.0 } else { -1.0 };
            let fence = across + side * self.share_of_width(96.0);
            self.put(&format!("{time}-fence"), fence, self.crest(NEAR, fence) + 0.012, 1.0);
            self.put(&format!("{time}-bush"), across, self.crest(NEAR, across) + 0.014, 1.0);
        }
        self.hills(NEAR, Ridge(1.1, 0.0), "near");
    }

    /// Fills from one ridge down to where the next will hide it.
    fn hills(&mut self, ridge: Ridge, next: Ridge, paint: &str) {
        let shares = (-1..=65_i8).map(|step| f32::from(step) / 64.0);
        let top = shares.clone().map(|across| (across, self.crest(ridge, across)));
        let bottom = shares.rev().map(|across| (across, self.crest(next, across) + 0.03));
        let edge: Vec<_> = top.chain(bottom).map(|(x, y)| self.window.at(x, y)).collect();
        put!(&mut self.svg, "<path d='{}Z' fill='url(#{paint})'/>", Polyline(&edge));
    }

    fn crest(&self, Ridge(level, phase): Ridge, across: f32) -> f32 {
        let along = across * self.window.width / self.scale / 190.0 + phase;
        level + 0.028 * along.sin() + 0.012 * (along * 1.9 + phase).sin()
    }

    fn meadow(&mut self, plants: &[&str]) {
        let count = (self.window.width / self.scale / 30.0) as usize;
        for index in 0..count.min(200) {
            let spot = scatter(index + 40);
            let plant = plants[index % plants.len()];
            self.put(plant, spot.x, 0.935 + 0.075 * spot.y, 0.6 + 0.5 * spot.y);
        }
    }

    fn corners(&mut self, leaves: &str) {
        self.put(leaves, 0.0, 1.0, 1.0);
        let mirrored = format!("<g transform='scale(-1 1)'>{}</g>", SCENERY.part(leaves));
        place(
            &mut self.svg,
            &mirrored,
            point(self.window.width, self.window.height),
            self.scale,
            0.0,
        );
    }

    fn share_of_width(&self, length: f32) -> f32 {
        length * self.scale / self.window.width
    }

    /// As many as cover this window as thickly as `usual` cover a usual one.
    fn count(&self, usual: f32) -> usize {
        (usual * self.scale.min(1.5)) as usize
    }

    fn put(&mut self, part: &str, across: f32, down: f32, size: f32) {
        place(
            &mut self.svg,
            SCENERY.part(part),
            self.window.at(across, down),
            size * self.scale,
            0.0,
        );
    }
}
