//! How a prop is drawn, and how it moves when left alone.

use serde::{Deserialize, Serialize};

use super::hour::{Hour, at_hour};
use super::parts::{COMMON, definitions, part};
use super::shadow::Shadow;
use super::things::Thing;
use crate::geometry::{Rect, rect};
use crate::interned::{Interned, interned};
use crate::sheet::{painted, part_name};
use crate::{Drawing, Rgb, Scenery};

/// How a prop moves when left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum IdleMotion {
    /// Slowly to and fro sideways.
    Drift,
    /// Bobs up and down.
    Float,
    /// Flies a small figure of eight, its idle frames alternating fast.
    Flutter,
    /// To and fro, turning round.
    Swim,
    /// Leans about its origin.
    Sway,
    /// Jumps a little now and then.
    Hop,
    /// Pulses in size.
    Twinkle,
    /// Goes up, fades and starts again.
    Rise,
    /// Breathes and blinks.
    Sit,
}

/// One of the pictures that every prop has. Each is a class in the sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PropFrame {
    Usual,
    /// A blink, a beat of the wings or a flick of the tail.
    Other,
    /// The prop's reaction to a touch.
    Poked,
    Asleep,
}

impl PropFrame {
    pub const ALL: [Self; 4] = [Self::Usual, Self::Other, Self::Poked, Self::Asleep];
}

/// One drawing of a thing. Its origin is the point that it turns about, and it faces right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Look {
    thing: Thing,
    #[serde(deserialize_with = "interned")]
    part: Interned,
    /// Left, top, width and height.
    bounds: [i16; 4],
    tint: Rgb,
    pub(super) motion: IdleMotion,
    /// A part that the backdrop shows at its origin: a perch or a mound, which may well be empty.
    #[serde(skip)]
    pub(super) home: Option<&'static str>,
    pub(super) shadow: Option<Shadow>,
}

impl Look {
    pub(super) const fn new(
        thing: Thing,
        part: &'static str,
        motion: IdleMotion,
        bounds: [i16; 4],
    ) -> Self {
        Self { thing, part, bounds, tint: Rgb::WHITE, motion, home: None, shadow: None }
    }

    /// In the colour `0xRRGGBB`.
    pub(super) const fn tinted(self, colour: u32) -> Self {
        let [_, red, green, blue] = colour.to_be_bytes();
        Self { tint: Rgb([red, green, blue]), ..self }
    }

    pub(super) const fn with_home(self, home: &'static str) -> Self {
        Self { home: Some(home), ..self }
    }

    pub(super) const fn with_shadow(self, shadow: Shadow) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    /// Whether it is a landmark, with a place made for it.
    pub fn has_a_home(self) -> bool {
        self.home.is_some() || self.shadow.is_some()
    }

    pub fn thing(self) -> Thing {
        self.thing
    }

    /// The bounds that hold all of its frames.
    pub fn bounds(self) -> Rect {
        let [x, y, width, height] = self.bounds.map(f32::from);
        rect(x, y, width, height)
    }

    /// Its usual frame with the day's colours filled in, since in a larger picture its copies of the
    /// backdrop's gradients win.
    pub(super) fn in_the_morning(self, scenery: Scenery) -> Drawing {
        let Drawing { bounds, elements } = self.drawing(PropFrame::Usual);
        Drawing::new(bounds, at_hour(&elements, scenery, Hour::default()))
    }

    pub fn drawing(self, frame: PropFrame) -> Drawing {
        let own = self.part.split('/').next().filter(|sheet| *sheet != COMMON);
        let svg = format!(
            "<style>[class]{{display:none}}.{}{{display:inline}}</style><defs>{}{}</defs>{}",
            part_name(frame),
            definitions(COMMON),
            own.map_or("", definitions),
            part(self.part),
        );
        let shades = [
            ("light", self.tint.lighter(0.55)),
            ("main", self.tint),
            ("shade", self.tint.darker(0.14)),
            ("edge", self.tint.darker(0.32)),
            ("line", self.tint.darker(0.6)),
        ];
        Drawing::new(self.bounds(), painted(&svg, &shades))
    }
}
