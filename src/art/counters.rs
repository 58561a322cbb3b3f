//! The six characters, put together from the parts in `assets/art/counters.svg`.

use std::sync::LazyLock;

use super::props::SQUARE;
use super::sheet::{Sheet, painted, sheet};
use super::{Drawing, Rgb};
use crate::rules::Counter;

static COUNTERS: LazyLock<Sheet> = sheet!("counters");

const INK: Rgb = Rgb([0x33, 0x1f, 0x2e]);

/// How a character feels about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    Calm,
    Happy,
    Worried,
}

/// A character's main colour, which also marks its player.
pub(crate) fn counter_colour(counter: Counter) -> Rgb {
    Rgb(match counter {
        Counter::Fox => [0xf0, 0x62, 0x1a],
        Counter::Frog => [0x48, 0xd0, 0x88],
        Counter::Chick => [0xff, 0xe1, 0x2e],
        Counter::Bunny => [0xff, 0xaa, 0xd8],
        Counter::Cat => [0x8a, 0x45, 0xb5],
        Counter::Robot => [0x3f, 0x98, 0xff],
    })
}

/// A character in a 100 by 100 box, with its feet at y = 94.
pub(crate) fn counter(counter: Counter, mood: Mood) -> Drawing {
    let name = format!("{counter:?}").to_lowercase();
    let mood = format!("{mood:?}").to_lowercase();
    let part = |kind: &str| COUNTERS.part(&format!("{name}-{kind}"));
    let arms = COUNTERS.part(&format!("arms-{mood}"));
    let (body, head, face) = (part("body"), part("head"), part(&mood));
    // The rim is the same figure again, underneath, with a broad white line.
    let svg = format!(
        "<defs>{}</defs><g stroke='#fff' stroke-width='9'>{body}{head}{arms}</g>\
         <g stroke='{INK}' stroke-width='2.6'>{body}{head}{arms}</g>{face}",
        COUNTERS.part("features")
    );
    let fur = counter_colour(counter);
    let colours =
        [("fur", fur), ("light", fur.lighter(0.4)), ("shade", fur.darker(0.16)), ("ink", INK)];
    Drawing::new(SQUARE, painted(&svg, &colours))
}
