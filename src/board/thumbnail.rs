//! A board in its world, as one small flat picture, for a list.

use std::sync::{Arc, Mutex};

use art::{Raster, Theme};
use serde::{Deserialize, Serialize};
use store::Settings;

use super::art::BoardArt;
use crate::prelude::*;

const LONGEST_PHOTOGRAPH_SIDE: u32 = 512;
/// The most that its width may be, as a multiple of its height.
const WIDEST: f32 = 1.6;

/// A small picture of a board: quick to prepare and small to keep, but too coarse to play on.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Thumbnail {
    art: BoardArt,
    /// The theme that the board would be played in.
    theme: CurrentTheme,
    /// The last painting and its room, so that a page which has been seen comes at once.
    #[serde(skip)]
    painted: Arc<Mutex<Option<(UVec2, Raster)>>>,
}

impl Thumbnail {
    pub fn new(board: NamedBoard, settings: &Settings) -> Self {
        let theme = BoardsWorld::of(&board).unless_chosen(settings);
        let art = BoardArt::with_detail(board, LONGEST_PHOTOGRAPH_SIDE, true);
        Self { art, theme, painted: Arc::default() }
    }

    pub fn named(&self) -> &NamedBoard {
        self.art.named()
    }

    pub fn picture(&self) -> Picture {
        Picture::of(self.clone())
    }
}

impl PartialEq for Thumbnail {
    fn eq(&self, other: &Self) -> bool {
        self.art == other.art && self.theme == other.theme
    }
}

impl Subject for Thumbnail {
    fn paint(&self, _: &Theme, room: UVec2) -> Raster {
        let mut painted = platform::locked(&self.painted);
        painted.take_if(|(last_room, _)| *last_room != room);
        let aspect = (room.x as f32 / room.y as f32).clamp(1.0, WIDEST);
        let paint = || match self.art.is_photograph() {
            true => self.art.paint(&self.theme, room),
            false => {
                rasterise_inside(&art::thumbnail(self.art.layout(), &self.theme, aspect), room)
            }
        };
        painted.get_or_insert_with(|| (room, paint())).1.clone()
    }
}
