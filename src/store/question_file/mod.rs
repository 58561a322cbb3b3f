//! Somebody's own questions: a sheet that was saved as CSV or TSV.

mod columns;
mod mistake;
mod rows;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use self::mistake::Mistake;
use super::encoding::{self, lossy_path};
use super::format::fingerprint;
use crate::platform::storage;
use crate::rules::OwnQuestion;
use crate::text::{Phrase, file_fault, phrase};

const MAX_MEGABYTES: u64 = 5;
const MAX_BYTES: u64 = MAX_MEGABYTES * 1_000_000;
/// How the files of Excel, LibreOffice and Numbers begin: as a zip, or in Office's old format.
const SPREADSHEETS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// The same for those that are saved as XML or as a web page.
const MARKUP: [&str; 3] = ["<?xml", "<html", "<!DOCTYPE"];

/// A save and the settings hold only the name of its copy. Clones share the questions.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct QuestionFile {
    #[serde(serialize_with = "lossy_path")]
    pub path: PathBuf,
    pub(super) id: ContentId,
    #[serde(skip)]
    pub(super) rows: Arc<OnceLock<Vec<OwnQuestion>>>,
}

impl PartialEq for QuestionFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, self.id) == (&other.path, other.id)
    }
}

/// In hexadecimal, since some readers of JSON would round the number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct ContentId(u64);

impl fmt::Display for ContentId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<ContentId> for String {
    fn from(id: ContentId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for ContentId {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

#[derive(Debug)]
pub(crate) struct QuestionFileError {
    file: PathBuf,
    mistake: Mistake,
}

impl From<&QuestionFileError> for Phrase {
    fn from(QuestionFileError { file, mistake }: &QuestionFileError) -> Self {
        let (file, cause) = (file.as_path(), mistake.cause.clone());
        match mistake.line {
            Some(line) => {
                phrase!("questions-fault-on-line", file = file, line = line, cause = cause)
            }
            None => phrase!("questions-fault", file = file, cause = cause),
        }
    }
}

impl QuestionFile {
    pub fn read(path: &Path) -> Result<Self, QuestionFileError> {
        let bytes = storage::read_start(path, MAX_BYTES + 1)
            .map_err(|error| Mistake::of_the_whole(file_fault(&error)));
        let rows = bytes.and_then(|bytes| parse(&bytes));
        let rows = rows.map_err(|mistake| QuestionFileError { file: path.into(), mistake })?;
        Ok(Self { path: storage::absolute(path), ..Self::of_rows(rows) })
    }

    /// Questions that came from no file here.
    pub fn of_rows(rows: Vec<OwnQuestion>) -> Self {
        let id = ContentId(fingerprint(&serde_json::to_vec(&rows).unwrap_or_default()));
        Self { path: PathBuf::new(), id, rows: Arc::new(rows.into()) }
    }

    /// None for a file that came with a save, until the store has been asked for them.
    pub fn rows(&self) -> &[OwnQuestion] {
        self.rows.get().map_or(&[], Vec::as_slice)
    }

    /// Without its folder or its ending.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn parse(bytes: &[u8]) -> Result<Vec<OwnQuestion>, Mistake> {
    let refuse = |cause| Err(Mistake::of_the_whole(cause));
    if SPREADSHEETS.iter().any(|start| bytes.starts_with(start)) {
        return refuse(phrase!("questions-spreadsheet"));
    }
    if bytes.len() as u64 > MAX_BYTES {
        return refuse(phrase!("questions-too-big", megabytes = MAX_MEGABYTES));
    }
    let text = encoding::decode_any_code_page(bytes);
    if MARKUP.iter().any(|start| text.starts_with(start)) {
        return refuse(phrase!("questions-spreadsheet"));
    }
    if text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF") {
        return refuse(phrase!("questions-not-text"));
    }
    rows::questions(&text)
}
