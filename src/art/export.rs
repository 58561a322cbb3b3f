//! A board under its name, as a file to print and play on paper.

use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::drawing::Drawing;
use super::fonts::Fonts;
use super::geometry::{Rect, point};
use super::lettering::escaped;
use super::theme::Theme;
use super::title::title;
use crate::text::{Phrase, excerpt, phrase};

/// The longer side of a PNG, and the most that a photograph needs: about 300 dots an inch on A4.
pub(crate) const PRINTED_SIDE: u32 = 2_600;
/// The paper round the board and its title, as a share of the board's longer side.
const MARGIN: f32 = 0.02;
/// The sides of an A4 page, in points.
const A4: (f32, f32) = (595.276, 841.89);
/// What printers cannot reach, in points.
const PAGE_MARGIN: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Svg,
    Png,
    Pdf,
}

impl Format {
    pub(crate) const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The format that a file's name asks for, in any letter case.
    pub(crate) fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// Why a board could not be turned into a file.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ExportError(pub Phrase);

pub(super) fn failed(cause: impl ToString) -> ExportError {
    ExportError(phrase!("art-not-drawn", cause = cause.to_string()))
}

/// A board as a file.
#[derive(Debug)]
pub(crate) struct Export {
    pub bytes: Vec<u8>,
    /// What had to be left out of the title.
    pub warning: Option<Phrase>,
}

/// A file that shows `board` with `name` as its title. The same arguments give the same bytes.
pub(crate) fn export(
    name: &str,
    board: &Drawing,
    theme: &Theme,
    format: Format,
) -> Result<Export, ExportError> {
    let fonts = Fonts::for_text(name);
    let (shown, lacking) = fonts.sift(name);
    let poster = poster(name, &title(&shown, &fonts, board.bounds), board, theme);
    let bytes = match format {
        Format::Svg => poster.svg().into_bytes(),
        Format::Png => png(name, &poster)?,
        Format::Pdf => pdf(name, &poster)?,
    };
    let warning =
        (!lacking.is_empty()).then(|| phrase!("art-no-font", letters = excerpt(&lacking)));
    Ok(Export { bytes, warning })
}

/// The board on white paper, under its title.
fn poster(name: &str, title: &Drawing, board: &Drawing, theme: &Theme) -> Drawing {
    let margin = board.bounds.width.max(board.bounds.height) * MARGIN;
    let paper = Rect::around([title.bounds.at(0.0, 0.0), board.bounds.at(1.0, 1.0)]).grown(margin);
    let elements = format!(
        "<title>{}</title><rect {paper} fill='#fff'/><g fill='{}'>{}</g>{}",
        escaped(name),
        theme.logo.outline,
        title.elements,
        board.elements,
    );
    Drawing::new(paper, elements)
}

fn png(title: &str, poster: &Drawing) -> Result<Vec<u8>, ExportError> {
    let Rect { width, height, .. } = poster.bounds;
    let scale = PRINTED_SIDE as f32 / width.max(height);
    let raster = poster.rasterise((width * scale).round() as u32, (height * scale).round() as u32);
    let rgb: Vec<u8> = raster.rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    PngEncoder::new(&mut file)
        .write_image(&rgb, raster.width, raster.height, ExtendedColorType::Rgb8)
        .map_err(failed)?;
    // The encoder writes no text, so the title goes in by hand, after the signature and header.
    const AFTER_HEADER: usize = 33;
    file.splice(AFTER_HEADER..AFTER_HEADER, title_chunk(title));
    Ok(file)
}

fn title_chunk(title: &str) -> Vec<u8> {
    let chunk = [b"iTXtTitle\0\0\0\0\0", title.replace('\0', " ").as_bytes()].concat();
    let crc = !chunk.iter().fold(u32::MAX, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1)))
    });
    let length = chunk.len() as u32 - 4;
    [&length.to_be_bytes(), chunk.as_slice(), &crc.to_be_bytes()].concat()
}

/// One A4 page, turned whichever way shows the board larger.
fn pdf(title: &str, poster: &Drawing) -> Result<Vec<u8>, ExportError> {
    let Rect { width, height, .. } = poster.bounds;
    let paper = if width > height { point(A4.1, A4.0) } else { point(A4.0, A4.1) };
    let room = paper - point(PAGE_MARGIN, PAGE_MARGIN) * 2.0;
    let shown = point(width, height) * (room.x / width).min(room.y / height);
    let corner = (paper - shown) * 0.5;
    let size = |x, y| Size::from_wh(x, y).ok_or_else(|| failed(phrase!("art-no-area")));
    let (tree, shown) = (poster.tree().map_err(failed)?, size(shown.x, shown.y)?);

    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()));
    let mut page = document.start_page_with(PageSettings::new(size(paper.x, paper.y)?));
    let mut surface = page.surface();
    surface.push_transform(&Transform::from_translate(corner.x, corner.y));
    surface.draw_svg(&tree, shown, SvgSettings::default());
    surface.pop();
    surface.finish();
    page.finish();
    document.finish().map_err(|error| failed(format!("{error:?}")))
}
