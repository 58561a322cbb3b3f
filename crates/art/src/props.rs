//! Small pictures that are the same in every theme.

use rules::Face;

use super::Drawing;
use super::geometry::{Point, Rect, point, rect};
use super::sheet::{Sheet, place, sheet};

pub(crate) static PROPS: Sheet = sheet!("props");
pub(crate) static ORNAMENTS: Sheet = sheet!("ornaments");

/// The bounds of every small picture.
pub(crate) const SQUARE: Rect = rect(0.0, 0.0, 100.0, 100.0);

/// One side of the die, seen face on. It fills its box, so that six of them make a cube.
pub fn die_face(face: Face) -> Drawing {
    // The pips are painted with the gradients of the `die` part.
    let mut svg = PROPS.part("die").to_owned();
    let pip = PROPS.part(if face.get() == 1 { "ace" } else { "pip" });
    for offset in pip_places(face) {
        place(&mut svg, pip, SQUARE.centre() + offset, 1.0, 0.0);
    }
    Drawing::new(SQUARE, svg)
}

/// Where the pips lie, from the middle of a face that is 100 wide.
pub(crate) fn pip_places(face: Face) -> impl Iterator<Item = Point> {
    let pips = face.get();
    let pairs = [(2, point(23.0, -23.0)), (4, point(23.0, 23.0)), (6, point(23.0, 0.0))];
    let pairs = pairs.into_iter().filter(move |&(least, _)| pips >= least);
    let middle = (pips % 2 == 1).then_some(point(0.0, 0.0));
    pairs.flat_map(|(_, offset)| [offset, offset * -1.0]).chain(middle)
}

pub fn trophy() -> Drawing {
    Drawing::new(SQUARE, PROPS.part("trophy"))
}

/// A gift box with a snake peeking out.
pub fn surprise() -> Drawing {
    Drawing::new(SQUARE, PROPS.part("surprise"))
}

pub fn app_icon() -> Drawing {
    Drawing::new(SQUARE, Sheet::new(include_str!("../../../assets/icon/icon.svg")).part("icon"))
}
