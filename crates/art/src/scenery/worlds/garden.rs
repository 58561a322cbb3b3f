//! The garden: a cottage, a pond and an apple tree on a summer afternoon.

use super::*;

pub(super) const WORLD: World = World { paint, wide: WIDE, upright: UPRIGHT };

const TREE: Look = Look::new(Thing::Tree, "garden/tree", IdleMotion::Sway, [-60, -131, 119, 134])
    .with_shadow(Shadow::Daytime);
pub const BALLOON: Look =
    Look::new(Thing::Balloon, "garden/balloon", IdleMotion::Float, [-34, -46, 68, 94]);
const SUNFLOWER: Look = FLOWER.tinted(0xffc93c);
const DAISY: Look = FLOWER.tinted(0xffffff);
const PINK_BUTTERFLY: Look = BUTTERFLY.tinted(0xff8fc8);

const WIDE: &[Placing] = &[
    put(TREE, RightOfDie(0.5, 0.78), 1.1),
    put(SUNFLOWER, LeftOfDie(0.36, 0.782), 1.1),
    put(BEE, LeftOfDie(0.7, 0.62), 0.9).mirrored(),
    put(BIRD, RightOfDie(0.5, 0.54), 0.85).mirrored(),
    put(BALLOON, LeftOfDie(0.3, 0.555), 0.9),
    put(FLOWER, LeftOfDie(0.76, 0.786), 0.72),
    put(SUN, Window(0.935, 0.215), 1.0),
    put(CLOUD, Margin(0.14), 1.0),
    put(BUTTERFLY, Margin(0.6), 0.8),
    put(DAISY, Margin(0.81), 1.0),
    put(CLOUD, Window(0.8, 0.3), 0.85),
    put(PINK_BUTTERFLY, Window(0.24, 0.42), 0.7),
];

const UPRIGHT: &[Placing] = &[
    put(SUN, AboveBoard(0.85), 0.58),
    put(TREE, BelowBoard(0.86), 0.5),
    put(SUNFLOWER, BelowBoard(0.14), 0.62),
    put(BEE, BelowBoard(0.36), 0.7).mirrored(),
    put(BALLOON, AboveBoard(0.14), 0.6),
    put(BIRD, AboveBoard(0.48), 0.62),
    put(FLOWER, BelowBoard(0.62), 0.54),
    put(CLOUD, Window(0.26, 0.33), 0.62),
    put(BUTTERFLY, Window(0.84, 0.44), 0.6),
    put(DAISY, Window(0.3, 0.96), 0.6),
];

fn paint(scene: &mut Scene) {
    evening_stars(scene);
    scene.put_each(
        "common/wisp",
        &[
            (0.36, 0.07, 0.7),
            (0.97, 0.38, 1.0),
            (0.52, 0.46, 0.6),
            (0.66, 0.17, 0.8),
            (0.1, 0.36, 0.8),
        ],
    );
    scene.hills(FAR);
    scene.stand("common/hamlet", FAR, &[(scene.across(LeftOfDie(0.26, 0.0), 0.14), 0.7)]);
    scene.stand("garden/far-tree", FAR, &[(0.82, 0.45), (0.33, 0.54)]);
    scene.stand("garden/poplar", FAR, &[(0.29, 0.5), (0.78, 0.42), (0.59, 0.54), (0.56, 0.45)]);
    scene.stand("garden/cottage", FAR, &[(scene.across(Window(0.21, 0.0), 0.5), 0.95)]);
    scene.hills(MIDDLE);
    scene.strew(&["common/tuft"], [0.77, 0.85], 70.0);
    scene.stand("garden/far-tree", MIDDLE, &[(0.0, 1.15)]);
    scene.put("garden/pond", scene.across(Window(0.23, 0.0), 0.42), 0.8, 0.9);
    for across in [0.1, 0.66, 0.92] {
        let side = if across < 0.5 { 1.0 } else { -1.0 };
        scene.stand("garden/fence", NEAR, &[(across + side * scene.share_of_width(96.0), 1.0)]);
        scene.stand("garden/bush", NEAR, &[(across, 1.0)]);
    }
    scene.hills(NEAR);
    scene.strew(
        &["common/daisy", "common/tulip", "common/grass", "common/bluebell", "common/buttercup"],
        [0.94, 1.01],
        30.0,
    );
    scene.sprinkle(&["common/glow-worm"], [0.64, 0.95], 30.0);
    scene.corners("garden/leaves");
}
