//! Finding the row that names the columns. Whatever is above it is a title or instructions.

use super::cells::asks;
use super::limits::{MAX_COLUMNS, TOP_ROWS};
use super::titles::{Label, Meaning, Title, Vocabulary};
use crate::sheet::Row;

/// The longest cell to count as one word. In bytes, since some scripts leave no spaces.
const LONGEST_WORD: usize = 16;

pub(super) fn titles(row: &Row, vocabulary: &Vocabulary) -> Vec<Title> {
    row.cells.iter().take(MAX_COLUMNS).map(|cell| vocabulary.title(cell)).collect()
}

/// Whether the row names a question and its answers beyond doubt.
pub(super) fn is_whole_heading(row: &Row, vocabulary: &Vocabulary) -> bool {
    use Meaning::*;
    let titles = titles(row, vocabulary);
    let count = |is_so: fn(&Title) -> bool| titles.iter().filter(|it| is_so(it)).count();
    let has_answer = count(|it| matches!(it.meaning, Some(Answer | Right))) > 0;
    let has_choices = count(|it| it.meaning == Some(Choice) && it.label.is_some()) > 1;
    let names_choices = count(|it| it.is_surely(Choice)) > 1;
    let has_question = count(|it| it.is_surely(Question) && it.label.is_none()) > 0;
    (has_question && (has_answer || has_choices)) || (names_choices && has_answer)
}

/// Whether the row has some titles that we know. A word list may well have "question" or "answer"
/// among its words, so this counts only above everything that could be a question.
fn is_partial_heading(row: &Row, vocabulary: &Vocabulary) -> bool {
    use Meaning::*;
    let mut titles = titles(row, vocabulary);
    titles.retain(|it| it.is_exact && (it.label.is_none() || it.meaning != Some(Question)));
    let has = |meaning| titles.iter().any(|it| it.is_surely(meaning));
    let first = row.filled().next().map(|(_, cell)| vocabulary.title(cell));
    let names_two = titles.len() > 1 && [Question, Term, Definition, Choice].into_iter().any(has);
    let has_enough = has(Answer) || names_two || (has(Right) && has(Wrong));
    first.is_some_and(|it| it.is_surely(Question) && it.label.is_none())
        || (has_enough && row.filled().count() > 1 && !row.filled().any(|(_, cell)| asks(cell)))
}

/// The index of a heading in words that we know.
pub(super) fn known_heading(rows: &[Row], vocabulary: &Vocabulary) -> Option<usize> {
    let top = &rows[..rows.len().min(TOP_ROWS)];
    let before_questions = first_wide(rows).map_or(top, |index| &top[..=index]);
    (top.iter().position(|row| is_whole_heading(row, vocabulary)))
        .or_else(|| before_questions.iter().rposition(|row| is_partial_heading(row, vocabulary)))
}

/// The index of a heading in other words. It numbers some columns, or has one word where every
/// row below it has a question.
pub(super) fn unknown_heading(rows: &[Row], vocabulary: &Vocabulary) -> Option<usize> {
    let index = first_wide(rows)?;
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let [own, next] = [row, below.first()?].map(|row| titles(row, vocabulary));
    let mut numbered = series(&own);
    // A bare 1 and 2 are likelier to be answers.
    numbered.retain(|&column| row.cell(column).contains(char::is_alphabetic));
    let is_unlabelled = |&column: &usize| next.get(column).is_none_or(|it| it.label.is_none());
    let has_figures = row.filled().any(|(_, cell)| cell.contains(char::is_numeric));
    let is_one_word =
        |cell: &str| cell.len() <= LONGEST_WORD && !cell.contains(char::is_whitespace);
    let heads_questions = |(column, cell): (usize, &str)| {
        below.len() > 1 && is_one_word(cell) && below.iter().all(|row| asks(row.cell(column)))
    };
    let is_heading = !row.filled().any(|(_, cell)| asks(cell))
        && ((!numbered.is_empty() && numbered.iter().all(is_unlabelled))
            || (!has_figures && row.filled().any(heads_questions)));
    is_heading.then_some(index)
}

/// The columns whose titles differ only in labels counting from the first: "Optie 1", "Optie 2".
pub(super) fn series(titles: &[Title]) -> Vec<usize> {
    let has = |like: &Title, place| {
        let label = like.label.map(|label| Label { place, ..label });
        label.is_some() && titles.iter().any(|it| it.stem == like.stem && it.label == label)
    };
    let is_in_series = |title: &Title| has(title, 1) && has(title, 2);
    (0..titles.len()).filter(|&column| is_in_series(&titles[column])).collect()
}

pub(super) fn first_wide(rows: &[Row]) -> Option<usize> {
    rows.iter().take(TOP_ROWS).position(|row| row.filled().count() > 1)
}
