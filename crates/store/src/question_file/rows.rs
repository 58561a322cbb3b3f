//! A table's rows as questions, once each column has its role.

use std::collections::HashSet;

use rules::{OwnQuestion, without_wrong_answers};
use text::{Phrase, phrase};
use unicode_segmentation::UnicodeSegmentation;

use super::cells::{column_name, most};
use super::columns::Role;
use super::key::{self, Item, Key, unmarked};
use super::limits::{LONGEST_ANSWER, LONGEST_EXPLANATION, LONGEST_QUESTION};
use super::mistake::{Mistake, quoted};
use super::titles::{Title, Vocabulary};
use crate::sheet::Row;

/// A key of this many bytes may be a template's instruction: no letter or number is so long.
const SHORTEST_INSTRUCTION: usize = 24;

/// A question, or why its row cannot be asked.
pub type SheetRow = Result<OwnQuestion, Mistake>;

#[derive(Debug, Default)]
pub(super) struct Reading {
    pub entries: Vec<SheetRow>,
    /// What the key may be, if there is more than one way to take it.
    pub rivals: Vec<Key>,
    pub doubt: Option<Mistake>,
    /// The index of the entry to mend first. A row may lack wrong answers only because of that one.
    pub first_fault: Option<usize>,
}

/// Makes a question of each row. `key` is the kind of key, if a person has chosen it.
pub(super) fn read(
    body: &[Row],
    roles: &[Role],
    key: Option<Key>,
    titles: &[Title],
    vocabulary: &Vocabulary,
) -> Reading {
    let columns = Columns::of(roles, body);
    let mut rows: Vec<&Row> = body.iter().filter(|row| !columns.is_spare(row)).collect();
    let mut items = key::items(&rows, columns.answer, &columns.choices, titles, vocabulary);
    let judged = |items: &[Item]| columns.keys(items, titles);
    // A template may say under each title how to fill it in.
    if let [first, rest @ ..] = &items[..]
        && first.key.len() >= SHORTEST_INSTRUCTION
        && first.right(Key::Text).is_none()
        && matches!(judged(rest)[0], Key::Letter | Key::FromOne | Key::FromZero)
    {
        rows.remove(0);
        items.remove(0);
    }
    let keys = judged(&items);
    let chosen = key.unwrap_or(keys[0]);
    let pairs = || rows.iter().zip(&items);
    let doubt = match (key, columns.answer) {
        (None, Some(column)) if keys.len() > 1 => Some(Mistake::of_the_whole(phrase!(
            "questions-doubt-key",
            column = column_name(column)
        ))),
        (None, _) if chosen == Key::Text => pairs()
            .find(|(_, item)| is_keyed(item) && item.right(chosen).is_none())
            .map(|(row, item)| Mistake::on(row.line, not_a_choice(item))),
        _ => None,
    };
    let entry = |(row, item): (&&Row, &Item)| {
        columns.question(row, item, chosen).map_err(|cause| Mistake::on(row.line, cause))
    };
    let mut entries: Vec<SheetRow> = pairs().map(entry).collect();
    let first_fault = entries.iter().position(Result::is_err);
    refuse_those_without_wrong_answers(&mut entries, &rows);
    let first_fault = first_fault.or(entries.iter().position(Result::is_err));
    Reading { entries, rivals: if keys.len() > 1 { keys } else { Vec::new() }, doubt, first_fault }
}

struct Columns {
    question: Option<usize>,
    answer: Option<usize>,
    explanation: Option<usize>,
    choices: Vec<usize>,
    /// The columns of wrong answers, each with whether its cells hold several between bars.
    wrong: Vec<(usize, bool)>,
}

impl Columns {
    fn of(roles: &[Role], body: &[Row]) -> Self {
        let having = |role| (0..roles.len()).filter(move |&column| roles[column] == role);
        let is_joined = |column| most(body.iter().map(|row| row.cell(column).contains('|')));
        Self {
            question: having(Role::Question).next(),
            answer: having(Role::Answer).next(),
            explanation: having(Role::Explanation).next(),
            choices: having(Role::Choice).collect(),
            wrong: having(Role::Wrong).map(|column| (column, is_joined(column))).collect(),
        }
    }

    /// Whether it has only what a template fills in beforehand: a number, a time limit or a key.
    fn is_spare(&self, row: &Row) -> bool {
        let answer = self.answer.filter(|_| self.choices.is_empty());
        let mut used = self.asked().filter(|&it| Some(it) != self.answer).chain(answer);
        self.question.is_some() && used.all(|column| row.cell(column).is_empty())
    }

    /// The columns that a question and its answers come from.
    fn asked(&self) -> impl Iterator<Item = usize> {
        let wrong = self.wrong.iter().map(|it| it.0);
        self.question.into_iter().chain(self.answer).chain(self.choices.clone()).chain(wrong)
    }

    fn keys(&self, items: &[Item], titles: &[Title]) -> Vec<Key> {
        let keyed: Vec<&Item> = items.iter().filter(|item| is_keyed(item)).collect();
        let Some(answer) = self.answer else { return vec![Key::Mark] };
        if keyed.is_empty() {
            return vec![Key::Apart];
        }
        let counts_from_zero = |&it: &usize| titles[it].label.is_some_and(|label| label.place == 0);
        let may_be_an_index =
            ["ind", "idx", "инд"].iter().any(|it| titles[answer].stem.contains(it))
                || self.choices.iter().any(counts_from_zero);
        key::judge(&keyed, self.choices.iter().all(|&it| answer < it), may_be_an_index)
    }

    fn question(&self, row: &Row, item: &Item, key: Key) -> Result<OwnQuestion, Phrase> {
        let cell = |column: Option<usize>| on_one_line(column.map_or("", |it| row.cell(it)));
        let question = cell(self.question);
        if let Some((_, cause)) = row.spoilt.iter().find(|it| self.asked().any(|used| used == it.0))
        {
            return Err(cause.clone());
        }
        if question.is_empty() {
            return Err(phrase!("questions-no-question"));
        }
        let shown = |text: &str| on_one_line(if key == Key::Mark { unmarked(text) } else { text });
        let right: Vec<String> = match item.right(key) {
            Some(places) => places.into_iter().map(|place| shown(item.choices[place])).collect(),
            None if item.key.is_empty() => {
                return Err(phrase!("questions-no-answer", written = quoted(&question)));
            }
            None if matches!(key, Key::Text | Key::Apart) => vec![shown(item.key)],
            None => return Err(not_a_choice(item)),
        };
        let listed = self.wrong.iter().flat_map(|&(column, is_joined)| match is_joined {
            true => key::split(row.cell(column), "|"),
            false => vec![row.cell(column)],
        });
        // Of several right answers only the first is offered, since only one can be chosen.
        let mut seen: HashSet<String> = right.iter().cloned().chain([String::new()]).collect();
        let others = item.offered().chain(listed).map(shown);
        let wrong: Vec<String> = others.filter(|it| seen.insert(it.clone())).collect();
        let is_longer = |text: &str, most| text.graphemes(true).nth(most).is_some();
        if is_longer(&question, LONGEST_QUESTION) {
            Err(phrase!("questions-long-question", most = LONGEST_QUESTION))
        } else if seen.iter().any(|it| is_longer(it, LONGEST_ANSWER)) {
            Err(phrase!("questions-long-answer", most = LONGEST_ANSWER))
        } else if right.len() > 1 && wrong.is_empty() {
            Err(phrase!("questions-no-wrong", written = quoted(&question)))
        } else {
            let is_sound = !row.spoilt.iter().any(|it| Some(it.0) == self.explanation);
            let explanation =
                Some(cut_short(cell(self.explanation))).filter(|it| is_sound && !it.is_empty());
            Ok(OwnQuestion { question, answer: right[0].clone(), wrong, explanation })
        }
    }
}

fn is_keyed(item: &Item) -> bool {
    !item.key.is_empty() && item.offered().next().is_some()
}

fn not_a_choice(item: &Item) -> Phrase {
    phrase!("questions-not-a-choice", written = quoted(item.key))
}

pub(super) fn on_one_line(cell: &str) -> String {
    cell.replace('\n', " ")
}

fn cut_short(explanation: String) -> String {
    match explanation.grapheme_indices(true).nth(LONGEST_EXPLANATION) {
        Some((end, _)) => format!("{}…", explanation[..end].trim_end()),
        None => explanation,
    }
}

fn refuse_those_without_wrong_answers(entries: &mut [SheetRow], rows: &[&Row]) {
    let sound = || entries.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref().ok()?)));
    let (places, questions): (Vec<usize>, Vec<&OwnQuestion>) = sound().unzip();
    let refused = |index: usize| (places[index], quoted(&questions[index].question));
    for (at, written) in Vec::from_iter(without_wrong_answers(&questions).map(refused)) {
        entries[at] =
            Err(Mistake::on(rows[at].line, phrase!("questions-no-wrong", written = written)));
    }
}
