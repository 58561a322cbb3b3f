//! The album's map: an island for each world, from `assets/art/map.svg` and the worlds' scenery.

use super::hour::{Hour, at_hour};
use super::look::PropFrame;
use super::parts::part;
use super::worlds::chief;
use crate::drawing::put;
use crate::geometry::{Point, Rect, point, rect};
use crate::sheet::{Sheet, painted, place, sheet};
use crate::{Drawing, Rgb, Theme};

static MAP: Sheet = sheet!("map");

/// What an island and all on it take up, about the middle of its ground.
const ISLAND: Rect = rect(-118.0, -106.0, 236.0, 147.0);
/// Left clear at the bottom of each cell, for the world's name.
const NAME_HEIGHT: f32 = 24.0;
/// The most of a cell's width that an island takes, which leaves room for the trail.
const WIDEST: f32 = 0.9;
const CORNER: f32 = 18.0;
/// How much shows of an island that is still to be explored.
const MISTY_OPACITY: f32 = 0.45;

/// One world on the map.
struct Island {
    land: [u8; 3],
    cliff: [u8; 3],
    /// Parts of the scenery from back to front, each with its x, y and scale.
    things: &'static [(&'static str, f32, f32, f32)],
    /// The x, y and scale of the world's chief creature, which stands before them.
    chief: (f32, f32, f32),
}

/// In the order of [`Theme::worlds`].
#[rustfmt::skip]
const ISLANDS: [Island; 6] = [
    Island { land: [0x7c, 0xd0, 0x5c], cliff: [0xb8, 0x80, 0x4c], chief: (-46.0, 4.0, 0.74), things: &[
        ("garden/poplar", -2.0, -16.0, 0.55), ("garden/cottage", 28.0, -17.0, 0.55),
        ("garden/bush", 62.0, 4.0, 0.3), ("common/tulip", -8.0, 10.0, 0.5),
        ("common/daisy", 4.0, 12.0, 0.5),
    ] },
    Island { land: [0x5c, 0x58, 0xb4], cliff: [0x38, 0x32, 0x7c], chief: (-26.0, 9.0, 0.62), things: &[
        ("night/fir", -68.0, -4.0, 0.3), ("night/fir", 54.0, -10.0, 0.5),
        ("night/cottage", 22.0, -12.0, 0.66), ("night/moon", -66.0, -68.0, 0.52),
        ("night/moonflower", 20.0, 12.0, 0.5),
    ] },
    Island { land: [0xb0, 0xe4, 0x6c], cliff: [0xd8, 0x9c, 0x60], chief: (-18.0, 10.0, 0.76), things: &[
        ("meadow/blossom", -60.0, -8.0, 0.6), ("meadow/windmill", 36.0, -12.0, 0.64),
        ("meadow/carrot", 22.0, 10.0, 0.5), ("common/buttercup", -62.0, 6.0, 0.6),
    ] },
    Island { land: [0x3c, 0xb0, 0x68], cliff: [0x8c, 0x64, 0x40], chief: (-14.0, 9.0, 0.66), things: &[
        ("jungle/palm", -66.0, -4.0, 0.44), ("jungle/palm", 32.0, -14.0, 0.4),
        ("jungle/fern", 54.0, 4.0, 0.5), ("jungle/hibiscus", -68.0, 8.0, 0.5),
    ] },
    Island { land: [0xff, 0xdc, 0x8c], cliff: [0xf0, 0xa8, 0x70], chief: (-24.0, 8.0, 0.74), things: &[
        ("sea/seaweed", -70.0, -4.0, 0.66), ("sea/fan", 14.0, -16.0, 0.8),
        ("sea/chest", 42.0, -2.0, 0.52), ("sea/starfish", 24.0, 14.0, 0.6),
        ("sea/bubble", 26.0, -84.0, 0.45), ("sea/bubble", 44.0, -68.0, 0.28),
    ] },
    Island { land: [0xb4, 0x9c, 0xec], cliff: [0x74, 0x58, 0xbc], chief: (-34.0, 8.0, 0.68), things: &[
        ("space/ringed-planet", -76.0, -80.0, 0.56), ("space/crystals", -72.0, 0.0, 0.55),
        ("space/crater", 6.0, 8.0, 0.4), ("space/rocket", 30.0, -6.0, 0.7),
    ] },
];

/// The six worlds on one sea, in equal cells that are read like lines of writing. Those that are
/// not `explored` lie under mist.
pub fn world_map(width: f32, height: f32, columns: usize, explored: [bool; 6]) -> Drawing {
    let sea = rect(0.0, 0.0, width, height);
    let columns = columns.clamp(1, ISLANDS.len());
    let cell = point(width / columns as f32, height / ISLANDS.len().div_ceil(columns) as f32);
    let scale =
        (WIDEST * cell.x / ISLAND.width).min((cell.y - NAME_HEIGHT) / ISLAND.height).max(0.0);
    let corner = |at: usize| point((at % columns) as f32 * cell.x, (at / columns) as f32 * cell.y);
    // An island stands a little nearer to its own name than to the one above.
    let spare = cell.y - NAME_HEIGHT - ISLAND.height * scale;
    let grounds: [Point; 6] =
        std::array::from_fn(|at| corner(at) + point(cell.x / 2.0, 0.7 * spare - ISLAND.y * scale));

    let mut svg =
        format!("<defs>{}</defs><rect {sea} rx='{CORNER}' fill='url(#ocean)'/>", MAP.part("defs"));
    for at in 0..ISLANDS.len() {
        for (across, down) in [(0.14, 0.16), (0.88, 0.3)] {
            let spot = corner(at) + point(across * cell.x, down * cell.y);
            place(&mut svg, MAP.part("wave"), spot, scale.sqrt(), 0.0);
        }
    }
    trail(&mut svg, &grounds, columns, cell, scale);
    for (at, theme) in Theme::worlds().iter().enumerate() {
        let island = ISLANDS[at].svg(theme);
        let shown = match explored[at] {
            true => island + MAP.part("flag"),
            false => {
                let [haze, mist] = ["haze", "mist"].map(|id| MAP.part(id));
                format!("{haze}<g opacity='{MISTY_OPACITY}'>{island}</g>{mist}")
            }
        };
        place(&mut svg, &shown, grounds[at], scale, 0.0);
    }
    Drawing::new(sea, svg)
}

/// Dots from shore to shore along each row, and down to the next at either end by turns.
fn trail(svg: &mut String, grounds: &[Point], columns: usize, cell: Point, scale: f32) {
    let shore = point(0.42 * ISLAND.width * scale, 0.0);
    let mut path = String::new();
    for (at, &ground) in grounds.iter().enumerate() {
        let (row, column) = (at / columns, at % columns);
        if let Some(&next) = grounds.get(at + 1).filter(|_| column + 1 < columns) {
            let crest = ground.towards(next, 0.5) - point(0.0, 0.2 * (cell.x - 2.0 * shore.x));
            put!(&mut path, "M{}Q{crest} {}", ground + shore, next - shore);
        }
        let (end, way) = if row % 2 == 0 { (columns - 1, 1.0) } else { (0, -1.0) };
        if let Some(&below) = grounds.get(at + columns).filter(|_| column == end) {
            let bend = point(way * (shore.x + 0.2 * cell.x).min(0.48 * cell.x), 0.0);
            let [from, to] = [ground, below].map(|it| it + shore * way);
            let [first, second] = [0.3, 0.7].map(|share| ground.towards(below, share) + bend);
            put!(&mut path, "M{from}C{first} {second} {to}");
        }
    }
    let dot = 5.0 * scale.sqrt();
    put!(
        svg,
        "<path d='{path}' fill='none' stroke='#fff' stroke-width='{dot:.1}' \
         stroke-dasharray='0.1 {:.1}'/>",
        1.9 * dot
    );
}

impl Island {
    fn svg(&self, theme: &Theme) -> String {
        let colours = [("land", Rgb(self.land)), ("cliff", Rgb(self.cliff))];
        let mut svg = painted(MAP.part("island"), &colours);
        for &(name, x, y, scale) in self.things {
            place(&mut svg, part(name), point(x, y), scale, 0.0);
        }
        // The creature brings the style and shapes that the other things refer to.
        if let Some(chief) = chief(theme.scenery) {
            let (x, y, scale) = self.chief;
            place(&mut svg, &chief.drawing(PropFrame::Usual).elements, point(x, y), scale, 0.0);
        }
        at_hour(&svg, theme.scenery, Hour::default())
    }
}
