//! A board under its name, as a file to print and play on paper.

use std::path::Path;

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use serde::{Deserialize, Serialize};
use text::{Phrase, phrase};

use super::drawing::Drawing;
use super::fonts::Fonts;
use super::geometry::Rect;
use super::lettering::escaped;
use super::paper::Paper;
use super::theme::Theme;
use super::title::title;

/// The longer side of a PNG, and the most that a photograph needs: about 300 dots an inch on A4.
pub const PRINTED_SIDE: u32 = 2_600;
/// The paper round the board and its title, as a share of the board's longer side.
const MARGIN: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The format that a file's name asks for, in any letter case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// Why a board could not be turned into a file.
#[derive(Debug, Serialize, Deserialize)]
pub struct ExportError(pub Phrase);

pub(crate) fn failed(cause: impl ToString) -> ExportError {
    ExportError(phrase!("art-not-drawn", cause = cause.to_string()))
}

/// A board as a file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Export {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// What had to be left out.
    pub warning: Option<Phrase>,
}

/// A file that shows `board` with `name` as its title, and the letters that no font has. A PDF goes
/// on with `more_pages`. The same arguments give the same bytes.
pub fn export(
    name: &str,
    board: &Drawing,
    theme: &Theme,
    format: Format,
    paper: Paper,
    more_pages: &[Drawing],
) -> Result<(Vec<u8>, String), ExportError> {
    let fonts = Fonts::for_text(name);
    let (shown, lacking) = fonts.sift(name);
    let poster = poster(name, &title(&shown, &fonts, board.bounds), board, theme);
    let bytes = match format {
        Format::Svg => poster.svg().into_bytes(),
        Format::Png => png(name, &poster)?,
        Format::Pdf => {
            let first = (&poster, paper.filled_by(poster.bounds));
            let others = more_pages.iter().map(|page| (page, (page.bounds, page.bounds)));
            pdf(name, [first].into_iter().chain(others))?
        }
    };
    Ok((bytes, lacking))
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
    let mut encoder = png::Encoder::new(&mut file, raster.width, raster.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.add_itxt_chunk("Title".into(), title.replace('\0', " ")).map_err(failed)?;
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb)).map_err(failed)?;
    Ok(file)
}

/// A PDF with a page for each drawing. Each comes with its sheet, and its place on that sheet.
fn pdf<'a>(
    title: &str,
    pages: impl Iterator<Item = (&'a Drawing, (Rect, Rect))>,
) -> Result<Vec<u8>, ExportError> {
    let size =
        |it: Rect| Size::from_wh(it.width, it.height).ok_or_else(|| failed(phrase!("art-no-area")));
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()));
    for (drawing, (sheet, place)) in pages {
        let (tree, shown) = (drawing.tree().map_err(failed)?, size(place)?);
        let mut page = document.start_page_with(PageSettings::new(size(sheet)?));
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_translate(place.x, place.y));
        surface.draw_svg(&tree, shown, SvgSettings::default());
        surface.pop();
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| failed(format!("{error:?}")))
}
