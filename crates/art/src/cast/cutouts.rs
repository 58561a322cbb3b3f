//! A character cut into pieces and packed on one sheet, for the window to move.

use std::collections::HashMap;
use std::sync::OnceLock;

use rules::{Accessory, Counter, Outfit};

use super::accessories::{Slot, worn_svg};
use super::counters::in_colours_of;
use super::extents::extents;
use super::faces::{Mood, face_svg};
use super::limbs::{Limb, View, limb_svg};
use crate::Drawing;
use crate::geometry::{Rect, point, rect};
use crate::props::SQUARE;
use crate::sheet::place;

/// The sheet of a character that wears nothing. An accessory may make it taller.
const LEAST_SHEET: Rect = rect(0.0, 0.0, 258.0, 262.0);
/// Kept clear round each cut, so that filtering neither mixes two nor smears one at the sheet's edge.
pub(super) const GAP: f32 = 3.0;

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
    /// The front of an accessory, over all else. Its rim and back are part of the head's.
    /// Its cut is empty if nothing is worn.
    Worn,
}

impl Cutout {
    /// Every cutout but the backs that share a cut with their fronts.
    pub(super) fn distinct(outfit: Outfit) -> impl Iterator<Item = Self> {
        let limbs = [Limb::ALL.map(Self::Rim), Limb::ALL.map(Self::Front)].into_iter().flatten();
        let bare = limbs.chain([Limb::Body, Limb::Head].map(Self::Back));
        bare.chain(Mood::ALL.map(Self::Face)).chain(outfit.wearing.map(|_| Self::Worn))
    }

    /// The cutout's SVG, in its place at rest and not yet coloured.
    pub(super) fn svg(self, outfit: Outfit) -> String {
        let worn = |view| worn_svg(outfit, view);
        match self {
            Self::Rim(Limb::Head) => limb_svg(outfit, Limb::Head, View::Rim) + &worn(View::Rim),
            Self::Back(Limb::Head) => {
                // Eyewear that is wider than the head shows from behind it.
                let is_eyewear = outfit.wearing.map(Slot::of) == Some(Slot::Eyes);
                let beyond = if is_eyewear { worn(View::Facing) } else { String::new() };
                [beyond, limb_svg(outfit, Limb::Head, View::Away), worn(View::Away)].concat()
            }
            Self::Rim(limb) => limb_svg(outfit, limb, View::Rim),
            Self::Front(limb) => limb_svg(outfit, limb, View::Facing),
            Self::Back(limb) => limb_svg(outfit, limb, View::Away),
            Self::Face(mood) => face_svg(outfit.counter, mood),
            Self::Worn => worn(View::Facing),
        }
    }

    /// Where it lies in the character's box. What an accessory changes is measured.
    fn extent(self, outfit: Outfit) -> Rect {
        let extents = extents(outfit.counter);
        let is_listed = |limb| limb != Limb::Head || outfit.wearing.is_none();
        let listed = match self {
            Self::Rim(limb) if is_listed(limb) => extents.rims[limb as usize],
            Self::Front(limb) | Self::Back(limb) if is_listed(limb) => extents.limbs[limb as usize],
            Self::Face(mood) => extents.faces[mood as usize],
            _ => {
                let drawing = Drawing::new(SQUARE, in_colours_of(outfit, &self.svg(outfit)));
                return drawing.inked().grown(1.0);
            }
        };
        let [x, y, width, height] = listed.map(f32::from);
        rect(x, y, width, height)
    }
}

/// Where a cutout is found, and where it belongs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cut {
    /// On the sheet.
    pub source: Rect,
    /// The same size, in the character's box at rest.
    pub place: Rect,
}

pub fn cut(outfit: Outfit, cutout: Cutout) -> Cut {
    let distinct = match cutout {
        Cutout::Back(limb) if !matches!(limb, Limb::Body | Limb::Head) => Cutout::Front(limb),
        _ => cutout,
    };
    packing(outfit).cuts.get(&distinct).copied().unwrap_or_default()
}

/// The bounds of a [`figure_sheet`], in the units of the character's 100 by 100 box.
pub fn figure_sheet_bounds(outfit: Outfit) -> Rect {
    packing(outfit).bounds
}

/// Every cutout of a character, each at the source of its [`cut`].
pub fn figure_sheet(outfit: Outfit) -> Drawing {
    let mut svg = String::new();
    for cutout in Cutout::distinct(outfit) {
        let cut = cut(outfit, cutout);
        place(&mut svg, &cutout.svg(outfit), cut.source.centre() - cut.place.centre(), 1.0, 0.0);
    }
    Drawing::new(figure_sheet_bounds(outfit), in_colours_of(outfit, &svg))
}

/// The layout of one outfit's sheet.
struct Packing {
    cuts: HashMap<Cutout, Cut>,
    bounds: Rect,
}

/// Each is worked out when it is first needed.
fn packing(outfit: Outfit) -> &'static Packing {
    const CHOICES: usize = 1 + Accessory::ALL.len();
    static PACKINGS: [[OnceLock<Packing>; CHOICES]; Counter::ALL.len()] =
        [const { [const { OnceLock::new() }; CHOICES] }; Counter::ALL.len()];
    let choice = outfit.wearing.map_or(0, |it| 1 + it as usize);
    PACKINGS[outfit.counter as usize][choice].get_or_init(|| packed(outfit))
}

/// Lays the cutouts in rows, the tallest first.
fn packed(outfit: Outfit) -> Packing {
    let mut cutouts = Vec::from_iter(Cutout::distinct(outfit).map(|it| (it, it.extent(outfit))));
    cutouts.sort_by(|(_, a), (_, b)| b.height.total_cmp(&a.height));
    let (mut corner, mut bottom) = (point(GAP, GAP), 0.0_f32);
    let cuts = HashMap::from_iter(cutouts.into_iter().map(|(cutout, place)| {
        if corner.x + place.width + GAP > LEAST_SHEET.width {
            corner = point(GAP, bottom);
        }
        let source = rect(corner.x, corner.y, place.width, place.height);
        corner.x += place.width + GAP;
        bottom = bottom.max(corner.y + place.height + GAP);
        (cutout, Cut { source, place })
    }));
    Packing { cuts, bounds: Rect { height: bottom.max(LEAST_SHEET.height), ..LEAST_SHEET } }
}
