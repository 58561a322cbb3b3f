//! The garden at night: an owl, toadstools and fireflies under the moon.

use super::*;

pub(super) const WORLD: World = World { paint, wide: WIDE, upright: UPRIGHT };

pub const MOON: Look = Look::new(Thing::Moon, "night/moon", IdleMotion::Float, [-42, -52, 96, 93])
    .with_shadow(Shadow::Moonlight);
const OWL: Look = Look::new(Thing::Owl, "night/owl", IdleMotion::Sit, [-55, -95, 110, 97])
    .with_home("night/stump");
const FIREFLY: Look =
    Look::new(Thing::Firefly, "night/firefly", IdleMotion::Flutter, [-33, -24, 58, 55]);
const TOADSTOOL: Look =
    Look::new(Thing::Toadstool, "night/toadstool", IdleMotion::Hop, [-39, -78, 78, 81])
        .tinted(0xf0607c)
        .with_shadow(Shadow::Night);
const BLUE_TOADSTOOL: Look = TOADSTOOL.tinted(0x6cb4f8);
const PALE_STAR: Look = STAR.tinted(0xd4e4ff);

const WIDE: &[Placing] = &[
    put(OWL, RightOfDie(0.5, 0.755), 0.62),
    put(MOON, LeftOfDie(0.5, 0.56), 1.1),
    put(TOADSTOOL, LeftOfDie(0.32, 0.782), 0.95),
    put(BLUE_TOADSTOOL, LeftOfDie(0.76, 0.787), 0.62).mirrored(),
    put(STAR, RightOfDie(0.62, 0.535), 0.9),
    put(FIREFLY, LeftOfDie(0.78, 0.67), 0.85).mirrored(),
    put(STAR, Margin(0.14), 1.1),
    put(FIREFLY, Margin(0.62), 1.0),
    put(TOADSTOOL, Margin(0.8), 1.0),
    put(PALE_STAR, Window(0.95, 0.18), 0.85),
    put(PALE_STAR, Window(0.24, 0.34), 0.85),
    put(STAR, Window(0.8, 0.26), 1.0),
    put(FIREFLY, Window(0.8, 0.88), 0.9).mirrored(),
];

const UPRIGHT: &[Placing] = &[
    put(MOON, AboveBoard(0.8), 0.66),
    put(OWL, BelowBoard(0.84), 0.42),
    put(TOADSTOOL, BelowBoard(0.15), 0.7),
    put(FIREFLY, BelowBoard(0.58), 0.76),
    put(STAR, AboveBoard(0.16), 0.84),
    put(PALE_STAR, AboveBoard(0.46), 0.7),
    put(BLUE_TOADSTOOL, BelowBoard(0.33), 0.56).mirrored(),
    put(STAR, Window(0.86, 0.38), 0.8),
    put(FIREFLY, Window(0.14, 0.5), 0.76),
    put(PALE_STAR, Window(0.22, 0.31), 0.7),
];

fn paint(scene: &mut Scene) {
    scene.sprinkle(&["common/speck"], [0.0, 0.62], 110.0);
    scene.sprinkle(&["common/glint"], [0.03, 0.55], 20.0);
    evening_stars(scene);
    scene.put_each("night/wisp", &[(0.1, 0.42, 1.1), (0.48, 0.3, 0.8), (0.95, 0.38, 1.2)]);
    scene.put("night/sheep", scene.across(LeftOfDie(0.5, 0.0), 0.66), 0.54, 1.6);
    scene.hills(FAR);
    scene.stand(
        "night/fir",
        FAR,
        &[
            (0.12, 0.47),
            (0.3, 0.54),
            (0.8, 0.5),
            (0.83, 0.4),
            (0.34, 0.4),
            (0.58, 0.47),
            (0.55, 0.36),
        ],
    );
    scene.stand("night/cottage", FAR, &[(scene.across(Window(0.21, 0.0), 0.5), 0.95)]);
    scene.hills(MIDDLE);
    scene.stand("night/fir", MIDDLE, &[(0.0, 1.15), (1.02, 1.1)]);
    scene.stand("night/fence", NEAR, &[(0.175, 1.0), (0.845, 1.0)]);
    scene.stand("night/bush", NEAR, &[(0.1, 1.0), (0.66, 1.0), (0.92, 1.0)]);
    scene.hills(NEAR);
    scene.strew(
        &["night/grass", "night/far-toadstool", "night/grass", "night/moonflower"],
        [0.935, 1.01],
        30.0,
    );
    scene.corners("night/leaves");
    scene.sprinkle(&["night/spark"], [0.72, 0.92], 20.0);
}
