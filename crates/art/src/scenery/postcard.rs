//! Small previews of a world, and of a board in its world, to choose them by.

use super::backdrop::backdrop;
use super::hour::Hour;
use super::stage::Spot;
use super::worlds::{chief, world};
use crate::drawing::put;
use crate::geometry::{Point, Rect, point, rect};
use crate::sheet::place;
use crate::{Drawing, Layout, Theme, board};

const HEIGHT: f32 = 400.0;
const CORNER: f32 = 60.0;
/// The share of a postcard that is left on each side of the world's chief creature.
const MARGIN: f32 = 0.1;
const THUMBNAIL_CORNER: f32 = 36.0;
/// The most cells whose numbers a thumbnail shows.
const MOST_NUMBERS: u16 = 30;

/// A world's scenery and its chief creature, `aspect` times as wide as high.
pub fn postcard(theme: &Theme, aspect: f32) -> Drawing {
    let card = rect(0.0, 0.0, HEIGHT * aspect, HEIGHT);
    let mut svg = open_card(theme, card, CORNER);
    match chief(theme.scenery) {
        Some(chief) => {
            let room = Rect::around([card.at(MARGIN, MARGIN), card.at(1.0 - MARGIN, 1.0 - MARGIN)]);
            fit(&mut svg, &chief.in_the_morning(theme.scenery), room, point(0.5, 0.5));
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

/// A board standing in its world, with two of the world's figures; `aspect` times as wide as high.
pub fn thumbnail(layout: &Layout, theme: &Theme, aspect: f32) -> Drawing {
    let card = rect(0.0, 0.0, HEIGHT * aspect, HEIGHT);
    let room =
        |left, top, right, bottom| Rect::around([card.at(left, top), card.at(right, bottom)]);
    let mut svg = open_card(theme, card, THUMBNAIL_CORNER);
    // At this size soft pieces would vanish, and many numbers would be only specks.
    let mut bold = layout.clone();
    bold.is_for_play = false;
    bold.numbers.retain(|_| layout.board().cells() <= MOST_NUMBERS);
    let board = board(&bold, theme);
    let Some(world) = world(theme.scenery) else {
        fit(&mut svg, &board, room(0.05, 0.05, 0.95, 0.95), point(0.5, 0.5));
        return Drawing::new(card, svg + "</g>");
    };
    // A crowded board has the next two figures, so that Shuffle is told from Classic.
    let turn = usize::from(layout.has_folds());
    let mut in_the_sky = world.upright.iter().filter(|it| matches!(it.spot, Spot::AboveBoard(_)));
    if let Some(high) = in_the_sky.nth(turn) {
        let figure = high.look.in_the_morning(theme.scenery);
        fit(&mut svg, &figure, room(0.73, 0.0, 0.98, 0.4), point(0.5, 0.3));
    }
    fit(&mut svg, &board, room(0.04, 0.1, 0.73, 0.92), point(0.5, 0.7));
    let chief = world.wide[turn].look.in_the_morning(theme.scenery).turned_round();
    fit(&mut svg, &chief, room(0.62, 0.46, 0.99, 0.96), point(0.8, 1.0));
    Drawing::new(card, svg + "</g>")
}

/// The scenery with rounded corners, in a group that is left open for what stands in it.
fn open_card(theme: &Theme, card: Rect, corner: f32) -> String {
    format!(
        "<clipPath id='card'><rect {card} rx='{corner}'/></clipPath><g clip-path='url(#card)'>{}",
        backdrop(theme, card.width, card.height, Hour::default()).elements
    )
}

/// Draws as large as fits in `room`, with the `anchor`, in shares, at the same place in both.
fn fit(svg: &mut String, drawing: &Drawing, room: Rect, anchor: Point) {
    let scale = (room.width / drawing.bounds.width).min(room.height / drawing.bounds.height);
    let [to, from] = [room, drawing.bounds].map(|area| area.at(anchor.x, anchor.y));
    place(svg, &drawing.elements, to - from * scale, scale, 0.0);
}
