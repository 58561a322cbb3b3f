//! Question files as spreadsheets, quiz sites and people write them.

mod forms;
mod meanings;
mod plain;
mod shuffled;
mod workbooks;

use rules::OwnQuestion;

use super::{Mistake, QuestionSheet};

/// As `snl` reads it, with nobody to ask.
fn parse(bytes: &[u8]) -> Result<Vec<OwnQuestion>, Mistake> {
    let file = QuestionSheet::parse(bytes)?.into_sure_file().map_err(|error| error.mistake)?;
    Ok(file.rows().to_vec())
}

/// The question, the answer and the wrong ones, between bars.
fn joined(OwnQuestion { question, answer, wrong, .. }: &OwnQuestion) -> String {
    [&[question.clone(), answer.clone()][..], wrong].concat().join("|")
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let (bytes, text) = (bytes.as_ref(), String::from_utf8_lossy(bytes.as_ref()));
    parse(bytes)
        .unwrap_or_else(|it| panic!("{}: {text:.300}", it.cause))
        .iter()
        .map(joined)
        .collect()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, line: Option<usize>, cause: &str) {
    let mistake = parse(bytes.as_ref()).unwrap_err();
    let said = mistake.cause.to_string();
    assert!(mistake.line == line && said.contains(cause), "{:?} {said}", mistake.line);
}
