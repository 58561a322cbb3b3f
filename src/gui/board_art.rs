//! A board with what it takes to draw it: its layout, and any picture of its own.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use image::RgbaImage;
use image::imageops::{FilterType, resize};

use super::pictures::fit_inside;
use crate::art::{Layout, Raster};
use crate::rules::Board;
use crate::store::{NamedBoard, Store, load_picture};

const LONGEST_PHOTOGRAPH_SIDE: u32 = 2560;

/// The slow parts are worked out once, by whichever worker first needs them.
#[derive(Clone)]
pub(super) struct BoardArt(Arc<Shared>);

struct Shared {
    named: NamedBoard,
    store: Store,
    prepared: OnceLock<(Layout, Option<RgbaImage>)>,
}

impl PartialEq for BoardArt {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.named == other.0.named
    }
}

impl BoardArt {
    pub fn new(named: NamedBoard, store: &Store) -> Self {
        Self(Arc::new(Shared { named, store: store.clone(), prepared: OnceLock::new() }))
    }

    pub fn named(&self) -> &NamedBoard {
        &self.0.named
    }

    pub fn board(&self) -> &Board {
        &self.0.named.board
    }

    /// Slow the first time. It is ready in any [`BoardMap`].
    pub fn layout(&self) -> &Layout {
        &self.prepared().0
    }

    pub fn is_photograph(&self) -> bool {
        self.prepared().1.is_some()
    }

    /// The board file's own picture, as large as fits in `room`.
    pub fn photograph(&self, room: UVec2) -> Option<Raster> {
        let whole = self.prepared().1.as_ref()?;
        let size = fit_inside(UVec2::from(whole.dimensions()).as_vec2(), room.as_vec2()).as_uvec2();
        let rgba = resize(whole, size.x, size.y, FilterType::CatmullRom).into_raw();
        Some(Raster { width: size.x, height: size.y, rgba })
    }

    fn prepared(&self) -> &(Layout, Option<RgbaImage>) {
        self.0.prepared.get_or_init(|| {
            let photograph = self.0.named.picture.as_ref().and_then(|picture| {
                let pixels = load_picture(picture, LONGEST_PHOTOGRAPH_SIDE);
                let pixels = pixels.inspect_err(|why| self.0.store.notify(why)).ok()?;
                let aspect = pixels.width as f32 / pixels.height as f32;
                let layout = Layout::over_picture(self.board(), aspect, picture.margin);
                Some((layout, RgbaImage::from_raw(pixels.width, pixels.height, pixels.rgba)))
            });
            photograph.unwrap_or_else(|| (Layout::new(self.board()), None))
        })
    }
}
