//! Somebody's own questions, and the wrong answers that they borrow from each other.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::question::{Posed, Prompt, USUAL_WRONG};
use crate::rules::{QuestionSet, Random};

/// One row of a question file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnQuestion {
    pub question: String,
    pub answer: String,
    /// None is the answer, and no two are the same.
    pub wrong: Vec<String>,
}

pub(crate) fn is_same_answer(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

fn key(text: &str) -> String {
    text.to_lowercase()
}

/// `None` if there is no wrong answer to be had.
pub(super) fn pose(rows: &[OwnQuestion], index: usize, random: &mut Random) -> Option<Posed> {
    let OwnQuestion { question, answer, wrong } = rows.get(index)?.clone();
    let wrong = if wrong.is_empty() { borrowed(rows, &rows[index], random) } else { wrong };
    (!wrong.is_empty())
        .then(|| Posed::mixed(QuestionSet::Own, Prompt::Own(question), answer, wrong, random))
}

/// A question that is there twice may have two right answers, so neither is borrowed.
fn borrowed(rows: &[OwnQuestion], asked: &OwnQuestion, random: &mut Random) -> Vec<String> {
    let question = key(&asked.question);
    let alike = rows.iter().filter(|row| key(&row.question) == question);
    let mut seen: HashSet<String> = alike.map(|row| key(&row.answer)).collect();
    // Nobody would answer a sum with the name of a town. And the rows that leave out their wrong
    // answers are those that were written to go together.
    let unlikeness = |row: &OwnQuestion| {
        (is_a_number(&row.answer) != is_a_number(&asked.answer), !row.wrong.is_empty())
    };
    let others = rows.iter().filter(|row| !seen.contains(&key(&row.answer)));
    let least = others.map(unlikeness).min();
    let likeliest = rows.iter().filter(|row| Some(unlikeness(row)) == least);
    let answers = likeliest.map(|row| row.answer.as_str()).filter(|it| seen.insert(key(it)));
    random.sample(answers.collect::<Vec<_>>(), USUAL_WRONG).into_iter().map(str::to_owned).collect()
}

fn is_a_number(answer: &str) -> bool {
    answer.contains(char::is_numeric) && !answer.contains(char::is_alphabetic)
}

/// The index of a row that has no wrong answer, and can borrow none.
pub(crate) fn first_without_wrong_answer(rows: &[OwnQuestion]) -> Option<usize> {
    let mut right: HashMap<String, HashSet<String>> = HashMap::new();
    for row in rows {
        right.entry(key(&row.question)).or_default().insert(key(&row.answer));
    }
    let all = right.values().flatten().collect::<HashSet<_>>().len();
    rows.iter().position(|row| row.wrong.is_empty() && right[&key(&row.question)].len() == all)
}
