//! The built-in question sets: dots to count, sums and times tables.

use std::ops::RangeInclusive;

use super::question::{Posed, Prompt, USUAL_WRONG};
use crate::{QuestionSet, Random};

const MOST_DOTS: u8 = 10;
const TABLES: RangeInclusive<u8> = 2..=10;

/// Every question of a set. The order must not change: it decides what a seed asks.
pub(super) fn prompts(set: QuestionSet) -> Vec<Prompt> {
    let sums = |totals: RangeInclusive<u8>| {
        let ways = |total| (1..total).map(move |first| Prompt::Sum(first, total - first));
        totals.flat_map(ways).collect()
    };
    match set {
        QuestionSet::Dots => (1..=MOST_DOTS).map(Prompt::Dots).collect(),
        QuestionSet::SumsTo10 => sums(2..=10),
        QuestionSet::SumsTo20 => sums(11..=20),
        QuestionSet::SumsTo100 => sums(21..=100),
        QuestionSet::TimesTables => TABLES
            .flat_map(|table| TABLES.map(move |times| Prompt::Product(times, table)))
            .collect(),
        QuestionSet::Own => Vec::new(),
    }
}

/// Gives a prompt its choices. The wrong ones are the slips that children make: one out, ten out,
/// or the next in the table.
pub(super) fn pose(set: QuestionSet, prompt: Prompt, random: &mut Random) -> Option<Posed> {
    let (answer, slips) = match prompt {
        Prompt::Dots(count) => (count, [1, 2]),
        Prompt::Sum(first, second) if set == QuestionSet::SumsTo100 => (first + second, [1, 10]),
        Prompt::Sum(first, second) => (first + second, [1, 2]),
        Prompt::Product(times, table) => (times * table, [table, 2 * table]),
        Prompt::Own(_) => return None,
    };
    let near = slips.into_iter().flat_map(|by| [answer.saturating_sub(by), answer + by]);
    let wrong = random.sample(near.filter(|&number| number > 0), USUAL_WRONG);
    let wrong = wrong.iter().map(u8::to_string).collect();
    Some(Posed::mixed(set, prompt, answer.to_string(), wrong, random))
}
