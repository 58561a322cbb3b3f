//! A board with what it takes to draw it: its layout, and any picture of its own.

use std::sync::{Arc, OnceLock};

use art::{LayeredBoard, Layout, Raster, Theme};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use store::load_picture;

use crate::prelude::*;

const LONGEST_PHOTOGRAPH_SIDE: u32 = 2560;

/// A shared board to draw. Its slow parts are worked out once, by the first worker to need them.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BoardArt(Arc<Shared>);

#[derive(Serialize, Deserialize)]
struct Shared {
    named: NamedBoard,
    /// The most pixels that are kept of its picture, each way.
    longest_side: u32,
    /// Whether it is drawn for counters to play on, or with every piece whole and bold.
    is_for_play: bool,
    #[serde(serialize_with = "as_option", deserialize_with = "from_option")]
    prepared: OnceLock<Prepared>,
    /// The decoded picture. Too large to send to or from a worker.
    #[serde(skip)]
    pixels: OnceLock<Result<Option<RgbaImage>, Phrase>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Prepared {
    layout: Layout,
    is_photograph: bool,
    /// Why the board's own picture is not shown.
    fault: Option<Phrase>,
}

fn as_option<S: Serializer>(it: &OnceLock<Prepared>, to: S) -> Result<S::Ok, S::Error> {
    it.get().serialize(to)
}

fn from_option<'de, D: Deserializer<'de>>(from: D) -> Result<OnceLock<Prepared>, D::Error> {
    Ok(Option::deserialize(from)?.map_or_else(OnceLock::new, |it: Prepared| it.into()))
}

impl PartialEq for BoardArt {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.named(), self.0.is_for_play) == (other.named(), other.0.is_for_play)
    }
}

impl BoardArt {
    pub fn new(named: NamedBoard) -> Self {
        Self::with_detail(named, LONGEST_PHOTOGRAPH_SIDE, true)
    }

    /// A board to be changed, on which no piece is folded.
    pub fn whole(named: NamedBoard) -> Self {
        Self::with_detail(named, LONGEST_PHOTOGRAPH_SIDE, false)
    }

    pub(super) fn with_detail(named: NamedBoard, longest_side: u32, is_for_play: bool) -> Self {
        Self(Arc::new(Shared {
            named,
            longest_side,
            is_for_play,
            prepared: OnceLock::new(),
            pixels: OnceLock::new(),
        }))
    }

    pub fn named(&self) -> &NamedBoard {
        &self.0.named
    }

    pub fn board(&self) -> &Board {
        &self.named().board
    }

    /// Does the slow work that every size and theme shares.
    pub fn prepare(&self) {
        self.prepared();
    }

    /// Takes the result of [`Self::prepare`] from a copy that has been to a worker.
    pub(super) fn learn_from(&self, copy: &Self) {
        self.0.prepared.get_or_init(|| copy.prepared().clone());
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.prepared().layout
    }

    pub(super) fn is_photograph(&self) -> bool {
        self.prepared().is_photograph
    }

    pub(super) fn fault(&self) -> Option<&Phrase> {
        self.prepared().fault.as_ref()
    }

    /// The board's size in pixels when it is fitted inside `room`.
    pub(super) fn size_inside(&self, room: UVec2) -> UVec2 {
        let units = self.layout().size();
        fit_inside(Vec2::new(units.x, units.y), room.as_vec2()).as_uvec2()
    }

    pub(super) fn paint_layers(&self, theme: &Theme, room: UVec2) -> LayeredBoard {
        let size = self.size_inside(room);
        match self.photograph(theme, size) {
            Some(photograph) => LayeredBoard::flat(photograph),
            None => LayeredBoard::paint(self.layout(), theme, size.x, size.y),
        }
    }

    fn photograph(&self, theme: &Theme, size: UVec2) -> Option<Raster> {
        let whole = self.pixels().as_ref().ok()?.as_ref()?;
        let picture = resize(whole, size.x, size.y, FilterType::CatmullRom);
        Some(art::marked_photograph(picture, self.layout(), theme))
    }

    /// The board's own picture, decoded. Slow the first time, and may read a file.
    fn pixels(&self) -> &Result<Option<RgbaImage>, Phrase> {
        self.0.pixels.get_or_init(|| {
            let Some(picture) = &self.named().picture else { return Ok(None) };
            let pixels = load_picture(picture, self.0.longest_side)?;
            Ok(RgbaImage::from_raw(pixels.width, pixels.height, pixels.rgba))
        })
    }

    fn prepared(&self) -> &Prepared {
        self.0.prepared.get_or_init(|| match (self.pixels(), &self.named().picture) {
            (Ok(Some(pixels)), Some(picture)) => {
                let aspect = pixels.width() as f32 / pixels.height() as f32;
                let layout = Layout::over_picture(self.board(), aspect, picture.margin);
                Prepared { layout, is_photograph: true, fault: None }
            }
            (pixels, _) => {
                let fault = pixels.as_ref().err().cloned();
                let lay_out = if self.0.is_for_play { Layout::for_play } else { Layout::new };
                Prepared { layout: lay_out(self.board()), is_photograph: false, fault }
            }
        })
    }
}

/// Paints the board as one flat picture.
impl Subject for BoardArt {
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        (self.photograph(theme, self.size_inside(room)))
            .unwrap_or_else(|| rasterise_inside(&art::board(self.layout(), theme), room))
    }
}
