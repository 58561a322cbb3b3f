//! A picture of a board, shown in place of the drawn one.

use std::io::Cursor;
use std::ops::Range;
use std::path::PathBuf;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use serde::{Deserialize, Serialize};

use super::encoding;
use crate::platform::{Entry, storage};
use crate::text::{Phrase, file_fault, phrase};

const MAX_MEGAPIXELS: u64 = 50;
/// More than any picture within that limit needs, and a file is read whole.
const MAX_FILE_MEGABYTES: u64 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Picture {
    #[serde(serialize_with = "encoding::lossy_path")]
    pub path: PathBuf,
    /// The border outside the cells on each side, as a share of the picture's width or height.
    pub margin: f32,
}

/// A decoded picture: sRGB with straight alpha, top row first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Decodes a picture the right way up and no larger than `max_side`, or says why it cannot be used.
pub(crate) fn load_picture(picture: &Picture, max_side: u32) -> Result<Pixels, Phrase> {
    let mut decoder = picture.open().map_err(|cause| picture.complaint(cause))?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)
        .map_err(|_| picture.complaint(phrase!("picture-damaged")))?;
    if image.width().max(image.height()) > max_side {
        image = image.thumbnail(max_side.max(1), max_side.max(1));
    }
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    Ok(Pixels { width, height, rgba: image.into_rgba8().into_raw() })
}

impl Picture {
    pub const MARGINS: Range<f32> = 0.0..0.5;

    /// Looks for what can be seen to be wrong without decoding.
    pub fn check(&self) -> Result<(), Phrase> {
        self.open().map(drop).map_err(|cause| self.complaint(cause))
    }

    fn open(&self) -> Result<impl ImageDecoder + use<>, Phrase> {
        let entry = storage::entry(&self.path).map_err(|error| file_fault(&error))?;
        let Entry::File { bytes } = entry else { return Err(phrase!("picture-not-a-file")) };
        if bytes > MAX_FILE_MEGABYTES * 1_000_000 {
            return Err(phrase!("picture-too-many-bytes", megabytes = MAX_FILE_MEGABYTES));
        }
        let bytes = storage::read(&self.path).map_err(|error| file_fault(&error))?;
        if is_unfinished_jpeg(&bytes) {
            return Err(phrase!("picture-damaged"));
        }
        // The contents decide the format: a scan's name often says otherwise.
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let reader = reader.map_err(|error| file_fault(&error))?;
        let too_large = || phrase!("picture-too-many-pixels", megapixels = MAX_MEGAPIXELS);
        let decoder = reader.into_decoder().map_err(|error| match error {
            ImageError::Unsupported(_) => phrase!("picture-unknown-format"),
            ImageError::Limits(_) => too_large(),
            _ => phrase!("picture-damaged"),
        })?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
            return Err(too_large());
        }
        Ok(decoder)
    }

    fn complaint(&self, cause: Phrase) -> Phrase {
        phrase!("notice-bad-picture", file = self.path.as_path(), reason = cause)
    }
}

/// Whether a JPEG stops before its end marker. Its decoder would fill the rest in with grey.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START: [u8; 2] = [0xff, 0xd8];
    const PIXELS: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let Some(mut rest) = bytes.strip_prefix(&START) else { return false };
    // The segments before the pixels can hold a thumbnail, with an end marker of its own.
    while let &[0xff, marker, high, low, ..] = rest
        && !matches!(marker, PIXELS | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}
