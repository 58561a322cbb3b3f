//! The limbs of a character, from `assets/art/counters.svg`, and the joints that they turn about.

use rules::{Counter, Outfit};

use super::INK;
use super::accessories::Slot;
use crate::geometry::{Point, point};
use crate::sheet::{Sheet, part_name, sheet};

pub(super) static COUNTERS: Sheet = sheet!("counters");

/// The widths of an outline, and of the white line behind it.
pub(super) const LINE: f32 = 2.6;
pub(super) const RIM: f32 = 9.0;

/// A part of a character that moves by itself. Left is the viewer's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limb {
    Tail,
    LeftFoot,
    RightFoot,
    Body,
    LeftArm,
    RightArm,
    Head,
}

impl Limb {
    /// From back to front.
    pub const ALL: [Self; 7] = [
        Self::Tail,
        Self::LeftFoot,
        Self::RightFoot,
        Self::Body,
        Self::LeftArm,
        Self::RightArm,
        Self::Head,
    ];
}

/// A way to draw a limb. Each is a class in the sheet's style.
#[derive(Clone, Copy, Debug)]
pub(super) enum View {
    Rim,
    Facing,
    Away,
}

/// The point that a limb turns about, in the character's 100 by 100 box.
pub fn joint(counter: Counter, limb: Limb) -> Point {
    match limb {
        Limb::Tail => match counter {
            Counter::Fox => point(57.0, 78.0),
            Counter::Frog => point(50.0, 77.0),
            Counter::Chick | Counter::Bunny => point(50.0, 81.0),
            Counter::Cat => point(45.0, 79.0),
            Counter::Robot => point(55.0, 75.0),
        },
        Limb::LeftFoot => point(42.0, 79.0),
        Limb::RightFoot => point(58.0, 79.0),
        Limb::Body => point(50.0, 90.0),
        // On the outer side of the shoulder, so that a raised arm swings clear of the face.
        Limb::LeftArm => point(30.5, 69.5),
        Limb::RightArm => point(69.5, 69.5),
        Limb::Head => point(50.0, 66.0),
    }
}

/// A limb at rest, not yet painted.
pub(super) fn limb_svg(outfit: Outfit, limb: Limb, view: View) -> String {
    let kind = match limb {
        Limb::Tail => "tail",
        Limb::LeftFoot | Limb::RightFoot => "foot",
        Limb::Body => "body",
        Limb::LeftArm | Limb::RightArm => "arm",
        Limb::Head => "head",
    };
    let is_mirrored = matches!(limb, Limb::RightFoot | Limb::RightArm);
    let mirror = if is_mirrored { "transform='matrix(-1 0 0 1 100 0)'" } else { "" };
    let line = match view {
        View::Rim => format!("stroke='#fff' stroke-width='{RIM}'"),
        View::Facing | View::Away => format!("stroke='{INK}' stroke-width='{LINE}'"),
    };
    let shapes = COUNTERS.part(&format!("{}-{kind}", part_name(outfit.counter)));
    let [top, collar] = if limb == Limb::Head { top_and_collar(outfit) } else { [""; 2] };
    format!("<g class='{}' {line} {mirror}>{top}{shapes}{collar}</g>", part_name(view))
}

/// The parts of a head that give way to what is worn. Not every character has them.
fn top_and_collar(Outfit { counter, wearing }: Outfit) -> [&'static str; 2] {
    let part = |kind| COUNTERS.find(&format!("{}-{kind}", part_name(counter))).unwrap_or_default();
    let slot = wearing.map(Slot::of);
    let top = if slot.is_some_and(|it| it.needs_top_of(counter)) { "top-hatted" } else { "top" };
    [part(top), if slot == Some(Slot::Neck) { "" } else { part("collar") }]
}
