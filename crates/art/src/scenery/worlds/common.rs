//! What a world is made of, and the props that live in several.

use super::*;

pub(in crate::scenery) struct World {
    /// Paints the backdrop over its sky.
    pub paint: fn(&mut Scene),
    /// The props of a wide window. A small window leaves out those at the end.
    pub wide: &'static [Placing],
    pub upright: &'static [Placing],
}

/// The stars that come out in the evening.
pub(super) fn evening_stars(scene: &mut Scene) {
    scene.sprinkle(&["common/evening-speck"], [0.0, 0.58], 70.0);
    scene.sprinkle(&["common/evening-star"], [0.02, 0.55], 26.0);
}

pub const SUN: Look = Look::new(Thing::Sun, "common/sun", IdleMotion::Sit, [-55, -55, 110, 110])
    .with_shadow(Shadow::Halo);
pub const CLOUD: Look =
    Look::new(Thing::Cloud, "common/cloud", IdleMotion::Drift, [-59, -36, 119, 81])
        .tinted(0xa8d4f0);
pub const BEE: Look = Look::new(Thing::Bee, "common/bee", IdleMotion::Flutter, [-30, -33, 58, 54]);
pub const BIRD: Look =
    Look::new(Thing::Bird, "common/bird", IdleMotion::Flutter, [-38, -30, 74, 53]).tinted(0x5cb4f8);
pub const BUTTERFLY: Look =
    Look::new(Thing::Butterfly, "common/butterfly", IdleMotion::Flutter, [-35, -25, 70, 52])
        .tinted(0xffab4a);
pub const FLOWER: Look =
    Look::new(Thing::Flower, "common/flower", IdleMotion::Sway, [-35, -95, 70, 97])
        .tinted(0xff8fb8);
pub const STAR: Look =
    Look::new(Thing::Star, "common/star", IdleMotion::Twinkle, [-27, -27, 54, 52]).tinted(0xffe45c);
