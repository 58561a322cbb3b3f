//! A snake's head, put together from the parts in `assets/art/heads.svg`.

use std::sync::LazyLock;

use super::drawing::put;
use super::geometry::{Point, point};
use super::sheet::{Sheet, painted, sheet};
use super::snake::Snake;

static HEADS: LazyLock<Sheet> = sheet!("heads");

/// The parts that make each character, bottom first.
const FACES: [&[&str]; 9] = [
    &["tongue", "smile", "eyes"],
    &["tongue", "smile", "eyes", "lashes", "bow"],
    &["grin", "eyes", "freckles"],
    &["tongue", "smile", "eyes", "sleepy"],
    &["tongue", "smile", "eyes", "glasses"],
    &["grin", "eyes", "wink"],
    &["tongue", "fang", "smile", "eyes", "sly"],
    &["tongue", "smile", "eyes", "lashes", "flower"],
    &["tongue", "fang", "smile", "eyes", "hat"],
];

impl Snake<'_> {
    /// Draws the head at rest, as the `character`th of the faces.
    pub fn draw_head(&self, svg: &mut String, character: usize) {
        self.draw_neck_outline(svg);
        self.draw_parts(svg, &["skull-outline"]);
        self.draw_neck(svg);
        self.draw_parts(svg, &[&["skull"], FACES[character % FACES.len()]].concat());
    }

    pub fn draw_bite(&self, svg: &mut String) {
        self.draw_parts(svg, &["bite"]);
    }

    pub fn head_centre(&self) -> Point {
        self.spine[0] + point(8.0 * self.facing, -4.0) * self.head_scale
    }

    fn draw_parts(&self, svg: &mut String, parts: &[&str]) {
        let body = self.skin.body;
        let colours = [
            ("skin", body),
            ("light", body.lighter(0.4)),
            ("shade", body.darker(0.18)),
            ("belly", self.skin.belly),
            ("marks", self.skin.marks),
            ("line", self.outline),
        ];
        let parts: String = parts.iter().map(|id| HEADS.part(id)).collect();
        // The chin lifts as the neck comes more from below.
        let neck = (self.spine[self.spine.len().min(5) - 1] - self.spine[0]).unit();
        let tilt = -8.0 * (1.0 + neck.x * self.facing).min(1.2);
        let (at, scale) = (self.spine[0], self.head_scale);
        put!(
            svg,
            "<g transform='translate({at}) scale({:.2} {scale:.2}) rotate({tilt:.0})'>{}</g>",
            scale * self.facing,
            painted(&parts, &colours)
        );
    }
}
