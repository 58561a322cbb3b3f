//! A character cut into pieces and packed on one sheet, for the window to move.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use rules::Counter;

use super::counters::in_colours_of;
use super::extents::extents;
use super::faces::{Mood, face_svg};
use super::limbs::{Limb, View, limb_svg};
use crate::Drawing;
use crate::geometry::{Rect, point, rect};
use crate::sheet::place;

/// The bounds of every character's sheet, in the units of its 100 by 100 box.
pub const FIGURE_SHEET: Rect = rect(0.0, 0.0, 252.0, 256.0);
/// Kept clear between cuts, so that filtering does not mix them.
pub(super) const GAP: f32 = 3.0;

static CUTS: LazyLock<HashMap<(Counter, Cutout), Cut>> =
    LazyLock::new(|| Counter::ALL.into_iter().flat_map(packed).collect());

/// One piece of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cutout {
    /// The white edge of a limb. All rims lie behind all limbs.
    Rim(Limb),
    Front(Limb),
    /// Seen from behind, when the tail lies over the body.
    Back(Limb),
    /// Lies on the front of the head.
    Face(Mood),
}

impl Cutout {
    /// Every cutout but the backs that share a cut with their fronts.
    pub(super) fn distinct() -> impl Iterator<Item = Self> {
        let limbs = [Limb::ALL.map(Self::Rim), Limb::ALL.map(Self::Front)].into_iter().flatten();
        limbs.chain([Limb::Body, Limb::Head].map(Self::Back)).chain(Mood::ALL.map(Self::Face))
    }

    /// The cutout's SVG, in its place at rest and not yet coloured.
    pub(super) fn svg(self, counter: Counter) -> String {
        match self {
            Self::Rim(limb) => limb_svg(counter, limb, View::Rim),
            Self::Front(limb) => limb_svg(counter, limb, View::Facing),
            Self::Back(limb) => limb_svg(counter, limb, View::Away),
            Self::Face(mood) => face_svg(counter, mood),
        }
    }

    fn extent(self, counter: Counter) -> [u8; 4] {
        let extents = extents(counter);
        match self {
            Self::Rim(limb) => extents.rims[limb as usize],
            Self::Front(limb) | Self::Back(limb) => extents.limbs[limb as usize],
            Self::Face(mood) => extents.faces[mood as usize],
        }
    }
}

/// Where a cutout is found, and where it belongs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    /// On the sheet.
    pub source: Rect,
    /// The same size, in the character's box at rest.
    pub place: Rect,
}

pub fn cut(counter: Counter, cutout: Cutout) -> Cut {
    let distinct = match cutout {
        Cutout::Back(limb) if !matches!(limb, Limb::Body | Limb::Head) => Cutout::Front(limb),
        _ => cutout,
    };
    CUTS[&(counter, distinct)]
}

/// Every cutout of a character, each at the source of its [`cut`].
pub fn figure_sheet(counter: Counter) -> Drawing {
    let mut svg = String::new();
    for cutout in Cutout::distinct() {
        let cut = cut(counter, cutout);
        place(&mut svg, &cutout.svg(counter), cut.source.centre() - cut.place.centre(), 1.0, 0.0);
    }
    Drawing::new(FIGURE_SHEET, in_colours_of(counter, &svg))
}

/// Lays the cutouts in rows, the tallest first.
fn packed(counter: Counter) -> impl Iterator<Item = ((Counter, Cutout), Cut)> {
    let mut cutouts: Vec<_> = Cutout::distinct().map(|it| (it, it.extent(counter))).collect();
    cutouts.sort_by_key(|&(_, [.., height])| Reverse(height));
    let (mut corner, mut bottom) = (point(0.0, 0.0), 0.0_f32);
    cutouts.into_iter().map(move |(cutout, extent)| {
        let [x, y, width, height] = extent.map(f32::from);
        if corner.x + width > FIGURE_SHEET.width {
            corner = point(0.0, bottom + GAP);
        }
        let source = rect(corner.x, corner.y, width, height);
        corner.x += width + GAP;
        bottom = bottom.max(corner.y + height);
        ((counter, cutout), Cut { source, place: rect(x, y, width, height) })
    })
}
