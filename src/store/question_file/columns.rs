//! Which column holds what: as the heading says, or else the question, its answer and wrong ones.

use std::collections::BTreeSet;

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::store::sheet::Row;
use crate::text::{Language, Phrase, phrase};

/// A heading is looked for among this many rows.
pub(super) const TOP_ROWS: usize = 20;

pub(super) struct Columns {
    pub question: usize,
    pub answer: usize,
    pub wrong: BTreeSet<usize>,
}

/// The index of the heading. Whatever is above it is a title.
pub(super) fn find_heading(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(TOP_ROWS)];
    let has = |row, words| column_called(row, &words).is_some();
    let is_plain = |row| has(row, question_words()) && has(row, answer_words());
    // "Question" alone may be a word to learn or an answer, unless it comes before all that could be.
    let begins_so =
        |row: &Row| row.filled().next().is_some_and(|it| is_one_of(it.1, &question_words()));
    let first_wide = top.iter().position(|row| row.filled().count() > 1).unwrap_or(top.len());
    (top.iter().position(is_plain)).or_else(|| top.iter().take(first_wide + 1).rposition(begins_so))
}

impl Columns {
    /// Empty columns count for nothing.
    pub fn of(heading: Option<&Row>, body: &[Row]) -> Self {
        let rows = heading.into_iter().chain(body);
        let used: BTreeSet<usize> = rows.flat_map(Row::filled).map(|(column, _)| column).collect();
        let called = |words: Phrase| column_called(heading?, &words);
        let after = |column: usize| used.range(column + 1..).copied();
        let question = called(question_words()).or(used.first().copied()).unwrap_or(0);
        let answer =
            called(answer_words()).or_else(|| after(question).next()).unwrap_or(question + 1);
        let title = |column| heading.map_or("", |heading| heading.cell(column));
        let is_called_wrong =
            |column| has_one_of(title(column), &phrase!("questions-heading-wrong"));
        let names_them = used.iter().any(|&column| is_called_wrong(column));
        let is_wrong = |&column: &usize| match title(column) {
            _ if column == question || column == answer => false,
            title if column < question || (names_them && !title.is_empty()) => {
                is_called_wrong(column)
            }
            title => !has_one_of(title, &phrase!("questions-heading-other")),
        };
        Self { question, answer, wrong: used.iter().copied().filter(is_wrong).collect() }
    }
}

fn question_words() -> Phrase {
    phrase!("questions-heading-question")
}

fn answer_words() -> Phrase {
    phrase!("questions-heading-answer")
}

fn column_called(row: &Row, words: &Phrase) -> Option<usize> {
    row.filled().find(|(_, cell)| is_one_of(cell, words)).map(|(column, _)| column)
}

/// In any language, whatever its case, spaces and punctuation.
fn is_one_of(cell: &str, words: &Phrase) -> bool {
    let letters = |text: &str| {
        let text = ComposingNormalizerBorrowed::new_nfc().normalize(text).to_lowercase();
        text.replace(|c: char| !c.is_alphanumeric(), "")
    };
    let (cell, languages) = (letters(cell), Language::built_in().chain([Language::in_use()]));
    let mut lists = languages.map(|language| words.in_language(language));
    !cell.is_empty() && lists.any(|list| list.split(',').any(|word| letters(word) == cell))
}

fn has_one_of(cell: &str, words: &Phrase) -> bool {
    let parts =
        cell.split(|c: char| c.is_whitespace() || c.is_numeric() || c.is_ascii_punctuation());
    parts.chain([cell]).any(|part| is_one_of(part, words))
}
