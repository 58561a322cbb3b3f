//! A board's layers as pixels, ready to be laid one on another.

use serde::{Deserialize, Serialize};

use super::atlas::{Atlas, Patch};
use super::blending::prepare_for_linear_blending;
use super::board::{Part, layers};
use super::drawing::{Drawing, Raster};
use super::geometry::{Point, point, rect};
use super::layout::Layout;
use super::theme::Theme;

/// How many bands the board is cut into. More fit a snake more closely, but each patch is a sprite.
const BANDS: u32 = 56;
const THINNEST_BAND: u32 = 8;

#[derive(Serialize, Deserialize)]
pub struct LayeredBoard {
    /// The lowest layer, which is the size of the whole.
    pub ground: Raster,
    /// What shows of the layers that lie still, page by page.
    pub still_atlas: Vec<Raster>,
    /// The same for the parts of heads, which are for ever turning.
    pub head_atlas: Vec<Raster>,
    /// The layers above the ground, the lowest first, each with its patches in an atlas.
    pub layers: Vec<(Part, Vec<Patch>)>,
}

impl LayeredBoard {
    /// Rasterises every layer on one pixel grid, so that together they are as sharp as one picture.
    pub fn paint(layout: &Layout, theme: &Theme, width: u32, height: u32) -> Self {
        let size = point(width as f32, height as f32);
        let pixel = point(layout.size().x / size.x, layout.size().y / size.y);
        let [mut still, mut heads] =
            [(); 2].map(|()| Atlas::new(width, (height / BANDS).max(THINNEST_BAND)));
        let mut painted = Self::flat(Raster::clear(1, 1));
        for (part, drawing) in layers(layout, theme) {
            if part == Part::Ground {
                painted.ground = drawing.rasterise(width, height);
            } else {
                let (corner, mut raster) = on_whole_pixels(drawing, pixel, size);
                prepare_for_linear_blending(&mut raster, theme.board.tile);
                let atlas = if part.is_of_a_head() { &mut heads } else { &mut still };
                painted.layers.push((part, atlas.add(&raster, corner)));
            }
        }
        Self { still_atlas: still.into_pages(), head_atlas: heads.into_pages(), ..painted }
    }

    /// A board that is one picture, such as a photograph.
    pub fn flat(ground: Raster) -> Self {
        Self { ground, still_atlas: Vec::new(), head_atlas: Vec::new(), layers: Vec::new() }
    }
}

/// The top left of the pixels that a drawing touches, and those pixels.
fn on_whole_pixels(drawing: Drawing, pixel: Point, size: Point) -> ([u32; 2], Raster) {
    let (low, high) = (drawing.bounds.at(0.0, 0.0), drawing.bounds.at(1.0, 1.0));
    let span = |low: f32, high: f32, pixel: f32, count: f32| {
        let first = (low / pixel).floor().clamp(0.0, count - 1.0);
        (first, (high / pixel).ceil().clamp(first + 1.0, count) - first)
    };
    let (left, width) = span(low.x, high.x, pixel.x, size.x);
    let (top, height) = span(low.y, high.y, pixel.y, size.y);
    let bounds = rect(left * pixel.x, top * pixel.y, width * pixel.x, height * pixel.y);
    let raster = Drawing { bounds, ..drawing }.rasterise(width as u32, height as u32);
    ([left as u32, top as u32], raster)
}
