//! Pictures to lay over a part of the board. Each comes with the area that it covers.

use art::{Drawing, Expression, Raster, Theme};
use serde::{Deserialize, Serialize};

use super::art::BoardArt;
use super::map::{BoardMap, area};
use super::view::board_sprite;
use crate::prelude::*;

/// A badge's z: over the counters that rest, and under the one that moves.
const BADGE_HEIGHT: f32 = 25.0;

/// A jump with a halo.
pub(crate) fn lit_jump(map: &BoardMap, theme: &Theme, jump: Jump) -> (Picture, Rect) {
    placed(map, theme, Detail::Lit(jump))
}

/// A snake's head, as it looks at whoever has landed on it.
pub(crate) fn snake_portrait(map: &BoardMap, snake: Jump) -> Picture {
    Picture::of(Overlay(Detail::Head(snake, Expression::Eyeing), map.art.clone()))
}

/// A cell's number as a sprite, for over a counter.
pub(crate) fn cell_badge(map: &BoardMap, theme: &Theme, cell: Cell) -> impl Bundle + use<> {
    over_counters(placed(map, theme, Detail::Number(cell)))
}

/// The same with the cell's words.
pub(crate) fn cell_label(map: &BoardMap, theme: &Theme, cell: Cell) -> impl Bundle + use<> {
    over_counters(placed(map, theme, Detail::Label(cell)))
}

fn over_counters((picture, area): (Picture, Rect)) -> impl Bundle {
    let place = Transform::from_translation(area.center().extend(BADGE_HEIGHT));
    (board_sprite(picture, area.size()), place)
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) enum Detail {
    Lit(Jump),
    Number(Cell),
    Label(Cell),
    Body(Jump),
    Head(Jump, Expression),
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Overlay(Detail, BoardArt);

pub(super) fn placed(map: &BoardMap, theme: &Theme, detail: Detail) -> (Picture, Rect) {
    let overlay = Overlay(detail, map.art.clone());
    let bounds = area(overlay.drawing(theme).bounds);
    (Picture::of(overlay), bounds)
}

impl Overlay {
    fn drawing(&self, theme: &Theme) -> Drawing {
        let layout = self.1.layout();
        match self.0 {
            Detail::Lit(jump) => art::lit_jump(layout, theme, jump),
            Detail::Number(cell) => art::cell_badge(layout, theme, cell),
            Detail::Label(cell) => art::cell_label(layout, theme, cell),
            Detail::Body(snake) => art::snake_body(layout, theme, snake),
            Detail::Head(snake, expression) => art::acting_head(layout, theme, snake, expression),
        }
    }
}

impl Subject for Overlay {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        rasterise_inside(&self.drawing(theme), room)
    }
}
