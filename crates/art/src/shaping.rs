//! A line in any scripts as glyphs, from left to right.
//!
//! SVG's own text will not do: usvg overlaps the glyphs of an Indic syllable, and borrows a letter
//! from another font only if both fonts give the line as many glyphs.

use std::ops::Range;

use rustybuzz::ttf_parser::{GlyphId, Tag};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Font, Fonts};
use super::geometry::{Point, point};

/// A stretch of the text in one font, one script and one direction.
pub(crate) struct Run {
    pub range: Range<usize>,
    pub font: Font,
    script: Script,
    is_right_to_left: bool,
}

/// The shaped glyphs of one run. Lengths are shares of the font size.
#[derive(Default)]
pub(crate) struct Glyphs {
    /// Each with its origin, from the start of the run's baseline.
    pub placed: Vec<(GlyphId, Point)>,
    pub advance: f32,
}

/// The runs of one line of `text`, the leftmost first. The whole text decides the direction.
pub(crate) fn runs(text: &str, line: Range<usize>, fonts: &Fonts) -> Vec<Run> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(line);
    let in_order = stretches.into_iter().flat_map(|stretch| {
        let is_right_to_left = levels[stretch.start].is_rtl();
        let mut runs = runs_of_stretch(text, stretch, is_right_to_left, fonts);
        if is_right_to_left {
            runs.reverse();
        }
        runs
    });
    in_order.collect()
}

fn runs_of_stretch(
    text: &str,
    stretch: Range<usize>,
    is_right_to_left: bool,
    fonts: &Fonts,
) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    // Spaces, digits and punctuation go with the words before them, or else with those after.
    let mut script = script_of(&text[stretch.clone()]).unwrap_or(Script::Common);
    for (offset, letter) in text[stretch.clone()].grapheme_indices(true) {
        script = script_of(letter).unwrap_or(script);
        let Some(font) = fonts.font_for(letter, script) else { continue };
        let start = stretch.start + offset;
        let range = start..start + letter.len();
        match runs.last_mut() {
            // Each emoji is a run, since it is drawn as a picture of its own.
            Some(run)
                if (run.font, run.script, run.range.end) == (font, script, start)
                    && !font.is_colour =>
            {
                run.range.end = range.end;
            }
            _ => runs.push(Run { range, font, script, is_right_to_left }),
        }
    }
    runs
}

fn script_of(text: &str) -> Option<Script> {
    let mut scripts = text.chars().map(|c| c.script());
    scripts.find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
}

impl Run {
    pub fn shape(&self, text: &str, face: &rustybuzz::Face) -> Glyphs {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[self.range.clone()]);
        // Arabic letters join even to one that is in another font.
        buffer.set_pre_context(&text[..self.range.start]);
        buffer.set_post_context(&text[self.range.end..]);
        buffer.set_direction(if self.is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        if let Some(script) =
            rustybuzz::Script::from_iso15924_tag(Tag(self.script.as_iso15924_tag()))
        {
            buffer.set_script(script);
        }
        let shaped = rustybuzz::shape(face, &[], buffer);
        let in_ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let mut glyphs = Glyphs::default();
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let origin = point(glyphs.advance + in_ems(place.x_offset), -in_ems(place.y_offset));
            glyphs.placed.push((GlyphId(glyph.glyph_id as u16), origin));
            glyphs.advance += in_ems(place.x_advance);
        }
        glyphs
    }
}
