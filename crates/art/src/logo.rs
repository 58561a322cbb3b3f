//! The game's name, with a snake for its S and a ladder for its L. In a language that has no
//! such letters, they stand on either side.

use text::phrase;

use super::drawing::put;
use super::geometry::{Point, evenly_spaced, point, rect, rounded};
use super::ladder::Ladder;
use super::ladder_painter::LadderPainter;
use super::lettering::Lettering;
use super::snake::Snake;
use super::theme::Skin;
use super::tube::Tube;
use super::{Drawing, Rgb, Theme};

const SIZE: f32 = 118.0;
const BASELINE: f32 = 160.0;
/// The lowest that a letter may reach.
const FLOOR: f32 = 180.0;
const SPACE: f32 = 18.0;
const LADDER_WIDTH: f32 = 100.0;
/// The corners that the S is rounded from, head first.
#[rustfmt::skip]
const S: [(f32, f32); 9] = [
    (92.0, 50.0), (56.0, 44.0), (26.0, 70.0), (44.0, 102.0), (98.0, 106.0), (112.0, 146.0),
    (74.0, 170.0), (34.0, 160.0), (20.0, 134.0),
];
const S_WIDTH: f32 = 128.0;
/// A snake that stands beside the name, and must not be read as a letter of it.
#[rustfmt::skip]
const REARING: [(f32, f32); 9] = [
    (168.0, 54.0), (134.0, 52.0), (134.0, 94.0), (176.0, 126.0), (156.0, 165.0), (112.0, 158.0),
    (88.0, 104.0), (46.0, 168.0), (14.0, 132.0),
];
const REARING_WIDTH: f32 = 222.0;

fn snake_along<'a>(spine: &'a [Point], theme: &Theme) -> Snake<'a> {
    let usual = theme.pieces.snakes[0];
    let skin = Skin { body: theme.logo.snakes, marks: usual.body.darker(0.1), ..usual };
    Snake::new(Tube::new(spine, 1.14, 1.0), skin, theme.logo.outline, 0, theme)
}

pub fn logo(theme: &Theme) -> Drawing {
    let colours = &theme.logo;
    let [left, between, right] =
        [phrase!("art-logo-left"), phrase!("art-logo-between"), phrase!("art-logo-right")]
            .map(|it| it.to_string());
    let (after_snake, after_ladder) = (left.strip_prefix('S'), right.strip_prefix('L'));
    let [left, between, right] =
        [after_snake.unwrap_or(&left), &between, after_ladder.unwrap_or(&right)]
            .map(Lettering::new);
    let descent = [&left, &right].map(|it| it.ink().at(0.0, 1.0).y * SIZE);
    let baseline = BASELINE.min(FLOOR - descent[0].max(descent[1]));

    let (corners, mut x) = after_snake.map_or((REARING, REARING_WIDTH), |_| (S, S_WIDTH));
    let spine = evenly_spaced(&rounded(&corners.map(|(x, y)| point(x, y))), 3.0);
    let snake = snake_along(&spine, theme);
    let mut word = |lettering: &Lettering, size: f32, gap_before: f32| {
        let outline = lettering.path(point(x + gap_before, baseline - (SIZE - size) * 0.1), size);
        x += gap_before + lettering.width(size) + if outline.is_empty() { 0.0 } else { SPACE };
        (outline, x)
    };
    let (snakes, _) = word(&left, SIZE, 0.0);
    let (and, middle) = word(&between, SIZE * 0.74, 0.0);
    let gap = match (and.is_empty(), phrase!("game-title").to_string().contains(' ')) {
        (false, _) => 0.0,
        (true, true) => SPACE,
        (true, false) => -SPACE,
    };
    let (ladders, end) = word(&right, SIZE, after_ladder.map_or(gap, |_| LADDER_WIDTH));
    let (ladder_start, right) = if after_ladder.is_some() {
        (middle, end)
    } else {
        (end + 8.0, end + LADDER_WIDTH - SPACE)
    };
    let foot = point(ladder_start + 28.0, BASELINE - 4.0);
    let ladder = Ladder { foot, top: foot + point(8.0, -128.0), girth: 1.16 };
    let toe = after_ladder.map_or(String::new(), |_| format!("M{}h82", foot + point(-20.0, -5.0)));

    let mut elements = String::new();
    let svg = &mut elements;
    let ink = colours.outline;
    let words = [(snakes, colours.snakes), (and, Rgb::WHITE), (ladders, colours.ladders)];
    let all: String = words.iter().map(|(outline, _)| outline.as_str()).collect();
    for drop in [7, 0] {
        put!(svg, "<g transform='translate(0 {drop})' fill='{ink}' stroke='{ink}'>");
        put!(svg, "<path d='{all}' stroke-width='17'/><path d='{}'/>", snake.tube.silhouette(7.0));
        put!(svg, "<path d='{toe}' stroke-width='35'/>");
        for side in [-1.0, 1.0] {
            let (foot, top) =
                (ladder.foot + point(21.0 * side, 0.0), ladder.top + point(18.0 * side, 0.0));
            put!(svg, "<path d='M{foot} {top}' stroke-width='25'/>");
        }
        put!(
            svg,
            "<path d='M{} {}' stroke-width='30' stroke-linecap='butt'/></g>",
            foot,
            ladder.top + point(0.0, 4.0)
        );
    }
    for (index, (outline, colour)) in words.iter().enumerate() {
        let (top, bottom) = (colour.lighter(0.5), colour.darker(0.06));
        put!(
            svg,
            "<linearGradient id='word{index}' x2='0' y2='1'><stop offset='0.15' stop-color='{top}'/>\
             <stop offset='0.6' stop-color='{colour}'/><stop offset='1' stop-color='{bottom}'/>\
             </linearGradient><path d='{outline}' fill='url(#word{index})'/>"
        );
    }
    LadderPainter::new(svg, ladder, colours.ladders, theme).draw();
    put!(svg, "<path d='{toe}' stroke='{}' stroke-width='19'/>", colours.ladders);
    put!(
        svg,
        "<path d='{toe}' transform='translate(0 -4)' stroke='{}' stroke-width='5'/>",
        colours.ladders.lighter(0.5)
    );
    snake.draw_body(svg);
    for layer in [snake.nape(), snake.neck(), snake.face(), snake.tongue()] {
        svg.push_str(&layer.elements);
    }
    Drawing::new(rect(0.0, 4.0, right, 196.0), elements)
}
