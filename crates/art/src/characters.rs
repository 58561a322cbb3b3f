//! The faces and costumes that each world's snakes take in turn.

/// The ids of parts on a sheet, bottom first.
pub(crate) type Parts = &'static [&'static str];

/// One snake's looks. The `face` is from `heads.svg`, and the rest from `costumes.svg`.
#[derive(Clone, Copy)]
pub(crate) struct Character {
    pub behind: Parts,
    pub face: Parts,
    pub worn: Parts,
}

const SMILING: Parts = &["smile", "eyes"];
const GRINNING: Parts = &["grin", "eyes"];
const FRECKLED: Parts = &["grin", "eyes", "freckles"];
const LASHED: Parts = &["smile", "eyes", "lashes"];
const SLEEPY: Parts = &["smile", "eyes", "sleepy"];
const TOOTHY: Parts = &["tooth", "smile", "eyes"];

const fn character(behind: Parts, face: Parts, worn: Parts) -> Character {
    Character { behind, face, worn }
}

/// With nothing worn, since costumes have strong colours of their own.
pub(crate) const BARE: &[Character] =
    &[character(&[], SMILING, &[]), character(&[], LASHED, &[]), character(&[], TOOTHY, &[])];

pub(crate) const GARDEN: &[Character] = &[
    character(&[], SMILING, &[]),
    character(&[], LASHED, &["bow"]),
    character(&[], FRECKLED, &[]),
    character(&[], SLEEPY, &[]),
    character(&[], SMILING, &["glasses"]),
    character(&[], GRINNING, &[]),
    character(&[], TOOTHY, &[]),
    character(&[], LASHED, &["flower"]),
    character(&[], TOOTHY, &["hat"]),
];

pub(crate) const NIGHT: &[Character] = &[
    character(&[], SMILING, &[]),
    character(&[], LASHED, &["bow"]),
    character(&[], SLEEPY, &["nightcap"]),
    character(&[], FRECKLED, &[]),
    character(&[], SMILING, &["glasses"]),
    character(&[], TOOTHY, &["nightcap"]),
    character(&[], LASHED, &["flower"]),
    character(&[], GRINNING, &["hat"]),
];

pub(crate) const MEADOW: &[Character] = &[
    character(&["ears"], TOOTHY, &[]),
    character(&[], LASHED, &["flower"]),
    character(&[], FRECKLED, &["sunhat"]),
    character(&["ears"], LASHED, &[]),
    character(&[], SMILING, &["glasses"]),
    character(&[], LASHED, &["bow"]),
    character(&[], SLEEPY, &["sunhat"]),
];

pub(crate) const JUNGLE: &[Character] = &[
    character(&[], SMILING, &["helmet"]),
    character(&[], LASHED, &["hibiscus"]),
    character(&["feathers"], FRECKLED, &[]),
    character(&[], SLEEPY, &[]),
    character(&[], TOOTHY, &["helmet"]),
    character(&["feathers"], LASHED, &[]),
    character(&[], SMILING, &["glasses"]),
];

pub(crate) const SEA: &[Character] = &[
    character(&["crest"], SMILING, &[]),
    character(&[], SMILING, &["snorkel"]),
    character(&[], FRECKLED, &["sailor"]),
    character(&[], LASHED, &["starfish"]),
    character(&["crest"], TOOTHY, &[]),
    character(&[], GRINNING, &["snorkel"]),
    character(&["crest"], SLEEPY, &[]),
];

pub(crate) const SPACE: &[Character] = &[
    character(&["antennae"], SMILING, &[]),
    character(&["bubble"], LASHED, &[]),
    character(&["aerial"], FRECKLED, &[]),
    character(&["antennae"], TOOTHY, &[]),
    character(&[], SMILING, &["headset"]),
    character(&["antennae"], SLEEPY, &[]),
    character(&["aerial"], SMILING, &["glasses"]),
];
