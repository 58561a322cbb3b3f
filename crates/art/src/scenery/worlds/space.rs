//! Space: planets and a comet, seen from a little moon with a rocket and its aliens.

use super::*;

pub(super) const WORLD: World = World { paint, wide: WIDE, upright: UPRIGHT };

const ALIEN: Look = Look::new(Thing::Alien, "space/alien", IdleMotion::Hop, [-40, -104, 80, 107])
    .tinted(0x8ce468)
    .with_shadow(Shadow::Daytime);
const BLUE_ALIEN: Look = ALIEN.tinted(0x6cd8f0);
const SAUCER: Look = Look::new(Thing::Alien, "space/saucer", IdleMotion::Float, [-43, -35, 86, 72]);
const ROCKET: Look =
    Look::new(Thing::Rocket, "space/rocket", IdleMotion::Sit, [-39, -134, 78, 140])
        .with_home("space/pad");
const RINGED_PLANET: Look =
    Look::new(Thing::Planet, "space/ringed-planet", IdleMotion::Float, [-48, -31, 98, 62]);
const EARTH: Look = Look::new(Thing::Planet, "space/earth", IdleMotion::Float, [-34, -34, 69, 68]);
const COMET: Look = Look::new(Thing::Comet, "space/comet", IdleMotion::Drift, [-69, -35, 90, 56]);
const PINK_STAR: Look = STAR.tinted(0xffb8e0);

const WIDE: &[Placing] = &[
    put(ALIEN, LeftOfDie(0.5, 0.782), 0.6),
    put(ROCKET, RightOfDie(0.52, 0.772), 1.08),
    put(RINGED_PLANET, LeftOfDie(0.5, 0.55), 1.2),
    put(SAUCER, RightOfDie(0.5, 0.54), 0.9),
    put(EARTH, Margin(0.2), 1.25),
    put(STAR, Margin(0.48), 0.9),
    put(BLUE_ALIEN, Margin(0.82), 0.56),
    put(COMET, Window(0.9, 0.19), 1.1),
    put(PINK_STAR, Window(0.26, 0.36), 0.85),
    put(STAR, Window(0.94, 0.34), 0.85),
];

const UPRIGHT: &[Placing] = &[
    put(ALIEN, BelowBoard(0.16), 0.42),
    put(ROCKET, BelowBoard(0.85), 0.5),
    put(RINGED_PLANET, AboveBoard(0.2), 0.76),
    put(EARTH, AboveBoard(0.85), 0.74),
    put(COMET, AboveBoard(0.56), 0.62),
    put(SAUCER, BelowBoard(0.52), 0.62),
    put(STAR, Window(0.14, 0.36), 0.8),
    put(PINK_STAR, Window(0.88, 0.5), 0.8),
    put(BLUE_ALIEN, Window(0.72, 0.645), 0.42).mirrored(),
    put(STAR, Window(0.5, 0.52), 0.8),
];

fn paint(scene: &mut Scene) {
    scene.put("space/nebula", 0.5, 0.32, 1.0);
    scene.sprinkle(&["common/speck"], [0.0, 0.62], 120.0);
    scene.sprinkle(&["common/glint"], [0.03, 0.55], 16.0);
    evening_stars(scene);
    scene.put("space/giant", 0.72, 0.3, 0.9);
    scene.put_each("space/far-planet", &[(0.42, 0.44, 1.0), (0.025, 0.06, 0.7)]);
    scene.put("space/galaxy", 0.28, 0.1, 0.9);
    scene.put("space/constellation", 0.66, 0.1, 0.9);
    scene.stand("space/peaks", FAR, &[(0.5, 1.1), (0.83, 1.3), (0.04, 1.2)]);
    scene.hills(FAR);
    scene.stand("space/base", FAR, &[(0.22, 1.0)]);
    scene.hills(MIDDLE);
    scene.put_each(
        "space/crater",
        &[(0.26, 0.81, 1.1), (0.82, 0.79, 1.0), (0.5, 0.79, 0.8), (0.01, 0.76, 0.8)],
    );
    scene.put("space/flag", scene.across(Window(0.15, 0.0), 0.3), 0.765, 0.8);
    scene.hills(NEAR);
    scene.strew(
        &["space/crater", "space/stones", "space/crystals", "space/stones"],
        [0.93, 0.99],
        100.0,
    );
    scene.corners("space/outcrop");
}
