//! Pictures to lay over one jump.

use bevy::prelude::*;

use super::art::BoardArt;
use super::map::{BoardMap, area};
use crate::art::{self, Drawing, Raster, Theme};
use crate::gui::ui::{Picture, Subject, rasterise_inside};
use crate::rules::Jump;

/// A jump with a halo, and where on the board it lies.
pub(crate) fn lit_jump(map: &BoardMap, theme: &Theme, jump: Jump) -> (Picture, Rect) {
    Overlay { art: map.art.clone(), jump, is_bite: false }.placed(theme)
}

/// A snake's open jaws, and where on the board they lie.
pub(crate) fn biting_head(map: &BoardMap, theme: &Theme, jump: Jump) -> (Picture, Rect) {
    Overlay { art: map.art.clone(), jump, is_bite: true }.placed(theme)
}

#[derive(PartialEq)]
struct Overlay {
    art: BoardArt,
    jump: Jump,
    is_bite: bool,
}

impl Overlay {
    fn drawing(&self, theme: &Theme) -> Drawing {
        let draw = if self.is_bite { art::biting_head } else { art::lit_jump };
        draw(self.art.layout(), theme, self.jump)
    }

    fn placed(self, theme: &Theme) -> (Picture, Rect) {
        let bounds = area(self.drawing(theme).bounds);
        (Picture::of(self), bounds)
    }
}

impl Subject for Overlay {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        rasterise_inside(&self.drawing(theme), room)
    }
}
