//! Tests of the rules, one file a subject.

mod awards;
mod board;
mod dice;
mod editing;
mod ending;
mod game;
mod moves;
mod places;
mod playable;
mod players;
mod practice;
mod properties;
mod questions;
mod shuffle;
mod specials;
mod spread;
mod team;

use super::testing::*;
use super::*;

const USUAL: Rules = Rules {
    finish: Finish::Exact,
    jumps: Jumps::Single,
    entry: Entry::Any,
    sixes: Sixes::Normal,
    bump: false,
    pick: false,
    die: Die::Usual,
    team: None,
};
const BOUNCE: Rules = Rules { finish: Finish::Bounce, ..USUAL };
const PASS: Rules = Rules { finish: Finish::Pass, ..USUAL };
const SHUFFLE: Rules = Rules { jumps: Jumps::LadderThenSnake, ..PASS };
const CHAIN: Rules = Rules { jumps: Jumps::Chain, ..USUAL };
const AGAIN: Rules = Rules { sixes: Sixes::Again, ..USUAL };
const THREE_HOME: Rules = Rules { sixes: Sixes::ThreeHome, ..USUAL };
const TEAM: Rules = Rules { team: Some(Day::Usual), ..PASS };
const SMALL: Rules = Rules { die: Die::Small, ..USUAL };
const BUMP: Rules = Rules { bump: true, ..USUAL };
const PICK: Rules = Rules { pick: true, ..USUAL };
