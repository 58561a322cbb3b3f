//! Counters that stand up, and dice to fold.

use rules::{Board, Counter, Die, Outfit, Rules};
use text::phrase;

use super::page::{INK, Page};
use crate::drawing::put;
use crate::geometry::{Point, Polyline, Rect, point, rect};
use crate::paper::MILLIMETRE;
use crate::props::pip_places;
use crate::{CELL, Drawing, Grid, Mood, Paper};

/// The room below a row of counters.
const GAP: f32 = 20.0;
/// A counter's least and greatest width, but for first steps. It should fit its square, but small hands must fold it.
const COUNTER_WIDTHS: [f32; 2] = [14.0 * MILLIMETRE, 25.0 * MILLIMETRE];
/// As shares of a counter's width: the height of each side, and of each flap of its base.
const SIDE: f32 = 1.2;
const FLAP: f32 = 0.6;
/// A die's greatest side: below the counters, and on a page of its own.
const LARGEST_DICE: [f32; 2] = [32.0 * MILLIMETRE, 45.0 * MILLIMETRE];
/// The width of a glue tab, as a share of a die's side.
const TAB: f32 = 0.24;

/// Each face's column and row in a cross, and its pips. Opposite faces make seven.
/// The small die counts 1, 2, 3 again in place of 4, 5, 6.
const FACES: [(f32, f32, usize); 6] =
    [(1.0, 0.0, 2), (0.0, 1.0, 3), (1.0, 1.0, 1), (2.0, 1.0, 4), (1.0, 2.0, 5), (1.0, 3.0, 6)];
/// The cross's outline, clockwise. One edge of each pair that meet has a tab, from that corner on.
#[rustfmt::skip]
const OUTLINE: [(f32, f32, bool); 14] = [
    (1.0, 0.0, true), (2.0, 0.0, true), (2.0, 1.0, false), (3.0, 1.0, false), (3.0, 2.0, false),
    (2.0, 2.0, true), (2.0, 3.0, true), (2.0, 4.0, false), (1.0, 4.0, true), (1.0, 3.0, true),
    (1.0, 2.0, false), (0.0, 2.0, false), (0.0, 1.0, false), (1.0, 1.0, true),
];

/// One page, or two if the counters are too large to share theirs with the dice.
pub(super) fn pages(
    board: &Board,
    rules: &Rules,
    paper: Paper,
    outfits: &[Outfit],
) -> Vec<Drawing> {
    let (mut pages, mut page) = (Vec::new(), Page::new(paper));
    page.heading(phrase!("kit-counters"), phrase!("kit-counters-how"));
    let width = counter_width(board, paper);
    let is_large = width > COUNTER_WIDTHS[1];
    if is_large {
        let tallest = (page.room.height - GAP) / 2.0;
        for row in Counter::ALL.chunks(Counter::ALL.len().div_ceil(2)) {
            counters(&mut page, row, width.min(tallest / (2.0 * (SIDE + FLAP))), outfits);
        }
        pages.push(std::mem::replace(&mut page, Page::new(paper)).finish());
    } else {
        counters(&mut page, &Counter::ALL, width, outfits);
    }
    dice(&mut page, rules, LARGEST_DICE[usize::from(is_large)]);
    pages.push(page.finish());
    pages
}

fn counter_width(board: &Board, paper: Paper) -> f32 {
    if board.is_for_first_steps() {
        let picture = Grid::framed(board).bounds();
        let (_, printed) = paper.filled_by(picture);
        return 0.8 * CELL * printed.width / picture.width;
    }
    let square = paper.upright().width / f32::from(board.columns().max(board.rows()) + 1);
    (0.85 * square).clamp(COUNTER_WIDTHS[0], COUNTER_WIDTHS[1])
}

fn dice(page: &mut Page, rules: &Rules, largest: f32) {
    let count = 1 + u8::from(rules.pick);
    page.heading(phrase!("kit-dice", count = count), phrase!("kit-dice-how"));
    let room = page.room;
    let widest = room.width / f32::from(count) / 3.2;
    let side = widest.min(room.height / (4.0 + TAB)).min(largest);
    for index in 0..count {
        let top = room.at((f32::from(index) + 0.5) / f32::from(count), 0.0);
        die(&mut page.svg, rules.die, top + point(-1.5, TAB) * side, side);
    }
}

/// Draws a row of counters. Each is a strip that folds at the top, with a character on both sides.
fn counters(page: &mut Page, row: &[Counter], width: f32, outfits: &[Outfit]) {
    let half = (SIDE + FLAP) * width;
    for (index, &counter) in row.iter().enumerate() {
        let ridge = page.room.at((index as f32 + 0.5) / row.len() as f32, 0.0) + point(0.0, half);
        let outfit = outfits.iter().copied().find(|it| it.counter == counter);
        let character = crate::counter(outfit.unwrap_or(counter.into()), Mood::Calm);
        for (way, degrees) in [(1.0, 0.0), (-1.0, 180.0)] {
            page.place(&character, ridge + point(0.0, way * 0.66 * width), width, degrees);
        }
        for down in [-SIDE, 0.0, SIDE] {
            fold(&mut page.svg, &[-0.5, 0.5].map(|across| ridge + point(across, down) * width));
        }
        cut(
            &mut page.svg,
            &rect(ridge.x - width / 2.0, ridge.y - half, width, 2.0 * half).corners(),
        );
    }
    page.skip(2.0 * half + GAP);
}

fn die(svg: &mut String, kind: Die, corner: Point, side: f32) {
    let at = |column: f32, row: f32| corner + point(column, row) * side;
    for (column, row, pips) in FACES {
        let face = Rect::around([at(column, row), at(column + 1.0, row + 1.0)]);
        for place in pip_places(kind.faces()[(pips - 1) % kind.faces().len()]) {
            let centre = face.centre() + place * (1.1 * side / 100.0);
            put!(
                svg,
                "<circle transform='translate({centre})' r='{:.1}' fill='{INK}'/>",
                0.085 * side
            );
        }
    }
    for row in [1.0, 2.0, 3.0] {
        fold(svg, &[at(1.0, row), at(2.0, row)]);
    }
    for column in [1.0, 2.0] {
        fold(svg, &[at(column, 1.0), at(column, 2.0)]);
    }
    let mut outline = Vec::new();
    for (index, &(column, row, has_tab)) in OUTLINE.iter().enumerate() {
        let (next_column, next_row, _) = OUTLINE[(index + 1) % OUTLINE.len()];
        let (from, to) = (at(column, row), at(next_column, next_row));
        outline.push(from);
        if has_tab {
            outline.extend(
                [TAB, 1.0 - TAB].map(|it| from.towards(to, it) + (to - from).turned() * TAB),
            );
            fold(svg, &[from, to]);
        }
    }
    cut(svg, &outline);
}

fn cut(svg: &mut String, outline: &[Point]) {
    put!(svg, "<path d='{}Z' fill='none' stroke='{INK}' stroke-width='1'/>", Polyline(outline));
}

fn fold(svg: &mut String, line: &[Point]) {
    put!(
        svg,
        "<path d='{}' stroke='#777' stroke-width='0.7' stroke-dasharray='3 3'/>",
        Polyline(line)
    );
}
