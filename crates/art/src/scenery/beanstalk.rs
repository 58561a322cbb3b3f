//! A class's shared goal: a beanstalk that grows up to a castle in the clouds.

use rules::Counter;

use super::look::Look;
use super::worlds::{BALLOON, BEE, BIRD, BUTTERFLY, FLOWER, MOON, STAR, SUN};
use crate::drawing::put;
use crate::geometry::{Point, Polyline, Rect, point, rect, scatter};
use crate::sheet::{Sheet, painted, place, sheet};
use crate::theme::Scenery;
use crate::{Drawing, Mood, Rgb, Theme, counter};

static PARTS: Sheet = sheet!("beanstalk");

/// The origin is the foot of the stalk, as in the sheet.
const TOP: f32 = -460.0;
const HEIGHT: f32 = 480.0;
/// The sheet's sky and land reach no further.
const WIDEST: f32 = 800.0;
const CASTLE: Point = point(0.0, -338.0);
/// How high the stalk is before it has grown, and when it has reached the castle's cloud.
const SEEDLING: f32 = 34.0;
const FULL_GROWN: f32 = 318.0;
/// The points along each of the stalk's two stems.
const STEM_POINTS: u8 = 60;
const MOST_CLIMBERS: usize = 6;
const CLIMBER_SIDE: f32 = 70.0;
/// So that six fit across the narrowest picture.
const SMALLER_PER_CLIMBER: f32 = 4.0;
/// How much of the sheet's perch can be stood on.
const PERCH_WIDTH: f32 = 112.0;
const CONFETTI_PER_WIDTH: f32 = 0.15;

const STEM_EDGE: Rgb = Rgb([0x1c, 0x6b, 0x38]);
const STEMS: [Rgb; 2] = [Rgb([0x3a, 0xa8, 0x48]), Rgb([0x6f, 0xd4, 0x56])];
const PETALS: [Rgb; 4] =
    [Rgb([0xff, 0x7c, 0xb0]), Rgb([0xff, 0xc6, 0x29]), Rgb([0xb8, 0x8c, 0xff]), Rgb::WHITE];
/// The colours of the sheet's sky and land, each by day and by night.
const LANDSCAPE: [(&str, [Rgb; 2]); 5] = [
    ("zenith", [Rgb([0x58, 0xb4, 0xf4]), Rgb([0x14, 0x16, 0x48])]),
    ("horizon", [Rgb([0xdc, 0xf6, 0xff]), Rgb([0x4c, 0x48, 0x9c])]),
    ("cloud", [Rgb([0xee, 0xf6, 0xff]), Rgb([0x80, 0x80, 0xc8])]),
    ("hill", [Rgb([0xb4, 0xe4, 0xa4]), Rgb([0x2c, 0x58, 0x78])]),
    ("grass", [Rgb([0x84, 0xd0, 0x6c]), Rgb([0x28, 0x78, 0x68])]),
];

/// What sprouts from the stalk, from the ground up, to the right and the left by turns.
const SPROUTS: [&str; 14] = [
    "leaf", "leaf", "blossom", "ladybird", "leaf", "blossom", "snail", "pod", "tendril", "snake",
    "nest", "tendril", "blossom", "leaf",
];
/// How high the first sprout is, and how far each is above the last.
const FIRST_SPROUT: f32 = 24.0;
const SPROUT_STEP: f32 = 19.5;
/// Who comes to watch: at what share, and where, from -1 at the left edge to 1 at the right.
const VISITORS: [(f32, Look, Point); 9] = [
    (0.03, FLOWER, point(0.74, 14.0)),
    (0.1, FLOWER.tinted(0xffc93c), point(-0.8, 16.0)),
    (0.2, BUTTERFLY, point(0.78, -92.0)),
    (0.3, BEE, point(-0.8, -92.0)),
    (0.42, BIRD, point(0.78, -176.0)),
    (0.55, BALLOON, point(-0.8, -166.0)),
    (0.68, BUTTERFLY.tinted(0xff8fc8), point(0.78, -226.0)),
    (0.8, BIRD.tinted(0xffd23c), point(-0.76, -268.0)),
    (0.95, STAR, point(0.78, -282.0)),
];
const VISITOR_SCALE: f32 = 0.62;
const RAINBOW_AT: f32 = 0.88;

/// The stalk `share` of the way up, filling a box `aspect` times as wide as high.
pub fn beanstalk(share: f32, climbers: &[Counter], aspect: f32, theme: &Theme) -> Drawing {
    let share = if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
    let width = (HEIGHT * aspect).min(WIDEST);
    let (bounds, is_done) = (rect(-width / 2.0, TOP, width, HEIGHT), share == 1.0);
    let mut svg = format!("<defs>{}</defs>{}", PARTS.part("defs"), PARTS.part("sky"));
    if theme.is_dark() {
        svg.push_str(PARTS.part("stars"));
    }
    if share >= RAINBOW_AT {
        place(&mut svg, PARTS.part("rainbow"), CASTLE + point(0.0, 12.0), 1.0, 0.0);
    }
    svg.push_str(PARTS.part("land"));
    place(&mut svg, PARTS.part("castle"), CASTLE, 1.0, 0.0);
    visitors(&mut svg, share, width, theme);
    if is_done {
        party(&mut svg, bounds);
    }
    let height = SEEDLING + share * (FULL_GROWN - SEEDLING);
    sprouts(&mut svg, height);
    stems(&mut svg, height);
    svg.push_str(PARTS.part("mound"));
    tip(&mut svg, height, climbers, if is_done { Mood::Thrilled } else { Mood::Happy });
    let colours = LANDSCAPE.map(|(name, colours)| (name, colours[usize::from(theme.is_dark())]));
    Drawing::new(bounds, painted(&svg, &colours))
}

fn visitors(svg: &mut String, share: f32, width: f32, theme: &Theme) {
    // The sun or the moon, which in a narrow picture keeps out of sight rather than hide the castle.
    let light =
        (if theme.is_dark() { MOON } else { SUN }, point((0.36 * width).max(165.0), -405.0));
    let come = VISITORS.into_iter().filter(|&(from, ..)| share >= from);
    let come = come.map(|(_, look, at)| (look, point(at.x * width / 2.0, at.y)));
    for (index, (look, at)) in come.chain([light]).enumerate() {
        let shapes = look.in_the_morning(Scenery::Plain).elements;
        let shapes = kept_apart(&shapes, &format!("visitor-{index}"));
        place(svg, &facing(&shapes, -at.x), at, VISITOR_SCALE, 0.0);
    }
}

/// A prop whose ids and style apply only to itself. Its style would otherwise hide the climbers.
fn kept_apart(prop: &str, name: &str) -> String {
    let renamed = [" id=\"", "href=\"#", "url(#"]
        .into_iter()
        .fold(prop.to_owned(), |svg, before| svg.replace(before, &format!("{before}{name}-")));
    let scoped = renamed
        .replace("[class]{display:none}", &format!("#{name} [class]{{display:none}}#{name} "));
    format!("<g id='{name}'>{scoped}</g>")
}

fn party(svg: &mut String, bounds: Rect) {
    svg.push_str(PARTS.part("party"));
    for piece in 0..(bounds.width * CONFETTI_PER_WIDTH) as usize {
        let (spot, turn) = (scatter(piece), 47.0 * piece as f32);
        place(svg, &in_petal_colour("confetti", piece), bounds.at(spot.x, spot.y), 1.2, turn);
    }
}

/// Each sprout keeps its place, and swells as the tip leaves it behind.
fn sprouts(svg: &mut String, height: f32) {
    for (index, name) in SPROUTS.into_iter().enumerate().rev() {
        let up = FIRST_SPROUT + SPROUT_STEP * index as f32;
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        if height > up + SPROUT_STEP {
            let size = (0.3 + (height - up) / 80.0).min(1.05);
            let shapes = facing(&in_petal_colour(name, index), side);
            place(svg, &shapes, point(sway(up, height), -up), size, 0.0);
        }
    }
}

/// Two stems that twine round each other, and thin towards the tip.
fn stems(svg: &mut String, height: f32) {
    for (colour, side) in STEMS.into_iter().zip([-1.0, 1.0]) {
        let edge = |outwards: f32| {
            (0..=STEM_POINTS).map(move |step| {
                let up = height * f32::from(step) / f32::from(STEM_POINTS);
                let radius = 4.0 + 0.35 * (height - up).sqrt();
                let twist = side * (up / 15.0).cos();
                point(sway(up, height) + radius * (0.8 * twist + outwards), -up)
            })
        };
        let outline = Vec::from_iter(edge(-1.0).chain(edge(1.0).rev()));
        let outline = Polyline(&outline);
        put!(svg, "<path d='{outline}' fill='{colour}' stroke='{STEM_EDGE}' stroke-width='2.2'/>");
    }
}

/// How far to the right the stalk is, `up` from the ground. Its foot and its tip are in the middle.
fn sway(up: f32, height: f32) -> f32 {
    11.0 * (up / 34.0).sin() * ((height - up) / 50.0).min(1.0)
}

/// The top pair of leaves, with the climbers side by side on them.
fn tip(svg: &mut String, height: f32, climbers: &[Counter], mood: Mood) {
    let (tip, count) = (point(0.0, -height), climbers.len().min(MOST_CLIMBERS) as f32);
    if climbers.is_empty() {
        place(svg, PARTS.part("shoot"), tip, 1.0, 0.0);
    }
    let side = CLIMBER_SIDE - SMALLER_PER_CLIMBER * count;
    let step = 0.7 * side;
    place(svg, PARTS.part("perch"), tip, (count * step / PERCH_WIDTH).max(0.7), 0.0);
    for (index, &climber) in climbers.iter().take(MOST_CLIMBERS).enumerate() {
        let feet = tip + point((index as f32 + 0.5 - count / 2.0) * step, 0.0);
        let corner = feet - point(0.5, 0.92) * side;
        place(svg, &counter(climber, mood).elements, corner, side / 100.0, 0.0);
    }
}

fn in_petal_colour(name: &str, index: usize) -> String {
    painted(PARTS.part(name), &[("petal", PETALS[index % PETALS.len()])])
}

/// Shapes that face right, mirrored if `way` is negative.
fn facing(shapes: &str, way: f32) -> String {
    format!("<g transform='scale({} 1)'>{shapes}</g>", way.signum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_two_percent_changes_the_picture() {
        let pixels = |percent: u8| {
            beanstalk(f32::from(percent) / 100.0, &[], 0.5, &Theme::all()[0]).rasterise(40, 80).rgba
        };
        let pictures = Vec::from_iter((0..=100).step_by(2).map(pixels));
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn a_climber_is_seen_at_the_tip() {
        let drawing = beanstalk(1.0, &[Counter::Robot], 1.0, &Theme::all()[0]);
        let tip = Rect::centred(point(0.0, -FULL_GROWN - 25.0), 50.0, 50.0);
        let pixels = Drawing::new(tip, drawing.elements).rasterise(50, 50).rgba;
        let is_blue = |pixel: &&[u8]| pixel[0] < 120 && pixel[2] > 200;
        assert!(pixels.chunks(4).filter(is_blue).count() > 100);
    }

    #[test]
    fn it_fills_its_box_whatever_the_share() {
        let shares = [f32::NAN, -1.0, 0.5, 1.0, 7.0].into_iter().cycle();
        for (theme, share) in Theme::all().iter().zip(shares) {
            for aspect in [0.45, 1.6] {
                let drawing = beanstalk(share, &Counter::ALL.repeat(2), aspect, theme);
                assert_eq!(drawing.bounds.width, aspect * drawing.bounds.height);
                let pixels = drawing.rasterise(48, 48).rgba;
                assert!(pixels.chunks(4).all(|pixel| pixel[3] == u8::MAX), "{}", theme.id);
            }
        }
    }
}
