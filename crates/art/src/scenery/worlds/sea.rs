//! Under the sea: a sunlit reef, with its octopus, crab and fish.

use super::*;

pub(super) const WORLD: World = World { paint, wide: WIDE, upright: UPRIGHT };

const OCTOPUS: Look =
    Look::new(Thing::Octopus, "sea/octopus", IdleMotion::Sit, [-59, -103, 118, 105])
        .with_shadow(Shadow::Daytime);
const CRAB: Look = Look::new(Thing::Crab, "sea/crab", IdleMotion::Drift, [-48, -62, 96, 64]);
const CLOWNFISH: Look =
    Look::new(Thing::Fish, "sea/fish", IdleMotion::Swim, [-39, -26, 71, 50]).tinted(0xff9238);
const YELLOW_FISH: Look = CLOWNFISH.tinted(0xffd63c);
const PINK_FISH: Look = CLOWNFISH.tinted(0xff84b4);
const JELLYFISH: Look =
    Look::new(Thing::Jellyfish, "sea/jellyfish", IdleMotion::Float, [-31, -35, 62, 79])
        .tinted(0xd8b4ff);
const SEAWEED: Look =
    Look::new(Thing::Seaweed, "sea/seaweed", IdleMotion::Sway, [-36, -99, 72, 101]);
const BUBBLE: Look = Look::new(Thing::Bubble, "sea/bubble", IdleMotion::Rise, [-24, -24, 48, 48]);

const WIDE: &[Placing] = &[
    put(OCTOPUS, LeftOfDie(0.5, 0.784), 0.8),
    put(CRAB, RightOfDie(0.46, 0.782), 0.88),
    put(CLOWNFISH, LeftOfDie(0.52, 0.55), 0.92),
    put(JELLYFISH, RightOfDie(0.36, 0.555), 1.0),
    put(BUBBLE, RightOfDie(0.82, 0.64), 0.92),
    put(YELLOW_FISH, Margin(0.3), 0.9),
    put(SEAWEED, Margin(0.82), 1.15),
    put(BUBBLE, Margin(0.58), 1.0),
    put(PINK_FISH, Window(0.84, 0.3), 0.9).mirrored(),
    put(JELLYFISH, Window(0.24, 0.42), 0.8),
    put(YELLOW_FISH, Window(0.93, 0.19), 0.8).mirrored(),
    put(SEAWEED, Window(0.82, 0.92), 1.0),
];

const UPRIGHT: &[Placing] = &[
    put(OCTOPUS, BelowBoard(0.16), 0.46),
    put(CRAB, BelowBoard(0.82), 0.66),
    put(CLOWNFISH, AboveBoard(0.22), 0.76),
    put(JELLYFISH, AboveBoard(0.84), 0.72),
    put(YELLOW_FISH, AboveBoard(0.56), 0.64).mirrored(),
    put(SEAWEED, BelowBoard(0.4), 0.6),
    put(BUBBLE, Window(0.1, 0.52), 0.9),
    put(PINK_FISH, Window(0.76, 0.42), 0.66).mirrored(),
    put(BUBBLE, Window(0.9, 0.58), 0.9),
    put(BUBBLE, Window(0.5, 0.93), 0.9),
];

fn paint(scene: &mut Scene) {
    scene.span("sea/ray", &[(0.46, 0.0), (1.02, 0.0), (0.2, 0.0), (0.78, 0.0)]);
    scene.row("sea/ripple", 0.0, 160.0);
    scene.put("sea/whale", 0.56, 0.36, 1.0);
    scene.put_each("sea/shoal", &[(0.42, 0.5, 0.7), (0.97, 0.25, 0.7), (0.2, 0.2, 0.8)]);
    scene.stand("sea/far-kelp", FAR, &[(0.02, 0.9), (0.32, 0.7), (0.76, 0.8), (0.97, 0.9)]);
    scene.hills(FAR);
    scene.stand("sea/far-coral", FAR, &[(0.12, 0.7), (0.48, 0.6), (0.65, 0.55), (0.88, 0.7)]);
    scene.sprinkle(&["sea/bead"], [0.08, 0.66], 26.0);
    scene.sprinkle(&["sea/plankton"], [0.06, 0.7], 60.0);
    scene.hills(MIDDLE);
    scene.stand("sea/reef", MIDDLE, &[(scene.across(Window(0.38, 0.0), 0.62), 0.9), (0.01, 0.9)]);
    scene.stand("sea/fan", MIDDLE, &[(0.99, 0.8), (0.55, 0.7)]);
    scene.stand("sea/coral", MIDDLE, &[(scene.across(RightOfDie(0.08, 0.0), 0.02), 1.1)]);
    scene.strew(&["sea/pebbles"], [0.78, 0.86], 110.0);
    scene.put("sea/chest", scene.across(Window(0.21, 0.0), 0.5), 0.83, 1.0);
    scene.hills(NEAR);
    scene.strew(
        &["sea/shell", "sea/coral", "sea/pebbles", "sea/starfish", "sea/pebbles"],
        [0.955, 1.0],
        56.0,
    );
    scene.corners("sea/leaves");
}
