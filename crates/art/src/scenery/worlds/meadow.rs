//! The bunnies' meadow: burrows, carrots and blossom on a spring morning.

use super::*;

pub(super) const WORLD: World = World { paint, wide: WIDE, upright: UPRIGHT };

const BUNNY: Look = Look::new(Thing::Bunny, "meadow/bunny", IdleMotion::Hop, [-40, -122, 80, 125])
    .tinted(0xfff6ec)
    .with_shadow(Shadow::Daytime);
const BROWN_BUNNY: Look = BUNNY.tinted(0xe0b080);
const GREY_BUNNY: Look = BUNNY.tinted(0xd4d0e8);
const PEEPING_BUNNY: Look =
    Look::new(Thing::Bunny, "meadow/peeping-bunny", IdleMotion::Sit, [-38, -91, 76, 103])
        .tinted(0xe0b080)
        .with_home("meadow/earth");
const CARROT: Look = Look::new(Thing::Carrot, "meadow/carrot", IdleMotion::Sit, [-23, -80, 46, 84])
    .with_home("meadow/soil");
const PINK_CLOUD: Look = CLOUD.tinted(0xf8b8c4);
const LILAC_BUTTERFLY: Look = BUTTERFLY.tinted(0xb894f8);

const WIDE: &[Placing] = &[
    put(BUNNY, LeftOfDie(0.33, 0.782), 0.52),
    put(PEEPING_BUNNY, RightOfDie(0.52, 0.765), 0.6),
    put(CARROT, LeftOfDie(0.8, 0.78), 0.7),
    put(SUN, RightOfDie(0.5, 0.555), 0.92),
    put(LILAC_BUTTERFLY, LeftOfDie(0.66, 0.535), 0.75),
    put(GREY_BUNNY, Margin(0.8), 0.5),
    put(PINK_CLOUD, Margin(0.16), 1.0),
    put(BEE, Margin(0.5), 0.9),
    put(BROWN_BUNNY, Window(0.83, 0.93), 0.5).mirrored(),
    put(CARROT, Window(0.2, 0.94), 1.0),
    put(PINK_CLOUD, Window(0.91, 0.2), 0.85),
    put(BIRD, Window(0.24, 0.3), 0.8),
];

const UPRIGHT: &[Placing] = &[
    put(BUNNY, BelowBoard(0.13), 0.36),
    put(PEEPING_BUNNY, BelowBoard(0.86), 0.43),
    put(CARROT, BelowBoard(0.31), 0.6),
    put(GREY_BUNNY, BelowBoard(0.64), 0.36).mirrored(),
    put(SUN, AboveBoard(0.85), 0.58),
    put(PINK_CLOUD, AboveBoard(0.2), 0.62),
    put(LILAC_BUTTERFLY, AboveBoard(0.54), 0.62),
    put(BEE, Window(0.14, 0.34), 0.7),
    put(BIRD, Window(0.8, 0.36), 0.6).mirrored(),
    put(BROWN_BUNNY, Window(0.22, 0.925), 0.36),
];

fn paint(scene: &mut Scene) {
    evening_stars(scene);
    scene.put("meadow/rainbow", 0.5, 0.63, 1.05);
    scene.put_each(
        "common/wisp",
        &[(0.34, 0.08, 0.7), (0.96, 0.3, 1.0), (0.7, 0.14, 0.8), (0.06, 0.36, 0.8)],
    );
    scene.hills(FAR);
    scene.stand("meadow/blossom", FAR, &[(0.42, 0.5), (0.82, 0.6), (0.58, 0.45), (0.3, 0.6)]);
    scene.stand("meadow/windmill", FAR, &[(0.17, 0.9)]);
    scene.put("meadow/carrot-bed", scene.across(Window(0.42, 0.0), 0.3), 0.655, 0.55);
    scene.put("meadow/warren", scene.across(LeftOfDie(0.78, 0.0), 0.62), 0.672, 0.62);
    scene.hills(MIDDLE);
    scene.strew(&["common/tuft"], [0.78, 0.85], 70.0);
    scene.stand("meadow/blossom", MIDDLE, &[(-0.005, 1.1)]);
    scene.put("meadow/warren", scene.across(Window(0.22, 0.0), 0.48), 0.81, 1.0);
    scene.hills(NEAR);
    scene.put("meadow/carrot-bed", scene.across(Window(0.7, 0.0), 0.5), 0.925, 0.8);
    scene.strew(
        &["meadow/clover", "common/daisy", "meadow/clock", "common/buttercup"],
        [0.995, 1.025],
        34.0,
    );
    scene.sprinkle(&["common/glow-worm"], [0.64, 0.95], 30.0);
    scene.corners("meadow/leaves");
}
