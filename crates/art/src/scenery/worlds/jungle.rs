//! The jungle: a waterfall under the canopy, with its elephant, monkeys and parrots.

use super::*;

pub(super) const WORLD: World = World { paint, wide: WIDE, upright: UPRIGHT };

const ELEPHANT: Look =
    Look::new(Thing::Elephant, "jungle/elephant", IdleMotion::Sit, [-68, -111, 143, 114])
        .with_shadow(Shadow::Daytime);
const MONKEY: Look =
    Look::new(Thing::Monkey, "jungle/monkey", IdleMotion::Sway, [-43, -4, 91, 127])
        .with_home("jungle/vine");
const PARROT: Look =
    Look::new(Thing::Parrot, "jungle/parrot", IdleMotion::Sit, [-49, -94, 98, 107])
        .with_home("jungle/stump");
const LEAF: Look = Look::new(Thing::Leaf, "jungle/leaf", IdleMotion::Sway, [-36, -87, 72, 91]);
const BLUE_BUTTERFLY: Look = BUTTERFLY.tinted(0x4cb4ff);
const ORCHID: Look = FLOWER.tinted(0xff7cc0);
const YELLOW_BIRD: Look = BIRD.tinted(0xffd23c);

const WIDE: &[Placing] = &[
    put(ELEPHANT, LeftOfDie(0.5, 0.785), 0.85),
    put(MONKEY, RightOfDie(0.52, 0.495), 0.8).mirrored(),
    put(PARROT, RightOfDie(0.42, 0.762), 0.62).mirrored(),
    put(BLUE_BUTTERFLY, LeftOfDie(0.26, 0.54), 0.75),
    put(MONKEY, Margin(0.2), 1.0),
    put(LEAF, Margin(0.8), 1.0),
    put(BUTTERFLY, Margin(0.54), 0.8),
    put(ORCHID, Window(0.2, 0.94), 0.9),
    put(LEAF, Window(0.8, 0.95), 0.9),
    put(YELLOW_BIRD, Window(0.82, 0.3), 0.85).mirrored(),
];

const UPRIGHT: &[Placing] = &[
    put(ELEPHANT, BelowBoard(0.16), 0.58),
    put(MONKEY, AboveBoard(0.8), 0.52).mirrored(),
    put(PARROT, BelowBoard(0.85), 0.58).mirrored(),
    put(MONKEY, AboveBoard(0.2), 0.5),
    put(BLUE_BUTTERFLY, AboveBoard(0.5), 0.62),
    put(LEAF, BelowBoard(0.62), 0.54),
    put(ORCHID, BelowBoard(0.42), 0.5),
    put(YELLOW_BIRD, Window(0.2, 0.36), 0.6),
    put(BUTTERFLY, Window(0.84, 0.42), 0.6),
    put(LEAF, Window(0.72, 0.95), 0.52),
];

fn paint(scene: &mut Scene) {
    evening_stars(scene);
    scene.span("jungle/far-trunk", &[(0.36, 0.62), (0.86, 0.66), (0.14, 0.67), (0.56, 0.64)]);
    scene.row("jungle/thicket", 0.6, 170.0);
    scene.hills(FAR);
    scene.stand("jungle/palm", FAR, &[(0.18, 1.1), (0.84, 0.8), (0.27, 0.8), (0.47, 0.9)]);
    scene.put("jungle/waterfall", scene.across(LeftOfDie(0.74, 0.0), 0.54), 0.65, 0.92);
    scene.hills(MIDDLE);
    scene.strew(&["common/tuft"], [0.77, 0.85], 70.0);
    scene.stand("jungle/fern", MIDDLE, &[(scene.across(Window(0.22, 0.0), 1.0), 1.2), (0.42, 0.9)]);
    scene.span("jungle/trunk", &[(-0.004, 0.82), (1.012, 0.82)]);
    scene.stand("jungle/fern", NEAR, &[(0.3, 1.2), (0.88, 1.2), (0.6, 1.1)]);
    scene.hills(NEAR);
    scene.strew(
        &["jungle/torch", "common/grass", "jungle/hibiscus", "common/grass"],
        [0.98, 1.015],
        50.0,
    );
    scene.sprinkle(&["common/glow-worm"], [0.64, 0.95], 30.0);
    scene.corners("jungle/leaves");
    scene.put_each(
        "jungle/swag",
        &[(scene.across(Window(0.24, 0.0), 0.5), 0.0, 1.0), (0.78, 0.0, 0.9)],
    );
    scene.row("jungle/canopy", 0.0, 230.0);
    scene.row("jungle/boughs", 0.0, 450.0);
}
