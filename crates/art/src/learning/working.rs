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
const CAPTION_Y: f32 = 114.0;
/// From one number or sign of the caption to the next.
const CAPTION_STEP: f32 = 43.0;
const DIGIT_HEIGHT: f32 = 25.0;
/// The width and height of the plate under an answer.
const PLATE: Point = point(72.0, 46.0);
const MARGIN: f32 = 4.0;

const LINE_LENGTH: f32 = 320.0;
const HOP_HEIGHT: f32 = 53.0;
const STOP_SCALE: f32 = 0.5;
const BELOW_STOP: Point = point(0.0, 36.0);

/// The most room that an array's dots take, and the limits of a column's width.
const ARRAY: Point = point(300.0, 120.0);
const NARROWEST_COLUMN: f32 = 31.0;
const WIDEST_COLUMN: f32 = 46.0;

/// The colours of added dots, beside a warm counter's and beside a cool one's.
const BLUE: Rgb = Rgb([0x3f, 0x98, 0xff]);
const YELLOW: Rgb = Rgb([0xff, 0xd2, 0x3c]);

/// Why an answer is what it is, in the player's colour, to be fitted into a box on `ui.well`.
pub fn working(working: &Working, counter: Counter, theme: &Theme) -> Drawing {
    let on_own = if counter == Counter::Cat { Rgb::WHITE } else { INK };
    let mut painter = Painter { svg: String::new(), on_own, ui: theme.ui };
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
    /// The colour of a number on one of the player's dots.
    on_own: Rgb,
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
                write(&mut self.svg, dot + 1, Rect::centred(at, 22.0, 16.0), self.on_own);
            }
        }
        let word = |index: f32| point(index * CAPTION_STEP - 13.0, CAPTION_Y);
        if other == 0 {
            self.plate(kept, point(0.0, CAPTION_Y), true);
        } else {
            if is_taken_away {
                self.text(all, word(-2.0));
                self.text(other, word(0.0));
            } else {
                // Each number is written on its own kind of dot.
                for (number, dot, ink, at) in
                    [(kept, "dot", self.on_own, word(-2.0)), (other, others, INK, word(0.0))]
                {
                    self.part(dot, at, 1.5);
                    write(&mut self.svg, number, Rect::centred(at, 29.0, 22.0), ink);
                }
            }
            self.text(if is_taken_away { '−' } else { '+' }, word(-1.0));
            self.text('=', word(1.0));
            self.plate(if is_taken_away { kept } else { all }, word(2.4), true);
        }
        let width = width.max(2.0 * word(2.4).x + PLATE.x);
        rect(-width / 2.0, 0.0, width, CAPTION_Y + 26.0)
    }

    /// Numbers grow to the right, so taking away hops to the left.
    fn number_line(&mut self, stops: &[u8]) -> Rect {
        // Not to scale, so that a hop of 1 beside one of 70 has room for its numbers.
        let span = |hop: &[u8]| 2.0 + f32::from(hop[0].abs_diff(hop[1])).ln_1p();
        let way = if stops.first() > stops.last() { -1.0 } else { 1.0 };
        let unit = way * LINE_LENGTH / stops.windows(2).map(span).sum::<f32>();
        let mut at = point(-way * LINE_LENGTH / 2.0, 0.0);
        self.part("line", Point::default(), 1.0);
        for hop in stops.windows(2) {
            let to = at + point(span(hop) * unit, 0.0);
            self.hop(at, to, hop[0].abs_diff(hop[1]));
            self.part("dot", at, STOP_SCALE);
            self.text(hop[0], at + BELOW_STOP);
            at = to;
        }
        if let Some(answer) = stops.last() {
            self.part("dot", at, STOP_SCALE);
            self.plate(answer, at + BELOW_STOP, true);
        }
        let corner = point(LINE_LENGTH, 0.0) * 0.5 + BELOW_STOP + PLATE * 0.5;
        Rect::around([point(-corner.x, -HOP_HEIGHT - DIGIT_HEIGHT - 4.0), corner])
    }

    /// An arrow with its length above it, and beneath it a tick for each ten or each one.
    fn hop(&mut self, from: Point, to: Point, length: u8) {
        let ticks = if length < 10 { length } else { length / 10 };
        for tick in 1..ticks {
            self.part("tick", from.towards(to, f32::from(tick) / f32::from(ticks)), 1.0);
        }
        let (way, sign) = if to.x < from.x { (-1.0, '−') } else { (1.0, '+') };
        let (start, end) = (from + point(5.0 * way, -14.0), to + point(-12.0 * way, -22.0));
        let above = |share| point(start.towards(end, share).x, -HOP_HEIGHT);
        let (rise, fall) = (above(0.2), above(0.8));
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
        self.text(format!("{sign}{length}"), above(0.5) - point(0.0, 15.0));
    }

    /// Columns of dots, with the running total under each.
    fn array(&mut self, columns: u16, each: u16) -> Rect {
        let across = (ARRAY.x / f32::from(columns)).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        let down = (ARRAY.y / f32::from(each)).min(0.7 * across);
        let dots = rect(0.0, 0.0, across * f32::from(columns), down * f32::from(each) + 6.0);
        let totals_y = dots.height + 16.0;
        for column in 0..columns {
            let x = (f32::from(column) + 0.5) * across;
            let pod = Rect::centred(point(x, dots.height / 2.0), down + 6.0, dots.height);
            put!(&mut self.svg, "<rect {pod} rx='{}' fill='var(--field)'/>", pod.width / 2.0);
            for row in 0..each {
                self.part("dot", point(x, 3.0 + (f32::from(row) + 0.5) * down), down / 33.0);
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
        self.text(columns, point(middle.x, -18.0));
        self.text(each, point(-27.0, middle.y));
        // In a division the total is not the answer.
        self.plate(columns * each, point(width + 6.0 + PLATE.x / 2.0, middle.y), false);
        Rect::around([point(-44.0, -30.0), point(width + 6.0 + PLATE.x, totals_y + 10.0)])
    }

    fn part(&mut self, name: &str, at: Point, scale: f32) {
        place(&mut self.svg, PARTS.part(name), at, scale, 0.0);
    }

    fn text(&mut self, text: impl ToString, at: Point) {
        write(&mut self.svg, text, Rect::centred(at, PLATE.x, DIGIT_HEIGHT), self.ui.ink);
    }

    /// A large number on a plate, which is golden for the answer.
    fn plate(&mut self, number: impl ToString, at: Point, is_answer: bool) {
        let (plate, ui) = (Rect::centred(at, PLATE.x, PLATE.y), &self.ui);
        let (fill, edge, ink) = match is_answer {
            true => (ui.primary, ui.primary_edge, ui.on_primary),
            false => (ui.field, ui.ink_soft, ui.ink),
        };
        put!(
            &mut self.svg,
            "<rect {plate} rx='16' fill='{fill}' stroke='{edge}' stroke-width='3'/>"
        );
        write(&mut self.svg, number, plate.grown(-8.0), ink);
    }
}
