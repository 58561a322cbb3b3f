//! A team's day, as tracks of circles to tick off.

use rules::{Board, DayLength, MAX_SEATS, Rules};
use text::phrase;

use super::page::{INK, Page, inked};
use crate::drawing::put;
use crate::geometry::{Point, point};
use crate::lettering::{CAP_HEIGHT, number_path, number_width};
use crate::{Drawing, Icon, Paper, Rgb};

const TEXT: f32 = 14.0;
/// The height that a track takes besides its circles, in lines of text.
const LINES_A_TRACK: f32 = 3.0;
const FEWEST_ACROSS: u32 = 8;
/// Circles that are closer than this are too small to hold a number.
const LEAST_NUMBERED: f32 = 18.0;
/// The circles shade through these, from morning to dusk.
const SKY: [Rgb; 3] = [Rgb([0xff, 0xf6, 0xc4]), Rgb([0xff, 0xdc, 0xbc]), Rgb([0xd6, 0xd0, 0xf6])];

/// A track for each number of players. `None` for a race.
pub(super) fn page(board: &Board, rules: &Rules, paper: Paper) -> Option<Drawing> {
    let day = |players| Some((players, DayLength::of(board, rules, players)?.rolls));
    let days: Vec<(usize, u32)> = (2..=MAX_SEATS).map(day).collect::<Option<_>>()?;
    let mut page = Page::new(paper);
    page.heading(phrase!("kit-day"), phrase!("kit-day-how"));
    let (text, width) = (TEXT * page.scale(), page.room.width);
    let height = page.room.height - LINES_A_TRACK * text * days.len() as f32;
    let fits = |&across: &u32| {
        let rows: u32 = days.iter().map(|&(_, rolls)| rows_of(rolls, across)).sum();
        rows as f32 * width / across as f32 <= height
    };
    let across = (FEWEST_ACROSS..).find(fits)?;
    for (players, rolls) in days {
        page.write(&phrase!("kit-day-length", players = players, rolls = rolls), text, 0.0);
        page.skip(0.3 * text);
        track(&mut page, rolls, across);
        page.skip(1.3 * text);
    }
    Some(page.finish())
}

/// How many rows a track takes, with its sun and its moon.
fn rows_of(rolls: u32, across: u32) -> u32 {
    (rolls + 2).div_ceil(across)
}

fn track(page: &mut Page, rolls: u32, across: u32) {
    let pitch = page.room.width / across as f32;
    let centre = |page: &Page, place: u32| {
        let (column, row) = ((place % across) as f32, (place / across) as f32);
        page.corner(column * pitch, pitch) + point(0.5, row + 0.5) * pitch
    };
    page.place(&inked(Icon::Sun), centre(page, 0), 0.9 * pitch, 0.0);
    for roll in 1..=rolls {
        let centre = centre(page, roll);
        circle(&mut page.svg, centre, pitch, roll, rolls);
    }
    page.place(&inked(Icon::Moon), centre(page, rolls + 1), 0.8 * pitch, 0.0);
    page.skip(rows_of(rolls, across) as f32 * pitch);
}

fn circle(svg: &mut String, centre: Point, pitch: f32, roll: u32, rolls: u32) {
    let fill = Rgb::along(&SKY, (roll - 1) as f32 / rolls as f32);
    let (radius, line) = (0.43 * pitch, (0.025 * pitch).min(1.0));
    put!(
        svg,
        "<circle transform='translate({centre})' r='{radius:.1}' fill='{fill}' stroke='{INK}' stroke-width='{line:.2}'/>"
    );
    if pitch >= LEAST_NUMBERED {
        let (number, size) = (roll as u16, 0.34 * pitch);
        let start = centre + point(-number_width(number, size), CAP_HEIGHT * size) * 0.5;
        put!(svg, "<path d='{}' fill='#666'/>", number_path(number, start, size));
    }
}
