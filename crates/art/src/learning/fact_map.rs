//! The album's map of one topic: a tile for each fact, which fills with colour as it is learned.

use rules::{Topic, TopicProgress};

use super::fact_tile::{FactTile, Questions, total};
use crate::geometry::{Rect, point, rect};
use crate::{Drawing, Rgb, Theme};

const HEIGHT: f32 = 190.0;
/// Room for the stars on the corners of tiles.
const MARGIN: f32 = 4.0;
/// With more questions than this, several share a tile.
const MOST_TILES: usize = 150;
/// With more tiles across than this, none has room for its fact.
const MOST_WITH_FACTS: usize = 9;
/// The most that a tile is wider than high, and higher than wide.
const WIDEST: f32 = 2.0;
const TALLEST: f32 = 1.25;
const RAINBOW: [Rgb; 7] = [
    Rgb([0xff, 0x8f, 0xc0]),
    Rgb([0xff, 0xa5, 0x44]),
    Rgb([0xff, 0xdc, 0x3c]),
    Rgb([0x7c, 0xdc, 0x5c]),
    Rgb([0x3c, 0xd8, 0xcc]),
    Rgb([0x5f, 0xb8, 0xff]),
    Rgb([0xc0, 0x98, 0xff]),
];

/// A topic's facts, in a box `aspect` times as wide as high.
pub fn fact_map(progress: &TopicProgress, aspect: f32, theme: &Theme) -> Drawing {
    let bounds = rect(0.0, 0.0, HEIGHT * aspect.max(1.0), HEIGHT);
    let rows = rows(progress, bounds.width / HEIGHT);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
    let (has_room_for_fact, columns) = (columns <= MOST_WITH_FACTS, columns as f32);
    let inside = bounds.grown(-MARGIN);
    let (width, height) = (inside.width / columns, inside.height / rows.len() as f32);
    let (width, height) = (width.min(WIDEST * height), height.min(TALLEST * width));
    let mut svg = String::new();
    for (row, tiles) in rows.iter().enumerate() {
        let from_middle = |index: usize, count: usize| index as f32 + 0.5 - count as f32 / 2.0;
        for (column, &questions) in tiles.iter().enumerate() {
            let (across, down) = (from_middle(column, tiles.len()), from_middle(row, rows.len()));
            let centre = bounds.centre() + point(across * width, down * height);
            let diagonal = 0.5 + 0.65 * (across / columns + down / rows.len() as f32);
            let colour = Rgb::along(&RAINBOW, diagonal.clamp(0.0, 1.0));
            let room = Rect::centred(centre, width, height);
            FactTile { questions, room, colour, has_room_for_fact }.draw(&mut svg, theme);
        }
    }
    Drawing::new(bounds, svg)
}

/// Small sums make a pyramid with a row for each total, and large ones have a tile for each total.
/// The rest make the grid that best suits the box.
fn rows(
    TopicProgress { topic, questions }: &TopicProgress,
    aspect: f32,
) -> Vec<Vec<Questions<'_>>> {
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
    tiles.chunks(columns).map(<[_]>::to_vec).collect()
}
