//! A PNG or JPEG file as upright pixels, at no more cost than the size wanted calls for.

mod jpeg;
mod png;
mod shrinker;
mod size;

use std::io::{BufRead, Seek};

use art::Raster;
use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat};
use text::{Phrase, file_fault, phrase};

enum Format {
    Jpeg,
    Png,
}

pub(crate) fn check_header(mut file: impl BufRead + Seek) -> Result<(), Phrase> {
    match format_of(&mut file)? {
        Format::Jpeg => jpeg::read_header(file).map(drop),
        Format::Png => png::read_header(file).map(drop),
    }
}

pub(super) fn decode(mut file: impl BufRead + Seek, max_side: u32) -> Result<Raster, Phrase> {
    let (shrinker, exif) = match format_of(&mut file)? {
        Format::Jpeg => jpeg::decode(file, max_side)?,
        Format::Png => png::decode(file, max_side)?,
    };
    let mut image = DynamicImage::from(shrinker.finish().ok_or(phrase!("picture-damaged"))?);
    if let Some(orientation) = exif.and_then(|exif| Orientation::from_exif_chunk(&exif)) {
        image.apply_orientation(orientation);
    }
    let (width, height) = (image.width(), image.height());
    Ok(Raster { width, height, rgba: image.into_rgba8().into_raw() })
}

/// The contents decide the format: a scan's name often says otherwise.
fn format_of(file: &mut impl BufRead) -> Result<Format, Phrase> {
    match image::guess_format(file.fill_buf().map_err(|error| file_fault(&error))?) {
        Ok(ImageFormat::Jpeg) => Ok(Format::Jpeg),
        Ok(ImageFormat::Png) => Ok(Format::Png),
        _ => Err(phrase!("picture-unknown-format")),
    }
}
