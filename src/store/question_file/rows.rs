//! A sheet's rows as questions.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::columns::{Columns, TOP_ROWS, find_heading};
use super::mistake::Mistake;
use crate::rules::{OwnQuestion, first_without_wrong_answer};
use crate::store::sheet::{self, Row};
use crate::text::{excerpt, phrase};

const MAX_ROWS: usize = 10_000;
/// In letters as a person counts them: what a phone's screen has room for.
const LONGEST_QUESTION: usize = 1_000;
const LONGEST_ANSWER: usize = 200;

pub(super) fn questions(text: &str) -> Result<Vec<OwnQuestion>, Mistake> {
    let mut body = sheet::rows(text, TOP_ROWS + MAX_ROWS + 1, |rows| find_heading(rows).is_some())?;
    let heading = find_heading(&body).and_then(|index| body.drain(..=index).next_back());
    if body.len() > MAX_ROWS {
        return Err(Mistake::of_the_whole(phrase!("questions-too-many", rows = MAX_ROWS)));
    }
    // Sheets that were joined, or printed on several pages, have it more than once.
    body.retain(|row| heading.as_ref().is_none_or(|heading| !row.filled().eq(heading.filled())));
    let Some(first) = body.first() else {
        return Err(Mistake::of_the_whole(phrase!("questions-none")));
    };
    if heading.is_none() && body.len() > 1 && first.filled().count() == 1 {
        let written = quoted(first.filled().map(|(_, cell)| cell).next().unwrap_or_default());
        return Err(Mistake::on(
            first.line,
            phrase!("questions-title-or-no-answer", written = written),
        ));
    }
    let columns = Columns::of(heading.as_ref(), &body);
    let questions =
        body.iter().map(|row| question(row, &columns)).collect::<Result<Vec<_>, _>>()?;
    match first_without_wrong_answer(&questions) {
        Some(index) => {
            let written = quoted(&questions[index].question);
            Err(Mistake::on(body[index].line, phrase!("questions-no-wrong", written = written)))
        }
        None => Ok(questions),
    }
}

fn question(row: &Row, columns: &Columns) -> Result<OwnQuestion, Mistake> {
    let (question, answer) = (row.cell(columns.question), row.cell(columns.answer));
    let mut seen = HashSet::from([answer]);
    let others = row.filled().filter(|(column, _)| columns.wrong.contains(column));
    let wrong: Vec<&str> = others.map(|(_, cell)| cell).filter(|cell| seen.insert(cell)).collect();
    let is_longer = |text: &str, most| text.graphemes(true).nth(most).is_some();
    let cause = match () {
        () if question.is_empty() => phrase!("questions-no-question"),
        () if answer.is_empty() => phrase!("questions-no-answer", written = quoted(question)),
        () if is_longer(question, LONGEST_QUESTION) => {
            phrase!("questions-long-question", most = LONGEST_QUESTION)
        }
        () if seen.iter().any(|it| is_longer(it, LONGEST_ANSWER)) => {
            phrase!("questions-long-answer", most = LONGEST_ANSWER)
        }
        () => {
            let wrong = wrong.into_iter().map(str::to_owned).collect();
            return Ok(OwnQuestion { question: question.into(), answer: answer.into(), wrong });
        }
    };
    Err(Mistake::on(row.line, cause))
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", excerpt(cell))
}
