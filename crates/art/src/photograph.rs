//! Somebody's own picture of a board, as a drawing that carries its pixels with it.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ImageResult, RgbImage};

use super::drawing::{Drawing, Raster};
use super::export::{ExportError, failed};
use super::geometry::rect;

/// In the drawing's units, whatever the number of pixels.
const LONGER_SIDE: f32 = 1_000.0;
/// The largest PNG before JPEG is used instead. Line art fits in this, and a photograph does not.
const MOST_PNG_BYTES: usize = 2_000_000;
/// In base 64 this stays under the 10 MB that libxml2, and so many viewers, allow an attribute.
const MOST_JPEG_BYTES: usize = 7_000_000;
const JPEG_QUALITIES: [u8; 3] = [90, 70, 40];

/// The whole picture, on white where it is clear.
pub fn photograph(raster: Raster) -> Result<Drawing, ExportError> {
    let (width, height) = (raster.width as f32, raster.height as f32);
    let scale = LONGER_SIDE / width.max(height);
    let bounds = rect(0.0, 0.0, width * scale, height * scale);
    let (format, file) = picture_file(raster)?;
    let image = format!(
        "<image {bounds} preserveAspectRatio='none' xmlns:xlink='http://www.w3.org/1999/xlink' \
         xlink:href='data:image/{format};base64,{}'/>",
        BASE64_STANDARD.encode(file)
    );
    Ok(Drawing::new(bounds, image))
}

/// The name of a format, and the picture as a file of it.
pub fn picture_file(raster: Raster) -> Result<(&'static str, Vec<u8>), ExportError> {
    packed(&on_white(raster)).map_err(failed)
}

fn on_white(raster: Raster) -> RgbImage {
    let mut image = RgbImage::new(raster.width, raster.height);
    for (pixel, &[red, green, blue, alpha]) in image.pixels_mut().zip(raster.rgba.as_chunks().0) {
        let ink = |value: u8| (u16::from(u8::MAX - value) * u16::from(alpha) / 255) as u8;
        pixel.0 = [u8::MAX - ink(red), u8::MAX - ink(green), u8::MAX - ink(blue)];
    }
    image
}

fn packed(image: &RgbImage) -> ImageResult<(&'static str, Vec<u8>)> {
    let mut file = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut file))?;
    if file.len() <= MOST_PNG_BYTES {
        return Ok(("png", file));
    }
    for quality in JPEG_QUALITIES {
        file.clear();
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality))?;
        if file.len() <= MOST_JPEG_BYTES {
            break;
        }
    }
    Ok(("jpeg", file))
}
