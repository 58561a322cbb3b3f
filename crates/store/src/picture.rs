//! A picture of a board, shown in place of the drawn one.

use std::io::{BufRead, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};

use art::Raster;
use platform::{Entry, storage};
use serde::{Deserialize, Serialize};
use text::{Phrase, file_fault, phrase};

use super::{encoding, pixels};

/// More than any picture that we decode needs, and a JPEG is read whole.
const MAX_FILE_MEGABYTES: u64 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    #[serde(serialize_with = "encoding::lossy_path")]
    pub path: PathBuf,
    /// The border outside the cells on each side, as a share of the picture's width or height.
    pub margin: f32,
}

/// Decodes a picture the right way up and no larger than `max_side`, or says why it cannot be used.
///
/// A small side costs little time and memory, so this is also how to make a thumbnail.
pub fn load_picture(picture: &Picture, max_side: u32) -> Result<Raster, Phrase> {
    decode(&picture.path, max_side).map_err(|cause| picture.complaint(cause))
}

impl Picture {
    pub const MARGINS: Range<f32> = 0.0..0.5;

    /// Checks the file's header for faults, and reads no further.
    pub fn check(&self) -> Result<(), Phrase> {
        check_header(&self.path).map_err(|cause| self.complaint(cause))
    }

    fn complaint(&self, cause: Phrase) -> Phrase {
        phrase!("notice-bad-picture", file = self.path.as_path(), reason = cause)
    }
}

/// As [`Picture::check`], but the error is only the cause.
pub(crate) fn check_header(path: &Path) -> Result<(), Phrase> {
    pixels::check_header(open(path)?)
}

/// As [`load_picture`], but the error is only the cause.
pub(crate) fn decode(path: &Path, max_side: u32) -> Result<Raster, Phrase> {
    pixels::decode(open(path)?, max_side)
}

fn open(path: &Path) -> Result<impl BufRead + Seek, Phrase> {
    let entry = storage::entry(path).map_err(|error| file_fault(&error))?;
    let Entry::File { bytes } = entry else { return Err(phrase!("picture-not-a-file")) };
    if bytes > MAX_FILE_MEGABYTES * 1_000_000 {
        return Err(phrase!("picture-too-many-bytes", megabytes = MAX_FILE_MEGABYTES));
    }
    storage::open(path).map_err(|error| file_fault(&error))
}
