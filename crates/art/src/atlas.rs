//! Many mostly clear pictures in a texture or two, with their clear parts cut away.
//!
//! A slanting snake fills a tenth of its rectangle. Without a graphics card even clear pixels take
//! time to draw, and with one they take memory.

use serde::{Deserialize, Serialize};

use super::drawing::Raster;

/// The pixels copied round each patch from its real neighbours, so that patches meet without a
/// seam at any angle or size.
const MARGIN: u32 = 1;
/// Even a phone holds a texture this tall.
const TALLEST_PAGE: u32 = 2048;

/// A rectangle of one picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    /// Its top left corner in the whole picture.
    pub place: [u32; 2],
    pub page: usize,
    /// Its top left corner on that page of the atlas.
    pub source: [u32; 2],
    pub size: [u32; 2],
}

/// Pages of patches. Patches are all one height, so they fill each page like lines of writing.
pub(crate) struct Atlas {
    full_pages: Vec<Raster>,
    page: Raster,
    band: u32,
    /// How much of the last line is taken.
    used: u32,
}

impl Atlas {
    /// For pictures up to `widest` pixels wide, cut into bands that are `band` high.
    pub fn new(widest: u32, band: u32) -> Self {
        let page = Raster::clear(widest + 2 * MARGIN, band + 2 * MARGIN);
        Self { full_pages: Vec::new(), page, band, used: 0 }
    }

    pub fn into_pages(mut self) -> Vec<Raster> {
        self.full_pages.push(self.page);
        self.full_pages
    }

    /// Keeps what shows of `picture`, whose top left corner lies at `corner` in the whole.
    pub fn add(&mut self, picture: &Raster, corner: [u32; 2]) -> Vec<Patch> {
        let mut patches = Vec::new();
        for top in (0..picture.height).step_by(self.band as usize) {
            let height = self.band.min(picture.height - top);
            for (left, right) in inked_runs(picture, top, height, self.band / 2) {
                let size = [right - left, height];
                let source = self.copy(picture, [left, top], size);
                let place = [corner[0] + left, corner[1] + top];
                patches.push(Patch { place, page: self.full_pages.len(), source, size });
            }
        }
        patches
    }

    fn line_height(&self) -> u32 {
        self.band + 2 * MARGIN
    }

    fn add_line(&mut self) {
        if self.page.height + self.line_height() > TALLEST_PAGE {
            let blank = Raster::clear(self.page.width, 0);
            self.full_pages.push(std::mem::replace(&mut self.page, blank));
        }
        self.page.height += self.line_height();
        self.page.rgba.resize(4 * self.page.width as usize * self.page.height as usize, 0);
        self.used = 0;
    }

    fn copy(
        &mut self,
        from: &Raster,
        [left, top]: [u32; 2],
        [width, height]: [u32; 2],
    ) -> [u32; 2] {
        if self.used + width + 2 * MARGIN > self.page.width {
            self.add_line();
        }
        let source = [self.used + MARGIN, self.page.height - self.line_height() + MARGIN];
        self.used += width + 2 * MARGIN;
        let (first, end) = (left.saturating_sub(MARGIN), (left + width + MARGIN).min(from.width));
        let bytes = 4 * (end - first) as usize;
        for row in top.saturating_sub(MARGIN)..(top + height + MARGIN).min(from.height) {
            let to = self.page.offset_of(source[0] + first - left, source[1] + row - top);
            let pixels = &from.rgba[from.offset_of(first, row)..][..bytes];
            self.page.rgba[to..][..bytes].copy_from_slice(pixels);
        }
        source
    }
}

/// Where each run of columns with something in them starts and ends. A gap narrower than
/// `least_gap` is not worth a cut.
fn inked_runs(picture: &Raster, top: u32, height: u32, least_gap: u32) -> Vec<(u32, u32)> {
    let mut ink = vec![0; picture.width as usize];
    for row in top..top + height {
        let (pixels, _) = picture.rgba[picture.offset_of(0, row)..].as_chunks::<4>();
        ink.iter_mut().zip(pixels).for_each(|(ink, pixel)| *ink |= pixel[3]);
    }
    let mut runs: Vec<(u32, u32)> = Vec::new();
    for (column, _) in (0..).zip(ink).filter(|&(_, ink)| ink != 0) {
        match runs.last_mut() {
            Some((_, end)) if column - *end < least_gap => *end = column + 1,
            _ => runs.push((column, column + 1)),
        }
    }
    runs
}
