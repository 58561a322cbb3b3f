//! Boards as files for people to print.

use std::io;
use std::path::{Path, PathBuf};

use art::{self, Drawing, Export, ExportError, Format, Layout, PRINTED_SIDE, Paper, Theme};
use platform::{paper_locale, storage};
use rules::{Board, Outfit, Rules};
use serde::{Deserialize, Serialize};
use text::{board_name, excerpt, phrase};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::folder::{holds, path_for, replace};
use super::picture::decode;
use super::{NamedBoard, Picture, Store};

/// The most letters (graphemes) in an exported file's name, without its ending.
const LONGEST_STEM: usize = 40;
/// A name may have 255 bytes, and needs some for a number, an ending and its temporary form.
const MOST_STEM_BYTES: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct ExportOptions {
    #[serde(with = "art::theme_by_id")]
    pub theme: &'static Theme,
    pub format: Format,
    pub paper: Paper,
    /// The rules, if counters, dice and a rules page are to be added. Only a PDF can hold those.
    pub kit: Option<Rules>,
    /// What the kit's counters wear.
    pub outfits: Vec<Outfit>,
}

/// The usual size of paper in the system's locale.
pub fn usual_paper() -> Paper {
    paper_locale().map_or(Paper::A4, |locale| Paper::usual_in(&locale))
}

impl NamedBoard {
    /// The board under its name: its own picture if it has one, and otherwise our drawing.
    pub fn export(&self, options: ExportOptions) -> Result<Export, ExportError> {
        let ExportOptions { theme, format, paper, kit, outfits } = options;
        let (board, layout) = match &self.picture {
            Some(picture) => photograph(picture, &self.board, theme)?,
            None => {
                let layout = Layout::new(&self.board);
                (art::board(&layout, theme), layout)
            }
        };
        let mut lacking = layout.lacking_letters().to_owned();
        let name = board_name(&self.name).to_string();
        let more_pages = kit.map(|rules| art::kit(&name, &self.board, &rules, paper, &outfits));
        let (bytes, title_lacks) =
            art::export(&name, &board, theme, format, paper, &more_pages.unwrap_or_default())?;
        lacking.push_str(&title_lacks);
        let warning =
            (!lacking.is_empty()).then(|| phrase!("art-no-font", letters = excerpt(&lacking)));
        Ok(Export { bytes, warning })
    }
}

fn photograph(
    picture: &Picture,
    board: &Board,
    theme: &Theme,
) -> Result<(Drawing, Layout), ExportError> {
    let photo = decode(&picture.path, PRINTED_SIDE).map_err(|cause| {
        ExportError(phrase!("picture-not-printed", file = picture.path.as_path(), reason = cause))
    })?;
    let layout =
        Layout::over_picture(board, photo.width as f32 / photo.height as f32, picture.margin);
    Ok((art::photograph(photo, &layout, theme)?, layout))
}

impl Store {
    /// Writes a board to print, under a name made from its title that no other file has. If it has
    /// been written before, returns that file.
    pub fn write_export(&self, title: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        self.write_document(&file_words(title), extension, bytes)
    }

    /// The same for any file that is for people, under a `stem` that is safe in a file's name.
    pub fn write_document(&self, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let dir = self.export_dir();
        // A numbered copy counts even when one with a lower number has been deleted.
        let mut files = storage::list(dir).unwrap_or_default();
        files.retain(|path| is_numbered(path, stem, extension));
        if let Some(same) = files.into_iter().filter(|path| holds(path, bytes)).min() {
            return Ok(same);
        }
        let path = path_for(dir, format!("{stem}.{extension}").as_ref(), bytes);
        if !storage::exists(&path) {
            replace(&path, bytes)?;
        }
        Ok(path)
    }
}

/// The title's words, in any script, with nothing that a file system gives a meaning to.
pub(crate) fn file_words(title: &str) -> String {
    let words = (title.split(|c: char| !c.is_alphanumeric() && !joins_a_letter(c)))
        .map(|word| word.trim_start_matches(joins_a_letter))
        .filter(|word| !word.is_empty());
    // The prefix also keeps clear of the names that Windows reserves, such as NUL.
    let whole = ["board"].into_iter().chain(words).collect::<Vec<_>>().join("-");
    let ends = whole.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let end = ends.take(LONGEST_STEM).filter(|&end| end <= MOST_STEM_BYTES).last();
    whole[..end.unwrap_or_default()].trim_end_matches('-').to_owned()
}

/// Whether it is an accent, a vowel sign, or one of the two joiners of Persian and Sinhala.
fn joins_a_letter(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark || matches!(c, '\u{200c}' | '\u{200d}')
}

/// Whether the file is `stem-2.extension`, or has another number.
fn is_numbered(path: &Path, stem: &str, extension: &str) -> bool {
    let number = || path.file_stem()?.to_str()?.strip_prefix(stem)?.strip_prefix('-');
    path.extension().is_some_and(|found| found == extension)
        && number().is_some_and(|number| number.parse::<u32>().is_ok())
}
