//! The built-in questions: which a topic has, how hard each is, and the slips that children make.

use std::collections::BTreeSet;

use super::own::OwnQuestion;
use super::question::{Posed, Prompt, USUAL_WRONG};
use super::set::{QuestionSet, Topic};
use crate::Random;

const MOST_DOTS: u8 = 10;
/// A chosen table runs from once to this many times.
pub const MOST_TIMES: u8 = 12;
/// How hard it is to multiply by 1 to 12: our judgement, on the scale of [`difficulty`].
const FACTORS: [f32; 12] = [0.0, 0.6, 1.4, 1.7, 1.0, 2.3, 2.6, 2.5, 2.0, 0.4, 1.2, 2.8];

impl Topic {
    /// Every built-in question of the topic. The order must not change: it decides what a seed asks.
    pub fn prompts(self) -> Vec<Prompt> {
        let totals = |most| (if most > 20 { 21 } else { 2.max(most - 9) })..=most;
        let splits = |most| totals(most).flat_map(|total| (1..total).map(move |it| (total, it)));
        match self {
            Self::Dots => (1..=MOST_DOTS).map(Prompt::Dots).collect(),
            Self::Sums(most) => {
                splits(most).map(|(total, it)| Prompt::Sum(it, total - it)).collect()
            }
            Self::Minus(most) => {
                splits(most).map(|(total, it)| Prompt::Difference(total, it)).collect()
            }
            Self::TimesTables => (2..=10)
                .flat_map(|table| (2..=10).map(move |times| Prompt::Product(times, table)))
                .collect(),
            Self::Times(table) => (1..=MOST_TIMES).map(|it| Prompt::Product(it, table)).collect(),
            Self::Divide(table) => {
                (1..=MOST_TIMES).map(|it| Prompt::Quotient(it * table, table)).collect()
            }
            Self::Own => Vec::new(),
        }
    }
}

impl QuestionSet {
    /// Every built-in question of the set, once each.
    pub fn prompts(self) -> Vec<Prompt> {
        let mut seen = BTreeSet::new();
        self.topics().flat_map(Topic::prompts).filter(|it| seen.insert(it.clone())).collect()
    }

    /// The same as the rows of a question file, each with all the slips that it may offer.
    pub fn as_rows(self) -> Vec<OwnQuestion> {
        let row = |prompt: Prompt| {
            let answer = i32::from(prompt.result()?);
            let wrong = slips(&prompt, answer).iter().map(i32::to_string).collect();
            Some(OwnQuestion {
                question: prompt.to_string(),
                answer: answer.to_string(),
                wrong,
                explanation: None,
            })
        };
        self.prompts().into_iter().filter_map(row).collect()
    }
}

impl Prompt {
    /// The right answer to a built-in question.
    pub fn result(&self) -> Option<u16> {
        match *self {
            Self::Dots(count) => Some(count.into()),
            Self::Sum(first, second) => Some(u16::from(first) + u16::from(second)),
            Self::Difference(first, second) => first.checked_sub(second).map(u16::from),
            Self::Product(times, table) => Some(u16::from(times) * u16::from(table)),
            Self::Quotient(whole, table) => whole.checked_div(table).map(u16::from),
            Self::Own(_) => None,
        }
    }
}

/// How hard a built-in question is beside others of its kind, in log-odds.
pub(super) fn difficulty(prompt: &Prompt) -> Option<f32> {
    // The second number is the one that is counted on, or back.
    let adding = |first: u8, second: u8| {
        let total = f32::from(first + second);
        let crosses_a_ten = if first % 10 + second % 10 > 10 { 0.8 } else { 0.0 };
        let has_a_pattern =
            first == second || first.is_multiple_of(10) || second.is_multiple_of(10);
        total.ln() + 0.8 * f32::from(second).ln() + crosses_a_ten - f32::from(has_a_pattern)
    };
    let multiplying = |first: u8, second: u8| {
        let [first, second] = [first, second].map(|it| FACTORS[usize::from(it) - 1]);
        1.3 * first.min(second) + 0.6 * first.max(second)
    };
    Some(match *prompt {
        Prompt::Dots(count) => 0.3 * f32::from(count),
        Prompt::Sum(first, second) => adding(first.max(second), first.min(second)),
        Prompt::Difference(whole, part) => adding(whole - part, part),
        Prompt::Product(times, table) => multiplying(times, table),
        Prompt::Quotient(whole, table) => multiplying(whole / table, table),
        Prompt::Own(_) => return None,
    })
}

/// Gives a prompt its choices. `is_fixed` is for a named seed, whose choices must never change.
pub(super) fn pose(
    set: QuestionSet,
    prompt: Prompt,
    is_fixed: bool,
    random: &mut Random,
) -> Option<Posed> {
    let answer = i32::from(prompt.result()?);
    let wrong = match steps_out(set, &prompt).filter(|_| is_fixed) {
        Some(steps) => steps.into_iter().flat_map(|by| [answer - by, answer + by]).collect(),
        None => slips(&prompt, answer),
    };
    let wrong = random.sample(wrong.into_iter().filter(|&it| it > 0), USUAL_WRONG);
    let wrong = wrong.iter().map(i32::to_string).collect();
    Some(Posed::mixed(set, prompt, answer.to_string(), wrong, random))
}

/// How far out the wrong answers are under a named seed, where a release has settled that.
fn steps_out(set: QuestionSet, prompt: &Prompt) -> Option<[i32; 2]> {
    match (&Vec::from_iter(set.topics())[..], prompt) {
        ([Topic::Sums(100)], _) => Some([1, 10]),
        ([Topic::Dots | Topic::Sums(_)], _) => Some([1, 2]),
        ([Topic::TimesTables], &Prompt::Product(_, table)) => {
            Some([1, 2].map(|it| it * i32::from(table)))
        }
        _ => None,
    }
}

/// What a child might answer: one out in counting, a ten lost or gained, the wrong operation, the
/// smaller digit taken from the larger, or the next in a table.
fn slips(prompt: &Prompt, answer: i32) -> Vec<i32> {
    let out_by = |by: i32| [answer - by, answer + by];
    let miscounts = |largest: i32| [out_by(1), out_by(if largest > 20 { 10 } else { 2 })].concat();
    let (mut slips, other) = match *prompt {
        Prompt::Sum(first, second) => (miscounts(answer), i32::from(first.abs_diff(second))),
        Prompt::Difference(whole, part) => {
            let [whole, part] = [whole, part].map(i32::from);
            let digit_by_digit = 10 * (whole / 10 - part / 10) + (whole % 10 - part % 10).abs();
            let is_borrowing = whole > 10 && digit_by_digit != answer;
            (miscounts(whole), if is_borrowing { digit_by_digit } else { whole + part })
        }
        Prompt::Product(times, table) => {
            ([out_by(table.into()), out_by(times.into())].concat(), i32::from(times + table))
        }
        Prompt::Quotient(whole, table) => (miscounts(0), i32::from(whole - table)),
        Prompt::Dots(_) | Prompt::Own(_) => (miscounts(0), answer),
    };
    slips.push(other);
    BTreeSet::from_iter(slips).into_iter().filter(|&it| it > 0 && it != answer).collect()
}
