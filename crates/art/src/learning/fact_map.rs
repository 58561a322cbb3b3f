//! The album's map of one topic: a tile for each fact, which fills with colour as it is learned.

use rules::{Mastery, Prompt, Topic, TopicProgress};

use super::PARTS;
use super::numerals::write;
use crate::cast::INK;
use crate::drawing::put;
use crate::geometry::{Rect, point, rect};
use crate::sheet::{painted, place};
use crate::{Drawing, Rgb, Theme};

const HEIGHT: f32 = 190.0;
/// With more questions than this, several share a tile.
const MOST_TILES: usize = 150;
/// The right answers that fill a shared tile. Few, so that a few games fill some.
const TO_FILL_SHARED: usize = 3;
/// The most that a tile is wider than high, and higher than wide.
const WIDEST: f32 = 2.0;
const TALLEST: f32 = 1.25;
/// The least width of a tile that has writing, and the least height of one that has two lines.
const WIDTH_FOR_TEXT: f32 = 21.0;
const HEIGHT_FOR_ANSWER: f32 = 40.0;
const RAINBOW: [Rgb; 7] = [
    Rgb([0xff, 0x8f, 0xc0]),
    Rgb([0xff, 0xa5, 0x44]),
    Rgb([0xff, 0xdc, 0x3c]),
    Rgb([0x7c, 0xdc, 0x5c]),
    Rgb([0x3c, 0xd8, 0xcc]),
    Rgb([0x5f, 0xb8, 0xff]),
    Rgb([0xc0, 0x98, 0xff]),
];

/// The questions that one tile stands for, of which there is at least one.
type Tile<'a> = &'a [(Prompt, Option<Mastery>)];

/// A topic's facts, in a box `aspect` times as wide as high.
pub fn fact_map(progress: &TopicProgress, aspect: f32, theme: &Theme) -> Drawing {
    let bounds = rect(0.0, 0.0, HEIGHT * aspect.max(1.0), HEIGHT);
    let rows = rows(progress, bounds.width / HEIGHT);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let (width, height) = (bounds.width / columns, HEIGHT / rows.len() as f32);
    let (width, height) = (width.min(WIDEST * height), height.min(TALLEST * width));
    let mut svg = String::new();
    for (row, tiles) in rows.iter().enumerate() {
        let from_middle = |index: usize, count: usize| index as f32 + 0.5 - count as f32 / 2.0;
        for (column, tile) in tiles.iter().enumerate() {
            let (across, down) = (from_middle(column, tiles.len()), from_middle(row, rows.len()));
            let centre = bounds.centre() + point(across * width, down * height);
            let colour = rainbow(0.5 + 0.65 * (across / columns + down / rows.len() as f32));
            draw_tile(&mut svg, tile, Rect::centred(centre, width, height), colour, theme);
        }
    }
    Drawing::new(bounds, svg)
}

/// Small sums make a pyramid with a row for each total, and large ones have a tile for each total.
/// The rest make the grid that best suits the box.
fn rows(TopicProgress { topic, questions }: &TopicProgress, aspect: f32) -> Vec<Vec<Tile<'_>>> {
    let by_total = questions.chunk_by(|(first, _), (second, _)| total(first) == total(second));
    let (tiles, columns) = match topic {
        Topic::Sums(..=20) | Topic::Minus(..=20) => {
            return by_total.map(|row| row.chunks(1).collect()).collect();
        }
        Topic::Sums(_) | Topic::Minus(_) => (by_total.collect(), 10),
        Topic::TimesTables => (questions.chunks(1).collect(), 9),
        _ => {
            let tiles =
                Vec::from_iter(questions.chunks(questions.len().div_ceil(MOST_TILES).max(1)));
            let rows = (tiles.len() as f32 / aspect).sqrt().round().max(1.0);
            let columns = tiles.len().div_ceil(rows as usize).max(1);
            (tiles, columns)
        }
    };
    tiles.chunks(columns).map(<[Tile]>::to_vec).collect()
}

/// What a sum makes, or what is taken from.
fn total(prompt: &Prompt) -> Option<u16> {
    match *prompt {
        Prompt::Difference(whole, _) => Some(whole.into()),
        _ => prompt.result(),
    }
}

fn mastery(tile: Tile) -> Option<Mastery> {
    let masteries = tile.iter().filter_map(|&(_, mastery)| mastery);
    let right_answers = masteries.clone().map(|mastery| match mastery {
        Mastery::Missed => 0,
        Mastery::Learning => 1,
        Mastery::Known => 2,
    });
    match right_answers.sum() {
        TO_FILL_SHARED.. => Some(Mastery::Known),
        _ if tile.len() > 1 => masteries.max().min(Some(Mastery::Learning)),
        _ => masteries.max(),
    }
}

fn rainbow(share: f32) -> Rgb {
    let along = share.clamp(0.0, 1.0) * (RAINBOW.len() - 1) as f32;
    RAINBOW[along as usize].mix(RAINBOW[along.ceil() as usize], along.fract())
}

/// A tile is a hollow until asked, outlined when missed, then half full, and then full and raised.
fn draw_tile(svg: &mut String, tile: Tile, room: Rect, colour: Rgb, theme: &Theme) {
    let (ui, side, mastery) = (&theme.ui, room.width.min(room.height), mastery(tile));
    let line = (0.05 * side).clamp(1.1, 2.2);
    let face = room.grown(-1.3 * line);
    let mut layer = |area: Rect, paint: String| {
        put!(svg, "<rect {area} rx='{:.1}' stroke-width='{line:.1}' {paint}/>", 0.2 * side);
    };
    let (field, soft) = (ui.field, ui.ink_soft);
    let ink = match mastery {
        None => {
            layer(face, format!("fill='{}'", ui.well.mix(ui.ink, 0.08)));
            soft
        }
        Some(Mastery::Missed) => {
            layer(
                face,
                format!("fill='{field}' stroke='{soft}' stroke-dasharray='{:.1}'", 2.2 * line),
            );
            ui.ink
        }
        Some(Mastery::Learning) => {
            let half = Rect { y: face.centre().y, height: face.height / 2.0, ..face };
            layer(face, format!("fill='{field}'"));
            layer(
                half,
                format!("fill='{}'", colour.mix(field, if theme.is_dark() { 0.5 } else { 0.25 })),
            );
            layer(face, format!("fill='none' stroke='{soft}'"));
            ui.ink
        }
        Some(Mastery::Known) => {
            layer(face, format!("fill='{}'", colour.darker(0.18)));
            layer(Rect { height: face.height - 0.1 * side, ..face }, format!("fill='{colour}'"));
            layer(face, format!("fill='none' stroke='{INK}'"));
            INK
        }
    };
    draw_fact(svg, tile, face, mastery == Some(Mastery::Known), ink);
}

/// As much of the fact as the tile has room for, and a star once it is known.
fn draw_fact(svg: &mut String, tile: Tile, face: Rect, is_known: bool, ink: Rgb) {
    let (prompt, side) = (&tile[0].0, face.width.min(face.height));
    let has_text = face.width >= WIDTH_FOR_TEXT && prompt.result().is_some();
    let has_answer = is_known && has_text && face.height >= HEIGHT_FOR_ANSWER;
    let line = |down, height: f32| {
        Rect::centred(face.at(0.5, down), 0.84 * face.width, height * face.height)
    };
    let room = match face.height >= HEIGHT_FOR_ANSWER {
        true => line(if has_answer { 0.27 } else { 0.5 }, 0.22),
        false => line(0.48, 0.54),
    };
    match (prompt, tile.len()) {
        _ if !has_text => {}
        (&Prompt::Dots(count), _) => {
            let step = room.width / 5.0;
            let middle = point(f32::from(count.min(5)) - 1.0, f32::from(count > 5)) * 0.5;
            for dot in 0..count {
                let at =
                    room.centre() + (point((dot % 5).into(), (dot / 5).into()) - middle) * step;
                place(svg, &painted(PARTS.part("pip"), &[("ink", ink)]), at, step / 10.0, 0.0);
            }
        }
        (_, 1) => write(svg, prompt.to_string().replace(' ', ""), room, ink),
        _ => write(svg, total(prompt).unwrap_or_default(), room, ink),
    }
    if let Some(answer) = prompt.result().filter(|_| has_answer) {
        write(svg, answer, line(0.66, 0.32), ink);
    }
    if is_known {
        let corner = face.at(1.0, 0.0) + point(-2.5, 3.0);
        let (at, size) =
            if has_text { (corner, 5.0 + 0.17 * side) } else { (face.at(0.5, 0.48), 0.7 * side) };
        place(svg, PARTS.part("star"), at, size / 22.0, 0.0);
    }
}
