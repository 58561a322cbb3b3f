//! The die that people and the computer share.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Random, Stream};

/// What a die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Face(#[serde(deserialize_with = "pips")] u8);

fn pips<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let pips = u8::deserialize(deserializer)?;
    let invalid = |_| de::Error::invalid_value(de::Unexpected::Unsigned(pips.into()), &"1 to 6");
    Face::new(pips).map(Face::get).map_err(invalid)
}

/// A value that no die shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaceError(pub String);

impl Face {
    /// The lowest face.
    pub const ONE: Self = Self(1);
    /// The highest face.
    pub const SIX: Self = Self(6);
    /// All six, lowest first.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with `pips` pips.
    pub fn new(pips: u8) -> Result<Self, FaceError> {
        if (1..=6).contains(&pips) { Ok(Self(pips)) } else { Err(FaceError(pips.to_string())) }
    }

    /// The number of pips.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl FromStr for Face {
    type Err = FaceError;

    fn from_str(text: &str) -> Result<Self, FaceError> {
        Self::new(text.trim().parse().map_err(|_| FaceError(text.to_owned()))?)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Which die is rolled. In JSON it is the number of its highest face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Die {
    #[default]
    Usual = 6,
    /// It shows 1, 2 and 3, evenly.
    Small = 3,
}

impl Die {
    pub const ALL: [Self; 2] = [Self::Usual, Self::Small];

    /// Its faces, lowest first.
    pub fn faces(self) -> &'static [Face] {
        &Face::ALL[..self as usize]
    }

    /// The faces on the six sides of its cube, lowest first. The small die has each twice.
    pub fn sides(self) -> [Face; 6] {
        std::array::from_fn(|side| self.faces()[side * self.faces().len() / 6])
    }

    pub fn shows(self, face: Face) -> bool {
        self.faces().contains(&face)
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}

impl From<Die> for u8 {
    fn from(die: Die) -> Self {
        die as Self
    }
}

impl TryFrom<u8> for Die {
    type Error = &'static str;

    fn try_from(highest: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|&die| die as u8 == highest).ok_or("a die has 6 faces or 3")
    }
}

/// The rolls to come: any that were given, then those of a seeded fair die.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: u64,
    /// How many random words the die has drawn, so that a saved game can resume its stream.
    pub words_used: u64,
    pub given: VecDeque<Face>,
}

impl Dice {
    /// Placeholder dice for a copy of a game that must not know the rolls to come.
    pub fn unknown() -> Self {
        Self::new(0)
    }

    /// A fair die whose every roll `seed` fixes.
    pub fn new(seed: u64) -> Self {
        Self { seed, words_used: 0, given: VecDeque::new() }
    }

    /// Gives the first rolls. The seeded die takes over after them.
    #[must_use]
    pub fn starting_with(mut self, faces: impl IntoIterator<Item = Face>) -> Self {
        self.given = faces.into_iter().collect();
        self
    }
}

/// Rolls one die. A given roll that it cannot show is passed over.
pub fn roll_dice(dice: &mut Dice, die: Die) -> Face {
    let given = std::iter::from_fn(|| dice.given.pop_front()).find(|&face| die.shows(face));
    given.unwrap_or_else(|| {
        let mut random = Random::resume(dice.seed, Stream::Dice, dice.words_used);
        let face = die.faces()[random.below(die.faces().len())];
        dice.words_used = random.words_used();
        face
    })
}
