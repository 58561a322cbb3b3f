//! The helpers that paint every backdrop: sky, ridges, and parts set on them.

use super::parts::{definitions, part};
use super::stage::{Spot, Stage};
use crate::drawing::put;
use crate::geometry::{Polyline, Rect, scatter};
use crate::sheet::place;

const USUAL_HEIGHT: f32 = 800.0;
const USUAL_AREA: f32 = 1280.0 * USUAL_HEIGHT;
const LEAST_SCALE: f32 = 0.6;
/// However wide the window is, a row has no more parts than this.
const LONGEST_ROW: usize = 200;

/// A line of hills. Heights are shares of the window's.
#[derive(Clone, Copy)]
pub(super) struct Ridge {
    level: f32,
    /// Where its waves start.
    phase: f32,
    /// Its gradient, which each world defines.
    paint: &'static str,
    next: Option<&'static Ridge>,
}

pub(super) const FAR: Ridge = Ridge { level: 0.62, phase: 2.6, paint: "far", next: Some(&MIDDLE) };
pub(super) const MIDDLE: Ridge =
    Ridge { level: 0.72, phase: 3.4, paint: "middle", next: Some(&NEAR) };
pub(super) const NEAR: Ridge = Ridge { level: 0.87, phase: 5.6, paint: "near", next: None };

/// A backdrop being painted, from the back. Places are shares across and down the window.
pub(super) struct Scene {
    pub svg: String,
    window: Rect,
    scale: f32,
}

impl Scene {
    pub fn under_sky(sheet: &str, window: Rect) -> Self {
        let sky = Rect { height: window.height * 0.7, ..window }.grown(1.0);
        let svg = format!("<defs>{}</defs><rect {sky} fill='url(#sky)'/>", definitions(sheet));
        // Things keep their shape, and grow with the window's area.
        let scale = (window.width * window.height / USUAL_AREA).sqrt().max(LEAST_SCALE);
        Self { svg, window, scale }
    }

    pub fn put(&mut self, name: &str, across: f32, down: f32, size: f32) {
        place(&mut self.svg, part(name), self.window.at(across, down), size * self.scale, 0.0);
    }

    /// Puts the part at each `(across, down, size)`.
    pub fn put_each(&mut self, name: &str, places: &[(f32, f32, f32)]) {
        for &(across, down, size) in self.thinned(places) {
            self.put(name, across, down, size);
        }
    }

    /// Puts the part at each `(across, down)`, sized by the window's height to span the sky.
    pub fn span(&mut self, name: &str, places: &[(f32, f32)]) {
        let scale = self.window.height / USUAL_HEIGHT;
        for &(across, down) in self.thinned(places) {
            place(&mut self.svg, part(name), self.window.at(across, down), scale, 0.0);
        }
    }

    /// The places to use. An upright window has room for only the first half.
    fn thinned<'a, T>(&self, places: &'a [T]) -> &'a [T] {
        let is_upright = Stage { window: self.window }.is_upright();
        if is_upright { &places[..places.len().div_ceil(2)] } else { places }
    }

    /// Stands the part just below the ridge's crest at each `(across, size)`.
    pub fn stand(&mut self, name: &str, ridge: Ridge, places: &[(f32, f32)]) {
        for &(across, size) in self.thinned(places) {
            self.put(name, across, self.crest(ridge, across) + 0.014, size);
        }
    }

    /// How far across a landmark goes: that of a spot in a wide window, or else `upright`.
    pub fn across(&self, wide: Spot, upright: f32) -> f32 {
        let stage = Stage { window: self.window };
        if stage.is_upright() { upright } else { stage.locate(wide).x / self.window.width.max(1.0) }
    }

    /// Fills from a ridge down to where the next will hide it.
    pub fn hills(&mut self, ridge: Ridge) {
        let shares = (-1..=65_i8).map(|step| f32::from(step) / 64.0);
        let foot = |across| ridge.next.map_or(1.1, |next| self.crest(*next, across) + 0.03);
        let top = shares.clone().map(|across| (across, self.crest(ridge, across)));
        let bottom = shares.rev().map(|across| (across, foot(across)));
        let edge: Vec<_> = top.chain(bottom).map(|(x, y)| self.window.at(x, y)).collect();
        put!(&mut self.svg, "<path d='{}Z' fill='url(#{})'/>", Polyline(&edge), ridge.paint);
    }

    fn crest(&self, Ridge { level, phase, .. }: Ridge, across: f32) -> f32 {
        let along = across * self.window.width / self.scale / 190.0 + phase;
        level + 0.028 * along.sin() + 0.012 * (along * 1.9 + phase).sin()
    }

    /// Repeats a part from edge to edge, `spacing` of its own units apart.
    pub fn row(&mut self, name: &str, down: f32, spacing: f32) {
        let step = self.share_of_width(spacing);
        for index in 0..self.fitting(spacing) + 2 {
            self.put(name, index as f32 * step, down, 1.0);
        }
    }

    /// Strews parts over a band, one to each `spacing` of its width, the lower ones larger.
    pub fn strew(&mut self, names: &[&str], [top, bottom]: [f32; 2], spacing: f32) {
        let count = self.fitting(spacing);
        for (index, name) in names.iter().cycle().take(count).enumerate() {
            let spot = scatter(index + count);
            let across = (index as f32 + 0.2 + 0.6 * spot.x) / count as f32;
            self.put(name, across, top + (bottom - top) * spot.y, 0.6 + 0.5 * spot.y);
        }
    }

    /// Strews `usual` points of light, or more in a large window, where they are no larger.
    pub fn sprinkle(&mut self, names: &[&str], [top, bottom]: [f32; 2], usual: f32) {
        let count = (usual * self.scale.min(1.5)) as usize;
        for (index, name) in names.iter().cycle().take(count).enumerate() {
            let (spot, size) = (scatter(index + count), 0.6 + 0.1 * (index % 6) as f32);
            self.put(name, spot.x, top + (bottom - top) * spot.y, size / self.scale);
        }
    }

    /// Frames the picture with a part in each bottom corner.
    pub fn corners(&mut self, name: &str) {
        self.put(name, 0.0, 1.0, 1.0);
        let mirrored = format!("<g transform='scale(-1 1)'>{}</g>", part(name));
        place(&mut self.svg, &mirrored, self.window.at(1.0, 1.0), self.scale, 0.0);
    }

    pub fn share_of_width(&self, length: f32) -> f32 {
        length * self.scale / self.window.width.max(1.0)
    }

    fn fitting(&self, spacing: f32) -> usize {
        (self.share_of_width(spacing).recip() as usize).min(LONGEST_ROW)
    }
}
