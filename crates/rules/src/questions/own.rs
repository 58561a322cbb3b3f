//! Questions from a user's file. One with no wrong answers borrows the answers of the others.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::near_misses::near_misses;
use super::question::{Posed, Prompt, USUAL_WRONG};
use crate::{QuestionSet, Random};

/// Parts of "All of the above" and "None of these", in the game's languages.
const ABOUT_THE_OTHERS: &str = "of the above|all the above|all of these|none of these|both of these\
    |las anteriores|los anteriores|as anteriores|os anteriores|alternativas acima|ci-dessus\
    |toutes ces réponses|toutes les réponses|aucune de ces|aucune des réponses|genannten|alle antworten\
    |keine der antworten|keine davon|semua benar|semua salah|semua jawaban|semua di atas\
    |перечисленн|все ответы|все варианты|ما سبق|مما سبق|ما ذكر|उपरोक्त|उपर्युक्त|इनमें से कोई नहीं|ये सभी\
    |উপরের সব|ওপরের সব|কোনোটিই নয়|কোনটিই নয়|以上都|以上皆|以上全|以上均|上記の|上記すべて|上記全て|どれでもない";

/// One row of a question file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnQuestion {
    pub question: String,
    pub answer: String,
    /// The wrong answers. They differ from the right one and from each other.
    pub wrong: Vec<String>,
    /// Shown once it has been answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

/// Whether it is an answer such as "All of the above", which makes sense only after the others.
pub fn is_about_the_others(answer: &str) -> bool {
    let answer = key(answer);
    ABOUT_THE_OTHERS.split('|').any(|words| answer.contains(words))
}

pub fn is_same_answer(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

fn key(text: &str) -> String {
    text.to_lowercase()
}

/// Makes row `index` into a question with choices. `None` if no wrong answer can be found.
pub(super) fn pose(rows: &[OwnQuestion], index: usize, random: &mut Random) -> Option<Posed> {
    let OwnQuestion { question, answer, wrong, explanation } = rows.get(index)?.clone();
    let wrong = if wrong.is_empty() { borrowed(rows, &rows[index], random) } else { wrong };
    if wrong.is_empty() {
        return None;
    }
    let mut posed =
        Posed::mixed(QuestionSet::OWN, Prompt::Own(question), answer.clone(), wrong, random);
    let choices = &mut posed.question.choices;
    choices.sort_by_key(|choice| is_about_the_others(choice));
    let right = choices.iter().position(|choice| *choice == answer)?;
    Some(Posed { right, explanation, ..posed })
}

/// Wrong answers for a row that has none: near misses for a sum, or else other rows' answers.
/// A question that is there twice may have two right answers, so neither is used.
fn borrowed(rows: &[OwnQuestion], asked: &OwnQuestion, random: &mut Random) -> Vec<String> {
    let question = key(&asked.question);
    let alike = rows.iter().filter(|row| key(&row.question) == question);
    let mut seen: HashSet<String> = alike.map(|row| key(&row.answer)).collect();
    let mut near = near_misses(&asked.question, &asked.answer);
    near.retain(|miss| !seen.contains(&key(miss)));
    if !near.is_empty() {
        return random.sample(near, USUAL_WRONG);
    }
    // Nobody would answer a sum with the name of a town. And the rows that leave out their wrong
    // answers are those that were written to go together.
    let unlikeness = |row: &OwnQuestion| {
        let is_other_kind = is_a_number(&row.answer) != is_a_number(&asked.answer);
        (is_about_the_others(&row.answer), is_other_kind, !row.wrong.is_empty())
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

/// The indices of the rows that have no wrong answer, and can be given none.
pub fn without_wrong_answers(rows: &[&OwnQuestion]) -> impl Iterator<Item = usize> {
    let mut right: HashMap<String, HashSet<String>> = HashMap::new();
    for row in rows {
        right.entry(key(&row.question)).or_default().insert(key(&row.answer));
    }
    let all = right.values().flatten().collect::<HashSet<_>>().len();
    (0..rows.len()).filter(move |&index| {
        let OwnQuestion { question, answer, wrong, .. } = rows[index];
        let own = &right[&key(question)];
        wrong.is_empty()
            && own.len() == all
            && near_misses(question, answer).iter().all(|miss| own.contains(&key(miss)))
    })
}
