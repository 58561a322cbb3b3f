//! Pictures in the players' colours: step numbers, turn markers, and the chart of chances.

use std::f32::consts::PI;

use rules::Counter;

use super::INK;
use crate::drawing::put;
use crate::geometry::{Point, Polyline, point, rect};
use crate::lettering::Lettering;
use crate::props::SQUARE;
use crate::{Drawing, Rgb, counter_colour};

/// The layers of the burst behind whoever is next: a colour, a radius and the width of its edge.
const BURST: [(Rgb, f32, f32); 4] = [
    (Rgb::WHITE, 69.0, 21.0),
    (INK, 69.0, 16.0),
    (Rgb([0xff, 0x3c, 0x28]), 69.0, 10.0),
    (Rgb([0xff, 0xdc, 0x00]), 63.0, 5.0),
];

/// The number of one step of a walk.
pub fn step_badge(counter: Counter, number: u16) -> Drawing {
    let numeral = Lettering::new(&number.to_string());
    let size = 72.0 * (62.0 / numeral.width(72.0)).min(1.0);
    let numeral = numeral.centred(point(50.0, 50.0), size);
    let svg = format!(
        "<circle cx='50' cy='50' r='48' fill='{INK}'/>\
         <circle cx='50' cy='50' r='40' fill='#fff' stroke='{}' stroke-width='10'/>\
         <path d='{numeral}' fill='{INK}'/>",
        counter_colour(counter)
    );
    Drawing::new(SQUARE, svg)
}

/// A frame that fits round a cell when it is a quarter larger than the cell.
pub fn cell_ring(counter: Counter) -> Drawing {
    let mut svg = String::new();
    for (colour, width) in [(INK, 13.0), (Rgb::WHITE, 10.5), (counter_colour(counter), 6.5)] {
        put!(
            &mut svg,
            "<rect x='8' y='8' width='84' height='84' rx='16' fill='none' stroke='{colour}' stroke-width='{width}'/>"
        );
    }
    Drawing::new(SQUARE, svg)
}

/// What lies under a counter to make it easy to find: a disc in its colour, on a burst if it is
/// next. The box is 160 wide, with the counter's 100 in the middle.
pub fn counter_base(counter: Counter, is_next: bool) -> Drawing {
    const RAYS: u8 = 12;
    let (colour, mut svg) = (counter_colour(counter), String::new());
    for (paint, reach, width) in BURST.into_iter().filter(|_| is_next) {
        let corners = Vec::from_iter((0..2 * RAYS).map(|corner| {
            let (sin, cos) = (f32::from(corner) * PI / f32::from(RAYS)).sin_cos();
            point(sin, cos) * if corner % 2 == 0 { reach } else { reach - 11.0 }
        }));
        let rays = Polyline(&corners);
        put!(
            &mut svg,
            "<path d='{rays}Z' fill='{paint}' stroke='{paint}' stroke-width='{width}'/>"
        );
    }
    // A colour multiplied by itself is deeper and no duller.
    let deep = colour.within(Rgb([0; 3]), colour).darker(0.15);
    let rings = [(Rgb::WHITE, 57.0), (INK, 54.0), (colour, 47.0), (deep, 43.0)];
    // On a burst the disc is smaller, and has no white rim.
    for (paint, radius) in rings.into_iter().skip(is_next.into()) {
        let radius = if is_next { radius - 5.0 } else { radius };
        put!(&mut svg, "<circle r='{radius}' fill='{paint}'/>");
    }
    let svg = format!("<g transform='translate(80 80)'>{svg}</g>");
    Drawing::new(rect(0.0, 0.0, 160.0, 160.0), svg)
}

/// A map pin with a die in it, which points down at whoever is to roll.
pub fn turn_pin(counter: Counter) -> Drawing {
    const PIN: &str = "M50 92C41 81 14 69 14 44A36 36 0 0 1 86 44C86 69 59 81 50 92Z";
    let colour = counter_colour(counter);
    let svg = format!(
        "<path d='{PIN}' stroke='#fff' stroke-width='14'/><path d='{PIN}' fill='{}'/>\
         <path d='M46 85C35 76 14 66 14 44C14 -2 79 -4 79 40C79 62 58 74 46 85Z' fill='{colour}'/>\
         <path d='{PIN}' fill='none' stroke='{INK}' stroke-width='5'/>\
         <g transform='translate(50 44) rotate(-8)' stroke='{INK}'>\
         <rect x='-19' y='-19' width='38' height='38' rx='9' fill='#fff' stroke-width='3.6'/>\
         <path d='M-9 -9h0.1M9 -9h0.1M0 0h0.1M-9 9h0.1M9 9h0.1' stroke-width='7.6'/></g>",
        colour.darker(0.16)
    );
    Drawing::new(SQUARE, svg)
}

/// A band for each player, from the top, as thick as their chance at each moment, behind a line at
/// each quarter. The move from `chances[turning_point]` to the next is marked.
pub fn chance_chart(
    chances: &[Vec<f64>],
    counters: &[Counter],
    turning_point: usize,
    aspect: f32,
) -> Drawing {
    let width = 100.0 * aspect;
    let x_of = |moment: usize| width * moment as f32 / (chances.len().max(2) - 1) as f32;
    let mut svg = format!(
        "<clipPath id='c'><rect width='{width}' height='100' rx='4'/></clipPath><g clip-path='url(#c)'>"
    );
    for (player, &counter) in counters.iter().enumerate() {
        let top_of = |chances: &[f64]| 100.0 * chances.iter().take(player).sum::<f64>() as f32;
        let edge: Vec<Point> =
            chances.iter().enumerate().map(|(at, now)| point(x_of(at), top_of(now))).collect();
        let Some(last) = edge.last() else { break };
        let (edge, right) = (Polyline(&edge), point(width, last.y));
        let fill = counter_colour(counter).lighter(0.12);
        put!(&mut svg, "<path d='{edge}{right}V100H0Z' fill='{fill}'/>");
        if player > 0 {
            put!(
                &mut svg,
                "<path d='{edge}{right}' fill='none' stroke='#fff' stroke-width='1.3'/>"
            );
        }
    }
    let x = x_of(turning_point.saturating_add(1)).min(width - 1.0);
    let star = x.min(width - 9.0).max(9.0);
    put!(
        &mut svg,
        "</g><g fill='none' stroke='{INK}'>\
         <path d='M0 25H{width}M0 50H{width}M0 75H{width}' stroke-opacity='0.28' stroke-width='0.7'/>\
         <rect x='0.5' y='0.5' width='{}' height='99' rx='3.5'/>\
         <path d='M{x} 11V98' stroke-width='1.2' stroke-dasharray='2 3'/>\
         <path d='M{star} 3q1.4 6.1 7.5 7.5q-6.1 1.4 -7.5 7.5q-1.4 -6.1 -7.5 -7.5q6.1 -1.4 7.5 -7.5Z' fill='#fff' stroke-width='1.1'/></g>",
        width - 1.0
    );
    Drawing::new(rect(0.0, 0.0, width, 100.0), svg)
}
