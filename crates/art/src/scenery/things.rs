//! The things in a world's scenery that move, and answer a touch.

use serde::{Deserialize, Serialize};

/// One kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Thing {
    Alien,
    Balloon,
    Bee,
    Bird,
    Bubble,
    Bunny,
    Butterfly,
    Carrot,
    Cloud,
    Comet,
    Crab,
    Elephant,
    Firefly,
    Fish,
    Flower,
    Jellyfish,
    Leaf,
    Monkey,
    Moon,
    Octopus,
    Owl,
    Parrot,
    Planet,
    Rocket,
    Seaweed,
    Star,
    Sun,
    Toadstool,
    Tree,
}
