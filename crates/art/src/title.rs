//! A printed board's title, on as few lines as keep it large enough to read.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::drawing::{Drawing, put};
use super::fonts::Fonts;
use super::geometry::{Rect, point, rect};
use super::typeset::{EM, typeset};

/// Font sizes and the gap above the board, as shares of the board's longer side.
const FULL_SIZE: f32 = 0.07;
const WRAP_BELOW: f32 = 0.035;
const GAP: f32 = 0.01;
const MOST_LINES: usize = 4;

/// `text` centred above `board`, and no wider. It takes the fill of whatever it is put in.
pub(crate) fn title(text: &str, fonts: &Fonts, board: Rect) -> Drawing {
    let side = board.width.max(board.height);
    let size_for = |width: f32| (board.width / width * EM).min(FULL_SIZE * side);
    let lines = fewest_lines(text, fonts, MOST_LINES, |width| size_for(width) >= WRAP_BELOW * side);
    let scale = size_for(widest(&lines)) / EM;
    let (mut svg, mut top) = (String::new(), board.y - GAP * side);
    for line in lines.iter().rev() {
        let corner = point(board.centre().x, top) - line.bounds.at(0.5, 1.0) * scale;
        put!(&mut svg, "<g transform='translate({corner}) scale({scale})'>{}</g>", line.elements);
        top -= line.bounds.height * scale;
    }
    Drawing::new(rect(board.x, top, board.width, board.y - top), svg)
}

/// `text` on the fewest lines whose width `fits`, or else on `most`.
pub(crate) fn fewest_lines(
    text: &str,
    fonts: &Fonts,
    most: usize,
    fits: impl Fn(f32) -> bool,
) -> Vec<Drawing> {
    let mut lines = Vec::new();
    for count in 1..=most {
        lines = wrapped(text, count).into_iter().map(|line| typeset(text, line, fonts)).collect();
        if fits(widest(&lines)) {
            break;
        }
    }
    lines
}

/// The width of the widest line.
pub(crate) fn widest(lines: &[Drawing]) -> f32 {
    lines.iter().map(|line| line.bounds.width).fold(0.0, f32::max)
}

/// Up to `count` lines of about one length.
pub(crate) fn wrapped(text: &str, count: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for lines_left in (1..=count).rev() {
        let rest = &text[start..];
        let length = if lines_left == 1 { rest.len() } else { first_line(rest, lines_left) };
        lines.push(start..start + rest[..length].trim_end().len());
        start += length;
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// The bytes in the first of `count` lines. It ends at a space if one is near, and otherwise
/// before a letter, since Chinese and Thai have no spaces.
fn first_line(text: &str, count: usize) -> usize {
    let wanted = text.graphemes(true).map(str::width).sum::<usize>().div_ceil(count);
    let breaks = text.grapheme_indices(true).scan(0, |width, (start, letter)| {
        Some((start, letter, std::mem::replace(width, *width + letter.width())))
    });
    let cost = |&(start, letter, width_before): &(usize, &str, usize)| {
        let before = &text[..start];
        let awkwardness = if before.ends_with(' ') {
            0
        } else if letter.starts_with(char::is_alphanumeric) && !before.ends_with(leads_a_syllable) {
            wanted / 2
        } else {
            wanted / 2 + 4
        };
        width_before.abs_diff(wanted) + awkwardness
    };
    breaks.skip(1).min_by_key(cost).map_or(text.len(), |(start, ..)| start)
}

/// The Thai and Lao vowels that are written before their consonant.
fn leads_a_syllable(c: char) -> bool {
    matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ')
}
