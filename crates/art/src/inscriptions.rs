//! The words on squares, each on a plate at the foot of its square.

use rules::Cell;
use serde::{Deserialize, Serialize};

use super::drawing::put;
use super::fonts::Fonts;
use super::geometry::{Point, Rect, point};
use super::labels::has_head;
use super::title::{widest, wrapped};
use super::typeset::{EM, typeset};
use super::{Drawing, Grid, Theme};

const FULL_SIZE: f32 = 23.0;
/// Another line must make the letters this much larger to be worth it.
const GAIN_A_LINE: f32 = 1.25;
/// Words that would be smaller than this are broken anywhere.
const SMALLEST_WHOLE: f32 = 9.0;
const MOST_LINES: usize = 5;
const LINE: f32 = 1.08;
/// From the top of a line to its baseline, as a share of the size.
const BASELINE: f32 = 0.84;
const PADDING: Point = point(4.0, 1.5);
/// The plate's greatest size, as shares of its square's.
const ROOM: Point = point(0.96, 0.52);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Inscription {
    pub cell: Cell,
    pub plate: Rect,
    /// The words as SVG. They take the fill of whatever they are put in.
    letters: String,
}

/// The inscription of each square that has words, and the letters that no font has.
pub(crate) fn inscribe(grid: &Grid) -> (Vec<Inscription>, String) {
    let words = grid.board().words();
    if words.is_empty() {
        return Default::default();
    }
    let all = Vec::from_iter(words.values().map(String::as_str)).join(" ");
    let fonts = Fonts::for_text(&all);
    let set = |(&cell, words): (&Cell, &String)| {
        Inscription::new(grid, cell, &fonts.sift(words).0, &fonts)
    };
    (words.iter().filter_map(set).collect(), fonts.sift(&all).1)
}

impl Inscription {
    fn new(grid: &Grid, cell: Cell, words: &str, fonts: &Fonts) -> Option<Self> {
        let (square, padding) = (grid.cell_rect(cell), PADDING * grid.narrowness());
        let room = point(square.width * ROOM.x, square.height * ROOM.y) - padding * 2.0;
        let (lines, size) = largest_setting(words, fonts, room)?;
        let scale = size / EM;
        let width = widest(&lines) * scale;
        // Lower under a snake's head, to leave its smile.
        let foot =
            square.at(0.5, if has_head(grid, cell) { 1.06 } else { 0.95 }) - point(0.0, padding.y);
        let top = foot.y - LINE * size * lines.len() as f32;
        let mut letters = String::new();
        for (index, line) in lines.iter().enumerate() {
            let left = foot.x - line.bounds.centre().x * scale;
            let origin = point(left, top + size * (BASELINE + LINE * index as f32));
            put!(
                &mut letters,
                "<g transform='translate({origin}) scale({scale})'>{}</g>",
                line.elements
            );
        }
        let corners =
            [point(foot.x - width / 2.0, top) - padding, foot + point(width / 2.0, 0.0) + padding];
        // Each emoji's gradients need names of their own.
        let letters = letters.replace("#emoji", &format!("#emoji{cell}-"));
        let letters = letters.replace("id=\"emoji", &format!("id=\"emoji{cell}-"));
        Some(Self { cell, plate: Rect::around(corners), letters })
    }

    pub fn draw(&self, svg: &mut String, theme: &Theme) {
        let (Self { plate, letters, .. }, ink, tile) = (self, theme.board.number, theme.board.tile);
        let rim = ink.mix(tile, 0.55);
        put!(svg, "<rect {plate} rx='8' fill='{tile}' stroke='{rim}' stroke-width='1.4'/>");
        put!(svg, "<g fill='{ink}'>{letters}</g>");
    }
}

/// The wrapping that shows the words largest, and its font size. `None` if there are no words.
fn largest_setting(words: &str, fonts: &Fonts, room: Point) -> Option<(Vec<Drawing>, f32)> {
    let mut best: Option<(Vec<Drawing>, f32)> = None;
    for count in (1..=MOST_LINES).filter(|_| !words.is_empty()) {
        let ranges = wrapped(words, count);
        let is_whole = ranges.iter().skip(1).all(|line| words[..line.start].ends_with(' '));
        let lines: Vec<Drawing> = ranges.into_iter().map(|it| typeset(words, it, fonts)).collect();
        let size =
            (room.x / widest(&lines) * EM).min(room.y / LINE / lines.len() as f32).min(FULL_SIZE);
        let is_better =
            |before: f32| size > before * GAIN_A_LINE && (is_whole || before < SMALLEST_WHOLE);
        if best.as_ref().is_none_or(|&(_, before)| is_better(before)) {
            best = Some((lines, size));
        }
    }
    best
}
