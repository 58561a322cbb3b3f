//! Photos of people's own boards, kept beside the boards that are made of them.

use std::path::{Path, PathBuf};

use super::design::Photo;
use super::format::fingerprint;
use super::notices::Outcome;
use super::{Picture, Store};
use crate::art::{self, PRINTED_SIDE, Quad, Raster};
use crate::text::phrase;

const PICTURES: &str = "pictures";
/// How much of a photo is first taken to lie outside the squares, on each side.
const LIKELY_BORDER: f32 = 0.1;
/// How much is kept of what does.
const MARGIN: f32 = 0.03;

impl Store {
    /// Keeps a copy, upright and no larger than can be printed.
    pub fn import_photo(&self, path: &Path) -> Outcome<Photo> {
        Ok(Photo { path: self.keep_picture(pixels_of(path)?)?, grid: Quad::inset(LIKELY_BORDER) })
    }

    /// The photo's board as if seen from straight above.
    pub fn straightened(&self, photo: &Photo) -> Outcome<Picture> {
        let straight = photo.grid.cut_from(&pixels_of(&photo.path)?, MARGIN);
        Ok(Picture { path: self.keep_picture(straight)?, margin: MARGIN })
    }

    fn keep_picture(&self, raster: Raster) -> Outcome<PathBuf> {
        let (ending, bytes) = art::picture_file(raster).map_err(|error| error.0)?;
        let name = format!("{:016x}.{ending}", fingerprint(&bytes));
        self.lock_to_write()?.add_file(&self.boards_dir().join(PICTURES), name.as_ref(), &bytes)
    }
}

fn pixels_of(path: &Path) -> Outcome<Raster> {
    let pixels = Picture { path: path.to_owned(), margin: 0.0 }.decode(PRINTED_SIDE);
    let pixels =
        pixels.map_err(|cause| phrase!("picture-not-opened", file = path, reason = cause))?;
    Ok(Raster { width: pixels.width, height: pixels.height, rgba: pixels.rgba })
}
