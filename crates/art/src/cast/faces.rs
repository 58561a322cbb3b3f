//! A face for each character in each mood, from the eyes and mouths in `assets/art/faces.svg`.

use rules::Counter;
use serde::{Deserialize, Serialize};

use super::INK;
use crate::sheet::{Sheet, part_name, sheet};

pub(super) static FACES: Sheet = sheet!("faces");

/// How a character feels about the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Calm,
    Blinking,
    Happy,
    Worried,
    Eager,
    LookingRight,
    LookingDown,
    Thrilled,
    Dizzy,
    Asleep,
}

impl Mood {
    pub const ALL: [Self; 10] = [
        Self::Calm,
        Self::Blinking,
        Self::Happy,
        Self::Worried,
        Self::Eager,
        Self::LookingRight,
        Self::LookingDown,
        Self::Thrilled,
        Self::Dizzy,
        Self::Asleep,
    ];

    fn mouth(self) -> &'static str {
        match self {
            Self::Calm | Self::Blinking | Self::LookingRight | Self::LookingDown => "smile",
            Self::Happy | Self::Eager => "laugh",
            Self::Worried => "frown",
            Self::Thrilled => "shout",
            Self::Dizzy => "wobble",
            Self::Asleep => "snore",
        }
    }
}

/// A face in its place on the head at rest, not yet painted.
pub(super) fn face_svg(counter: Counter, mood: Mood) -> String {
    let ((eyes, eyes_drop), (mouth, mouth_drop)) = match counter {
        Counter::Fox => (("bead", -2), ("muzzle", 1)),
        Counter::Frog => (("frog", 0), ("frog", 0)),
        Counter::Chick => (("bead", -2), ("beak", 0)),
        Counter::Bunny | Counter::Cat => (("bead", 0), ("muzzle", 0)),
        Counter::Robot => (("robot", 0), ("robot", 0)),
    };
    let (under_mouth, over_mouth) = match (counter, mood.mouth()) {
        (Counter::Bunny, "smile") => (FACES.part("bunny-tongue"), ""),
        (Counter::Bunny, "laugh" | "shout") => ("", FACES.part("bunny-teeth")),
        _ => ("", ""),
    };
    let eyes = FACES.part(&format!("{eyes}-eyes-{}", part_name(mood)));
    let mouth = FACES.part(&format!("{mouth}-{}", mood.mouth()));
    format!(
        "<g fill='none' stroke='{INK}' stroke-width='2'>\
         <g transform='translate(0 {eyes_drop})'>{eyes}</g>\
         <g transform='translate(0 {mouth_drop})'>{under_mouth}{mouth}{over_mouth}</g></g>"
    )
}
