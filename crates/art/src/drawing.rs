//! A picture as SVG, and as pixels.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree};
use serde::{Deserialize, Serialize};

use super::geometry::{Rect, point};

/// Appends formatted SVG to a `String`.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{
        // Writing to a `String` cannot fail.
        let _ = std::fmt::Write::write_fmt(&mut *$svg, format_args!($($format)*));
    }};
}
pub(crate) use put;

/// A picture that can be drawn at any size.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// Where it lies, in its own units.
    pub bounds: Rect,
    pub(crate) elements: Arc<str>,
}

/// Rows of sRGB pixels, top first, with straight alpha.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

impl Raster {
    pub(crate) fn clear(width: u32, height: u32) -> Self {
        Self { width, height, rgba: vec![0; width as usize * height as usize * 4] }
    }

    /// Where in `rgba` a pixel starts.
    pub(crate) fn offset_of(&self, column: u32, row: u32) -> usize {
        4 * (row as usize * self.width as usize + column as usize)
    }
}

impl Drawing {
    /// More than any screen or graphics card takes.
    const LONGEST_SIDE: u32 = 16_384;

    pub(crate) fn new(bounds: Rect, elements: impl Into<Arc<str>>) -> Self {
        Self { bounds, elements: elements.into() }
    }

    /// The picture that `draw` writes.
    pub(crate) fn with(bounds: Rect, draw: impl FnOnce(&mut String)) -> Self {
        let mut svg = String::new();
        draw(&mut svg);
        Self::new(bounds, svg)
    }

    /// The whole SVG document.
    pub(crate) fn svg(&self) -> String {
        let Rect { x, y, width, height } = self.bounds;
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='{x} {y} {width} {height}' stroke-linecap='round' stroke-linejoin='round'>\
             {}</svg>",
            self.elements
        )
    }

    pub(crate) fn tree(&self) -> Result<Tree, usvg::Error> {
        Tree::from_str(&self.svg(), &usvg::Options::default())
    }

    /// The smallest rectangle of whole units round all that it paints within its bounds.
    pub(crate) fn inked(&self) -> Rect {
        let raster = self.rasterise(self.bounds.width as u32, self.bounds.height as u32);
        let spots = (0..raster.height).flat_map(|y| (0..raster.width).map(move |x| (x, y)));
        let painted = spots.filter(|&(x, y)| raster.rgba[raster.offset_of(x, y) + 3] > 0);
        let centres = painted.map(|(x, y)| point(x as f32 + 0.5, y as f32 + 0.5));
        Rect::around(centres).grown(0.5).moved(self.bounds.at(0.0, 0.0))
    }

    /// Stretches the drawing over that many pixels, but at least one each way.
    pub fn rasterise(&self, width_px: u32, height_px: u32) -> Raster {
        let [width, height] = [width_px, height_px].map(|side| side.clamp(1, Self::LONGEST_SIDE));
        let rgba = match (self.tree(), Pixmap::new(width, height)) {
            (Ok(tree), Some(mut pixmap)) => {
                let stretch = Transform::from_scale(
                    width as f32 / tree.size().width(),
                    height as f32 / tree.size().height(),
                );
                resvg::render(&tree, stretch, &mut pixmap.as_mut());
                let mut rgba = pixmap.take();
                straighten(rgba.as_chunks_mut().0, width as usize);
                rgba
            }
            // Bounds with no area, such as a minimised window's, have nothing to show.
            _ => return Raster::clear(width, height),
        };
        Raster { width, height, rgba }
    }

    /// The drawing mirrored from left to right.
    pub fn turned_round(self) -> Self {
        let (Self { bounds, elements }, shift) = (&self, 2.0 * self.bounds.centre().x);
        Self::new(*bounds, format!("<g transform='matrix(-1 0 0 1 {shift} 0)'>{elements}</g>"))
    }
}

/// Undoes premultiplied alpha. Clear pixels beside an edge take its colour, or else filtering
/// would blend their black into it.
fn straighten(pixels: &mut [[u8; 4]], width: usize) {
    for index in 0..pixels.len() {
        let [red, green, blue, alpha] = pixels[index];
        if alpha == 0 {
            continue;
        }
        if alpha < u8::MAX {
            let scale = 255.0 / f32::from(alpha);
            let straight = [red, green, blue].map(|value| (f32::from(value) * scale + 0.5) as u8);
            pixels[index][..3].copy_from_slice(&straight);
        }
        let is_clear = |other: usize| pixels.get(other).is_some_and(|pixel| pixel[3] == 0);
        let sides = [index.wrapping_sub(width), index.wrapping_sub(1), index + 1, index + width];
        if sides.into_iter().any(is_clear) {
            bleed(pixels, width, index);
        }
    }
}

fn bleed(pixels: &mut [[u8; 4]], width: usize, from: usize) {
    let [red, green, blue, _] = pixels[from];
    let beside = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
    for row in beside(from / width, pixels.len() / width) {
        for column in beside(from % width, width) {
            let pixel = &mut pixels[row * width + column];
            if pixel[3] == 0 {
                *pixel = [red, green, blue, 0];
            }
        }
    }
}
