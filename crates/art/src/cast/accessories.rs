//! The things to wear, from `assets/art/accessories.svg`, and how each character wears them.

use rules::{Accessory, Counter, Outfit};

use super::INK;
use super::counters::in_colours_of;
use super::limbs::{LINE, RIM, View};
use crate::Drawing;
use crate::geometry::{Point, point};
use crate::props::SQUARE;
use crate::sheet::{Sheet, part_name, place, sheet};

pub(super) static ACCESSORIES: Sheet = sheet!("accessories");

/// The longer side of an accessory that is shown alone, without its rim.
const SIDE_ALONE: f32 = 88.0;
/// In degrees. A wide thing fills more of its box when it is tilted.
const TILT_ALONE: f32 = -10.0;

/// Where an accessory is worn. All of them move with the head.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    /// On the brow, where it takes the place of a tuft or an aerial, and pushes ears aside.
    Hat,
    /// On the brow, in front of all those.
    Garland,
    Ears,
    Eyes,
    Neck,
}

impl Slot {
    pub fn of(accessory: Accessory) -> Self {
        use Accessory::*;
        match accessory {
            PartyHat | Cap | WizardHat | Bow | PirateHat | ChefHat | CowboyHat | TopHat
            | SunHat | ExplorerHat | StarBoppers | Nightcap | PropellerCap | Beret => Self::Hat,
            Daisies => Self::Garland,
            Headphones => Self::Ears,
            Sunglasses | Snorkel | HeroMask => Self::Eyes,
            BowTie | Scarf | Bandana => Self::Neck,
        }
    }

    /// Whether the top of the head must make room. The frog's brow rises behind all but neckwear.
    pub fn needs_top_of(self, counter: Counter) -> bool {
        self == Self::Hat || (counter == Counter::Frog && self != Self::Neck)
    }
}

/// The measurements of a head. Each anchor is a y on the character's middle line, and a scale.
struct Fit {
    brow: (f32, f32),
    eyes: (f32, f32),
    chin: (f32, f32),
    /// From between the eyes to one eye, to the side of the head and to its top, before scaling.
    lengths: [f32; 3],
}

impl Fit {
    fn of(counter: Counter) -> Self {
        let (brow, eyes, chin, lengths) = match counter {
            Counter::Fox => ((32.0, 1.0), (46.0, 1.0), 69.5, [13.0, 31.0, 25.0]),
            Counter::Frog => ((23.6, 0.72), (31.0, 1.13), 69.5, [16.6, 28.8, 14.5]),
            Counter::Chick => ((32.0, 1.0), (46.0, 1.0), 69.5, [13.0, 30.0, 25.0]),
            Counter::Bunny => ((35.0, 1.0), (47.5, 1.0), 69.5, [13.0, 28.5, 21.0]),
            Counter::Cat => ((32.0, 1.0), (47.5, 1.0), 69.5, [13.0, 31.5, 25.0]),
            Counter::Robot => ((29.0, 0.9), (43.5, 0.92), 68.0, [12.4, 33.0, 24.0]),
        };
        Self { brow, eyes, chin: (chin, 1.0), lengths }
    }

    /// An accessory with its origin on `at`. Its outline is never thinner than a character's.
    fn svg(&self, accessory: Accessory, view: View, at: Point, scale: f32) -> String {
        let part = ACCESSORIES.part(&part_name(accessory)).to_owned();
        let shapes = (["eye", "side", "top"].into_iter().zip(self.lengths))
            .fold(part, |svg, (name, it)| svg.replace(&format!("var(--{name})"), &it.to_string()));
        let line = LINE / scale.min(1.0);
        let (class, width) = match view {
            View::Rim => ("edge".to_owned(), line + (RIM - LINE) / scale),
            View::Facing | View::Away => (part_name(view), line),
        };
        format!(
            "<g class='{class}' stroke='{INK}' stroke-width='{width:.2}' \
             transform='translate({at}) scale({scale:.3})'>{shapes}</g>"
        )
    }
}

/// What a character wears, in its place on the head at rest and not yet painted.
pub(super) fn worn_svg(Outfit { counter, wearing }: Outfit, view: View) -> String {
    let Some(accessory) = wearing else { return String::new() };
    let fit = Fit::of(counter);
    let (y, scale) = match Slot::of(accessory) {
        Slot::Hat | Slot::Garland => fit.brow,
        Slot::Ears | Slot::Eyes => fit.eyes,
        Slot::Neck => fit.chin,
    };
    fit.svg(accessory, view, point(SQUARE.centre().x, y), scale)
}

/// The centre and side of [`Illustration::Crown`](crate::Illustration::Crown), in the
/// character's 100 by 100 box. The crown rises above the box. On a hat it is small, and perched.
pub fn crown_place(Outfit { counter, wearing }: Outfit) -> (Point, f32) {
    /// How far below the centre of its box the crown's band ends, as a share of the side.
    const BAND: f32 = 0.36;
    /// From the brow to just below the top of most hats.
    const HAT: f32 = 19.0;
    let (brow, side) = match counter {
        _ if wearing.map(Slot::of) == Some(Slot::Hat) => {
            let (brow, scale) = Fit::of(counter).brow;
            (brow - HAT * scale, 30.0)
        }
        Counter::Fox | Counter::Cat | Counter::Robot => (28.0, 46.0),
        Counter::Frog => (26.0, 40.0),
        Counter::Chick => (28.0, 48.0),
        Counter::Bunny => (34.0, 44.0),
    };
    (point(SQUARE.centre().x, brow - BAND * side), side)
}

/// An accessory alone, filling a 100 by 100 box.
pub fn accessory(accessory: Accessory) -> Drawing {
    let model = Outfit { counter: Counter::Chick, wearing: Some(accessory) };
    let (fit, middle) = (Fit::of(model.counter), SQUARE.centre());
    let drawn = |views: &[View], scale| {
        let layers = views.iter().map(|&view| fit.svg(accessory, view, point(0.0, 0.0), scale));
        String::from_iter(layers)
    };
    let placed = |shapes: String, at| {
        let mut svg = String::new();
        place(&mut svg, &shapes, at, 1.0, TILT_ALONE);
        Drawing::new(SQUARE, in_colours_of(model, &svg))
    };
    let ink = placed(drawn(&[View::Facing], 1.0), middle).inked();
    let scale = SIDE_ALONE / ink.width.max(ink.height);
    placed(drawn(&[View::Rim, View::Facing], scale), middle + (middle - ink.centre()) * scale)
}
