//! Somebody's own picture of a board, with the board's words and special squares laid over it.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::imageops::overlay;
use image::{ImageResult, RgbImage, RgbaImage};

use super::drawing::{Drawing, Raster, put};
use super::export::{ExportError, failed};
use super::geometry::rect;
use super::{Layout, Theme, cell_label, specials};

/// In the drawing's units, whatever the number of pixels.
const LONGER_SIDE: f32 = 1_000.0;
/// The largest PNG before JPEG is used instead. Line art fits in this, and a photograph does not.
const MOST_PNG_BYTES: usize = 2_000_000;
/// In base 64 this stays under the 10 MB that libxml2, and so many viewers, allow an attribute.
const MOST_JPEG_BYTES: usize = 7_000_000;
const JPEG_QUALITIES: [u8; 3] = [90, 70, 40];

// The frame round a special square, in board units, and the opacity of the colour within it.
const FRAME_WIDTH: f32 = 3.5;
const FRAME_RADIUS: f32 = 12.0;
const WASH: f32 = 0.7;

/// The whole picture with its marks, as a drawing that carries its pixels with it. It is on white
/// where it is clear.
pub fn photograph(raster: Raster, layout: &Layout, theme: &Theme) -> Result<Drawing, ExportError> {
    let (width, height) = (raster.width as f32, raster.height as f32);
    let scale = LONGER_SIDE / width.max(height);
    let bounds = rect(0.0, 0.0, width * scale, height * scale);
    let (format, file) = picture_file(raster)?;
    let image = format!(
        "<image {bounds} preserveAspectRatio='none' xmlns:xlink='http://www.w3.org/1999/xlink' \
         xlink:href='data:image/{format};base64,{}'/><g transform='scale({})'>{}</g>",
        BASE64_STANDARD.encode(file),
        bounds.width / layout.size().x,
        marks(layout, theme).elements,
    );
    Ok(Drawing::new(bounds, image))
}

/// The picture with its marks, as pixels.
pub fn marked_photograph(mut picture: RgbaImage, layout: &Layout, theme: &Theme) -> Raster {
    let ((width, height), marks) = (picture.dimensions(), marks(layout, theme));
    if !marks.elements.is_empty()
        && let Some(marks) = RgbaImage::from_raw(width, height, marks.rasterise(width, height).rgba)
    {
        overlay(&mut picture, &marks, 0, 0);
    }
    Raster { width, height, rgba: picture.into_raw() }
}

/// What a picture cannot be relied on to show: special squares and words. Their squares get their
/// numbers too, since the picture's own may now be covered.
fn marks(layout: &Layout, theme: &Theme) -> Drawing {
    let (board, mut svg) = (layout.board(), String::new());
    let cells = 1..=board.cells();
    for (cell, special) in cells.clone().filter_map(|cell| Some((cell, board.special_on(cell)?))) {
        // A frame and a wash, which stand in for the tinted tile of a board that we draw.
        let [width, radius] = [FRAME_WIDTH, FRAME_RADIUS].map(|it| it * layout.narrowness());
        let (frame, colour) = (layout.cell_rect(cell).grown(-width), specials::colour(special));
        put!(
            &mut svg,
            "<rect {frame} rx='{radius}' fill='{}' fill-opacity='{WASH}' stroke='#fff' stroke-width='{}'/>\
             <rect {frame} rx='{radius}' fill='none' stroke='{colour}' stroke-width='{width}'/>",
            colour.lighter(0.7),
            2.0 * width,
        );
    }
    specials::draw(&mut svg, layout);
    for cell in cells.filter(|&cell| layout.is_marked(cell)) {
        svg += &cell_label(layout, theme, cell).elements;
    }
    Drawing::new(layout.bounds(), svg)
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
