//! Pictures in the players' colours: step numbers, the frame round a cell, and the chart of chances.

use super::drawing::put;
use super::geometry::{point, rect};
use super::lettering::Lettering;
use super::props::SQUARE;
use super::{Drawing, counter_colour};
use crate::rules::Counter;

const INK: &str = "#2b2118";

/// The number of one step of a walk.
pub(crate) fn step_badge(counter: Counter, number: u8) -> Drawing {
    let numeral = Lettering::new(&number.to_string()).centred(point(50.0, 50.0), 72.0);
    let svg = format!(
        "<circle cx='50' cy='50' r='48' fill='{INK}'/>\
         <circle cx='50' cy='50' r='40' fill='#fff' stroke='{}' stroke-width='10'/>\
         <path d='{numeral}' fill='{INK}'/>",
        counter_colour(counter)
    );
    Drawing::new(SQUARE, svg)
}

/// A frame that fits round a cell when it is a quarter larger than the cell.
pub(crate) fn cell_ring(counter: Counter) -> Drawing {
    let mut svg = String::new();
    for (colour, width) in [
        (INK.to_owned(), 13.0),
        ("#fff".to_owned(), 10.5),
        (counter_colour(counter).to_string(), 6.5),
    ] {
        put!(
            &mut svg,
            "<rect x='8' y='8' width='84' height='84' rx='16' fill='none' stroke='{colour}' stroke-width='{width}'/>"
        );
    }
    Drawing::new(SQUARE, svg)
}

/// A band for each player, from the top, as thick as their chance at each moment. The move from
/// `chances[turning_point]` to the next is marked.
pub(crate) fn chance_chart(
    chances: &[Vec<f64>],
    counters: &[Counter],
    turning_point: usize,
    aspect: f32,
) -> Drawing {
    let width = 100.0 * aspect;
    let x_of = |moment: usize| width * moment as f32 / (chances.len().max(2) - 1) as f32;
    let mut svg = format!(
        "<clipPath id='c'><rect width='{width}' height='100' rx='6'/></clipPath><g clip-path='url(#c)'>"
    );
    for (player, &counter) in counters.iter().enumerate() {
        put!(
            &mut svg,
            "<path d='M-5 105V{:.2}",
            100.0 * chances.first().map_or(0.0, |first| first[..player].iter().sum())
        );
        for (moment, chances) in chances.iter().enumerate() {
            put!(
                &mut svg,
                "L{:.2} {:.2}",
                x_of(moment),
                100.0 * chances[..player].iter().sum::<f64>()
            );
        }
        put!(
            &mut svg,
            "h5V105Z' fill='{}' stroke='{INK}' stroke-width='0.9'/>",
            counter_colour(counter)
        );
    }
    let x = x_of(turning_point + 1).min(width - 1.0);
    let star = x.min(width - 11.0).max(11.0);
    put!(
        &mut svg,
        "</g><rect x='0.5' y='0.5' width='{}' height='99' rx='5.5' fill='none' stroke='{INK}'/>\
         <path d='M{x} 12V98' stroke='{INK}' stroke-width='3'/><path d='M{x} 12V98' stroke='#fff' stroke-width='1.4'/>\
         <path d='M{star} 2q1.5 8.5 10 10q-8.5 1.5 -10 10q-1.5 -8.5 -10 -10q8.5 -1.5 10 -10Z' fill='#fff' stroke='{INK}' stroke-width='1.2'/>",
        width - 1.0
    );
    Drawing::new(rect(0.0, 0.0, width, 100.0), svg)
}
