//! A small preview of a world, to choose it by.

use super::backdrop::backdrop;
use super::hour::Hour;
use super::look::PropFrame;
use super::worlds::world;
use crate::drawing::put;
use crate::geometry::rect;
use crate::sheet::place;
use crate::{Drawing, Theme};

const HEIGHT: f32 = 400.0;
const CORNER: f32 = 60.0;
/// The share of the height that the world's chief creature takes.
const CREATURE: f32 = 0.8;

/// A world's scenery and its chief creature, `aspect` times as wide as high.
pub fn postcard(theme: &Theme, aspect: f32) -> Drawing {
    let card = rect(0.0, 0.0, HEIGHT * aspect, HEIGHT);
    let mut svg = format!(
        "<clipPath id='card'><rect {card} rx='{CORNER}'/></clipPath><g clip-path='url(#card)'>{}",
        backdrop(theme, card.width, card.height, Hour::default()).elements
    );
    match world(theme.scenery).and_then(|world| world.wide.first()) {
        Some(chief) => {
            let bounds = chief.look.bounds();
            let scale = CREATURE * (HEIGHT / bounds.height).min(card.width / bounds.width);
            let creature = chief.look.drawing(PropFrame::Usual).elements;
            place(&mut svg, &creature, card.centre() - bounds.centre() * scale, scale, 0.0);
        }
        None => put!(
            &mut svg,
            "<g transform='translate({})'><circle r='130' fill='#fff' stroke='#000' stroke-width='24'/>\
             <path d='M0,-130A130,130 0 0 1 0,130Z'/></g>",
            card.centre()
        ),
    }
    Drawing::new(card, svg + "</g>")
}
