//! A quick ladder or snake, strung together from a few pictures that are always ready. It follows
//! the pointer, and stands in until the board has been painted.

use std::f32::consts::{FRAC_PI_2, PI};

use art::{CELL, Illustration};

use crate::board::tinted_board_sprite;
use crate::prelude::*;

const RUNG: f32 = 0.62 * CELL;
/// The distance between rungs, as a share of a rung's picture.
const RUNG_PITCH: f32 = 0.42;
const BEAD: f32 = 0.4 * CELL;
const BEAD_PITCH: f32 = 0.04 * CELL;
const HEAD: f32 = 0.9 * CELL;
const OUTLINE: f32 = 0.14;
const BEND: f32 = 1.5 * CELL;
const SWAY: f32 = 0.2 * CELL;
/// The share of a snake's length over which its tail thins.
const TAIL: f32 = 0.3;
const INK: Color = Color::srgb(0.2, 0.12, 0.18);
const SKIN: Color = Color::srgb(0.298, 0.788, 0.31);

/// One picture of a sketch.
#[derive(Clone, Copy)]
pub(super) struct SketchSprite {
    picture: Illustration,
    side: f32,
    tint: Color,
    place: Transform,
}

impl SketchSprite {
    fn new(picture: Illustration, side: f32, place: Transform) -> Self {
        Self { picture, side, tint: Color::WHITE, place }
    }

    pub fn sprite(self) -> impl Bundle {
        (
            tinted_board_sprite(
                Picture::Illustration(self.picture),
                Vec2::splat(self.side),
                self.tint,
            ),
            self.place,
        )
    }
}

/// One of each picture, too small to see, so that they are painted before they are needed.
pub(super) fn supplies() -> Vec<SketchSprite> {
    let pictures = [
        (Illustration::SketchRung, RUNG),
        (Illustration::SketchBead, BEAD),
        (Illustration::SketchHead, HEAD),
    ];
    pictures
        .map(|(picture, side)| SketchSprite::new(picture, side, Transform::from_scale(Vec3::ZERO)))
        .into()
}

/// The pictures of a sketched ladder. `girth` is 1 for the usual width.
pub(super) fn ladder(foot: Vec2, top: Vec2, girth: f32) -> Vec<SketchSprite> {
    let (rise, pitch) = (top - foot, RUNG * RUNG_PITCH * girth);
    let rungs = (rise.length() / pitch).round().max(1.0);
    let (rotation, scale) =
        (Quat::from_rotation_z(rise.to_angle() - FRAC_PI_2), Vec3::splat(girth));
    let rung = |index| {
        let along = index as f32 / rungs;
        let translation = foot.lerp(top, along).extend(0.3 * along);
        SketchSprite::new(
            Illustration::SketchRung,
            RUNG,
            Transform { translation, rotation, scale },
        )
    };
    (0..=rungs as usize).map(rung).collect()
}

pub(super) fn snake(head: Vec2, tail: Vec2, girth: f32) -> Vec<SketchSprite> {
    let (fall, length) = (tail - head, head.distance(tail));
    let (beads, bends) =
        ((length / (BEAD_PITCH * girth)).ceil().max(1.0), (length / BEND).max(1.0));
    let bead = |index| {
        let along = index as f32 / beads;
        let sway = SWAY * (along * bends * PI).sin() * (4.0 * (1.0 - along)).min(1.0);
        let place = head + fall * along + fall.normalize_or_zero().perp() * sway;
        let width = girth * (0.3 + 0.7 * ((1.0 - along) / TAIL).min(1.0));
        [(INK, width + OUTLINE * girth, 0.4), (SKIN, width, 0.5)].map(|(tint, size, height)| {
            let place =
                Transform::from_translation(place.extend(height)).with_scale(Vec3::splat(size));
            SketchSprite { tint, ..SketchSprite::new(Illustration::SketchBead, BEAD, place) }
        })
    };
    let face = Transform::from_translation(head.extend(0.6)).with_scale(Vec3::splat(girth));
    (0..=beads as usize)
        .flat_map(bead)
        .chain([SketchSprite::new(Illustration::SketchHead, HEAD, face)])
        .collect()
}
