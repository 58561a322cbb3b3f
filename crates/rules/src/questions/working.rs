//! What is shown after a miss, to make plain why the answer is what it is.

use super::question::Prompt;

/// The most that is shown in ten-frames.
const MOST_IN_FRAMES: u8 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Working {
    /// Dots in ten-frames: `kept` of them, and then `other` that are added or else crossed out.
    TenFrames { kept: u8, other: u8, is_taken_away: bool },
    /// The stops on a number line: by the tens, on to a round number, and by the rest.
    NumberLine(Vec<u8>),
    /// Equal rows of dots.
    Array { rows: u8, each: u8 },
}

impl Prompt {
    /// `None` for a question from a file, and for one that no set has.
    pub fn working(&self) -> Option<Working> {
        let result = u8::try_from(self.result()?).ok()?;
        let frames = |kept, other, is_taken_away| Working::TenFrames { kept, other, is_taken_away };
        Some(match *self {
            Self::Dots(count) if count <= MOST_IN_FRAMES => frames(count, 0, false),
            Self::Sum(first, second) if result <= MOST_IN_FRAMES => frames(first, second, false),
            Self::Difference(whole, part) if whole <= MOST_IN_FRAMES => frames(result, part, true),
            Self::Sum(first, second) => number_line(first.max(second), result),
            Self::Difference(whole, _) => number_line(whole, result),
            Self::Product(rows, each) => Working::Array { rows, each },
            Self::Quotient(_, each) => Working::Array { rows: result, each },
            Self::Dots(_) | Self::Own(_) => return None,
        })
    }
}

fn number_line(from: u8, to: u8) -> Working {
    let units = from.abs_diff(to) % 10;
    let after_tens = if from < to { to - units } else { to + units };
    let round = (after_tens.min(to)..after_tens.max(to)).find(|it| it.is_multiple_of(10));
    let mut stops = Vec::from_iter([from, after_tens].into_iter().chain(round).chain([to]));
    stops.dedup();
    Working::NumberLine(stops)
}
