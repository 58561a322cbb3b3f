//! Photos of people's own boards, kept beside the boards that are made of them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use art::{PRINTED_SIDE, Quad, Raster};
use serde::{Deserialize, Serialize};
use text::phrase;

use super::design::Photo;
use super::format::fingerprint;
use super::notices::Outcome;
use super::{Picture, Store, picture};

pub(crate) const PICTURES: &str = "pictures";
/// How long a new photo is kept unused. An open editor's Undo may still lead back to it.
pub(crate) const TIME_TO_UNDO: Duration = Duration::from_hours(24);
/// How much of a photo is first taken to lie outside the squares, on each side.
const LIKELY_BORDER: f32 = 0.1;
/// The border that is kept round the squares of a straightened photo, on each side.
const MARGIN: f32 = 0.03;

/// A picture that is ready to be kept. Making one is slow, and writes nothing.
#[derive(Serialize, Deserialize)]
pub struct PictureFile {
    name: String,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl PictureFile {
    /// The whole photo, upright and no larger than can be printed.
    pub fn of_photo(path: &Path) -> Outcome<Self> {
        Self::new(pixels_of(path)?)
    }

    /// The photo's board as if seen from straight above.
    pub fn straightened(photo: &Photo) -> Outcome<Self> {
        Self::new(photo.grid.cut_from(&pixels_of(&photo.path)?, MARGIN))
    }

    fn new(raster: Raster) -> Outcome<Self> {
        let (ending, bytes) = art::picture_file(raster).map_err(|error| error.0)?;
        Ok(Self { name: format!("{:016x}.{ending}", fingerprint(&bytes)), bytes })
    }
}

impl Store {
    pub fn keep_photo(&self, file: &PictureFile) -> Outcome<Photo> {
        Ok(Photo { path: self.keep_picture(file)?, grid: Quad::inset(LIKELY_BORDER) })
    }

    pub fn keep_straightened(&self, file: &PictureFile) -> Outcome<Picture> {
        Ok(Picture { path: self.keep_picture(file)?, margin: MARGIN })
    }

    fn keep_picture(&self, PictureFile { name, bytes }: &PictureFile) -> Outcome<PathBuf> {
        let folder = self.lock_to_write()?;
        folder.spare(name.as_ref(), TIME_TO_UNDO);
        folder.add_file(&self.boards_dir().join(PICTURES), name.as_ref(), bytes)
    }
}

fn pixels_of(path: &Path) -> Outcome<Raster> {
    picture::decode(path, PRINTED_SIDE)
        .map_err(|cause| phrase!("picture-not-opened", file = path, reason = cause))
}
