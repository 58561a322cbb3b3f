//! The picture that is shown after a wrong answer: ten-frames, a number line or an array.

use rules::{Counter, Working};

use super::PARTS;
use super::numerals::write;
use crate::cast::{INK, counter_colour};
use crate::drawing::put;
use crate::geometry::{Point, Rect, point, rect};
use crate::sheet::{painted, place};
use crate::theme::Ui;
use crate::{Drawing, Rgb, Theme};

/// The side of a ten-frame's square. The sheet's dots are drawn to fit it.
const SQUARE: f32 = 40.0;
const FRAME_GAP: f32 = 14.0;
const CAPTION_Y: f32 = 112.0;
const DIGIT_HEIGHT: f32 = 25.0;
/// The width and height of the plate under an answer.
const PLATE: Point = point(72.0, 46.0);
const MARGIN: f32 = 4.0;

const LINE_LENGTH: f32 = 320.0;
const HOP_HEIGHT: f32 = 44.0;

/// The most room that an array's dots take, and the limits of a column's width.
const ARRAY: Point = point(330.0, 104.0);
const NARROWEST_COLUMN: f32 = 31.0;
const WIDEST_COLUMN: f32 = 46.0;

/// The colours of added dots, beside a warm counter's and beside a cool one's.
const BLUE: Rgb = Rgb([0x3f, 0x98, 0xff]);
const YELLOW: Rgb = Rgb([0xff, 0xd2, 0x3c]);

/// Why an answer is what it is, in the player's colour, to be fitted into a box on `ui.well`.
pub fn working(working: &Working, counter: Counter, theme: &Theme) -> Drawing {
    let mut painter = Painter { svg: String::new(), counter, ui: theme.ui };
    let bounds = match *working {
        Working::TenFrames { kept, other, is_taken_away } => {
            painter.ten_frames(kept.into(), other.into(), is_taken_away)
        }
        Working::NumberLine(ref stops) => painter.number_line(stops),
        Working::Array { rows, each } => {
            painter.array(rows.max(each).into(), rows.min(each).into())
        }
    };
    let added = match counter {
        Counter::Fox | Counter::Chick | Counter::Bunny => BLUE,
        Counter::Frog | Counter::Cat | Counter::Robot => YELLOW,
    };
    let Ui { ink, ink_soft, field, .. } = theme.ui;
    let own = counter_colour(counter);
    let colours =
        [("own", own), ("added", added), ("ink", ink), ("soft", ink_soft), ("field", field)];
    Drawing::new(bounds.grown(MARGIN), painted(&painter.svg, &colours))
}

/// Each of its pictures returns the bounds of what it drew.
struct Painter {
    svg: String,
    counter: Counter,
    ui: Ui,
}

impl Painter {
    fn ten_frames(&mut self, kept: u16, other: u16, is_taken_away: bool) -> Rect {
        let (all, stride) = (kept + other, 5.0 * SQUARE + FRAME_GAP);
        let frames = all.div_ceil(10).max(1);
        let width = f32::from(frames) * stride - FRAME_GAP;
        let corner = |frame: u16| point(f32::from(frame) * stride - width / 2.0, 0.0);
        (0..frames).for_each(|frame| self.part("ten-frame", corner(frame), 1.0));
        let others = if is_taken_away { "crossed-dot" } else { "added-dot" };
        for dot in 0..all {
            let square = point(f32::from(dot % 5) + 0.5, f32::from(dot / 5 % 2) + 0.5);
            let at = corner(dot / 10) + square * SQUARE;
            self.part(if dot < kept { "dot" } else { others }, at, 1.0);
            if other == 0 {
                let ink = if self.counter == Counter::Cat { Rgb::WHITE } else { INK };
                write(&mut self.svg, dot + 1, Rect::centred(at, 22.0, 16.0), ink);
            }
        }
        let at = |x| point(x, CAPTION_Y);
        // Each number of the sum has its kind of dot beside it.
        let (words, dots, answer, x): (&[_], &[_], _, _) = match (other, is_taken_away) {
            (0, _) => (&[], &[], kept, 0.0),
            (_, true) => (&[(all, -104.0), (other, -26.0)], &[(others, 6.0)], kept, 92.0),
            _ => (&[(kept, -118.0), (other, -20.0)], &[("dot", -88.0), (others, 10.0)], all, 96.0),
        };
        words.iter().for_each(|&(number, x)| self.text(number, at(x), 34.0));
        dots.iter().for_each(|&(dot, x)| self.part(dot, at(x), 0.7));
        if other > 0 {
            let (sign, x_of_sign) = if is_taken_away { ('−', -65.0) } else { ('+', -54.0) };
            self.text(sign, at(x_of_sign), SQUARE);
            self.text('=', at(x - 54.0), SQUARE);
        }
        self.answer(answer, at(x));
        let width = width.max(2.0 * x + PLATE.x + MARGIN);
        rect(-width / 2.0, 0.0, width, CAPTION_Y + PLATE.y / 2.0)
    }

    /// Numbers grow to the right, so taking away hops to the left.
    fn number_line(&mut self, stops: &[u8]) -> Rect {
        // Not to scale, so that a hop of 1 beside one of 70 has room for its numbers.
        let span = |hop: &[u8]| 2.0 + f32::from(hop[0].abs_diff(hop[1])).ln_1p();
        let way = if stops.first() > stops.last() { -1.0 } else { 1.0 };
        let unit = way * LINE_LENGTH / stops.windows(2).map(span).sum::<f32>();
        let mut at = point(-way * LINE_LENGTH / 2.0, 0.0);
        self.part("line", Point::default(), 1.0);
        for (index, &stop) in stops.iter().enumerate() {
            self.part("dot", at, 0.5);
            let below = at + point(0.0, 36.0);
            let Some(hop) = stops.get(index..index + 2) else {
                self.answer(stop, below);
                break;
            };
            self.text(stop, below, 56.0);
            let to = at + point(span(hop) * unit, 0.0);
            self.hop(
                at,
                to,
                format!("{}{}", if way < 0.0 { '−' } else { '+' }, stop.abs_diff(hop[1])),
            );
            at = to;
        }
        rect(
            -(LINE_LENGTH + PLATE.x) / 2.0,
            -HOP_HEIGHT - 38.0,
            LINE_LENGTH + PLATE.x,
            HOP_HEIGHT + 97.0,
        )
    }

    fn hop(&mut self, from: Point, to: Point, label: String) {
        let way = (to.x - from.x).signum();
        let (start, end) = (from + point(5.0 * way, -14.0), to + point(-12.0 * way, -22.0));
        let [rise, fall] = [(start, 0.2), (end, 0.8)]
            .map(|(_, share)| point(start.towards(end, share).x, -HOP_HEIGHT - 9.0));
        for (colour, width) in [("ink", 9), ("own", 5)] {
            put!(
                &mut self.svg,
                "<path d='M{start}C{rise} {fall} {end}' fill='none' stroke='var(--{colour})' \
                 stroke-width='{width}'/>"
            );
        }
        let heading = end - fall;
        let degrees = heading.y.atan2(heading.x).to_degrees();
        place(&mut self.svg, PARTS.part("arrowhead"), end, 1.0, degrees);
        self.text(label, point(start.towards(end, 0.5).x, -HOP_HEIGHT - 24.0), 72.0);
    }

    /// Columns of dots, with the running total under each.
    fn array(&mut self, columns: u16, each: u16) -> Rect {
        let across = (ARRAY.x / f32::from(columns)).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        let down = (ARRAY.y / f32::from(each)).min(0.7 * across);
        let dots = rect(0.0, 0.0, across * f32::from(columns), down * f32::from(each) + 6.0);
        let totals_y = dots.height + 16.0;
        for column in 0..columns {
            let x = (f32::from(column) + 0.5) * across;
            let pod =
                Rect::centred(point(x, dots.height / 2.0), (down + 6.0).max(18.0), dots.height);
            put!(&mut self.svg, "<rect {pod} rx='{}' fill='var(--field)'/>", pod.width / 2.0);
            for row in 0..each {
                self.part("dot", point(x, 3.0 + (f32::from(row) + 0.5) * down), down / 36.0);
            }
            let room = Rect::centred(point(x, totals_y), across - 4.0, 0.42 * across);
            write(&mut self.svg, (column + 1) * each, room, self.ui.ink);
        }
        let (middle, Rect { width, height, .. }) = (dots.centre(), dots);
        put!(
            &mut self.svg,
            "<path d='M3,-6v-9H{}M{},-15H{}v9M-1,2h-6V{}h6' fill='none' stroke='var(--soft)' \
             stroke-width='2.4'/>",
            middle.x - 19.0,
            middle.x + 19.0,
            width - 3.0,
            height - 2.0,
        );
        self.text(columns, point(middle.x, -18.0), 30.0);
        self.text(each, point(-27.0, middle.y), 30.0);
        self.answer(columns * each, point(width + 6.0 + PLATE.x / 2.0, middle.y));
        Rect::around([point(-42.0, -30.0), point(width + 6.0 + PLATE.x, totals_y + 10.0)])
    }

    fn part(&mut self, name: &str, at: Point, scale: f32) {
        place(&mut self.svg, PARTS.part(name), at, scale, 0.0);
    }

    fn text(&mut self, text: impl ToString, at: Point, widest: f32) {
        write(&mut self.svg, text, Rect::centred(at, widest, DIGIT_HEIGHT), self.ui.ink);
    }

    fn answer(&mut self, number: impl ToString, at: Point) {
        let (plate, Ui { primary, primary_edge, on_primary, .. }) =
            (Rect::centred(at, PLATE.x, PLATE.y), self.ui);
        put!(
            &mut self.svg,
            "<rect {plate} rx='16' fill='{primary}' stroke='{primary_edge}' stroke-width='3'/>"
        );
        write(&mut self.svg, number, plate.grown(-8.0), on_primary);
    }
}
