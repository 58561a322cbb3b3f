//! A file's contents as tables of cells, whichever form it is in.

use encoding_rs::{Encoding, UTF_8};
use text::phrase;

use super::columns::Role;
use super::heading::is_whole_heading;
use super::limits::{MAX_BYTES, MAX_MEGABYTES, ROWS_READ, TOP_ROWS};
use super::mistake::Mistake;
use super::titles::Vocabulary;
use super::{aiken, anki, workbook};
use crate::encoding;
use crate::sheet::{self, Row};

const ZIP: &[u8] = b"PK\x03\x04";
/// How Excel's old files and its locked ones begin, and those saved as XML or as a web page.
const OTHER_SPREADSHEETS: [&[u8]; 4] = [b"\xd0\xcf\x11\xe0", b"<?xml", b"<html", b"<!DOCTYPE"];

/// A text file, or one sheet of a workbook.
#[derive(Debug, Default)]
pub(super) struct Table {
    pub name: String,
    pub rows: Vec<Row>,
    /// The columns' roles, where the file's format fixes them.
    pub roles: Option<Vec<Role>>,
}

/// The file's tables, and its code page if one had to be guessed.
pub(super) fn tables(
    bytes: &[u8],
    vocabulary: &Vocabulary,
) -> Result<(Vec<Table>, Option<&'static Encoding>), Mistake> {
    let refuse = |cause| Err(Mistake::of_the_whole(cause));
    if bytes.len() as u64 > MAX_BYTES {
        return refuse(phrase!("questions-too-big", megabytes = MAX_MEGABYTES));
    }
    if bytes.starts_with(ZIP) {
        return Ok((workbook::tables(bytes).map_err(Mistake::of_the_whole)?, None));
    }
    let (text, encoding) = encoding::decode(bytes);
    let begins_with =
        |start: &&[u8]| bytes.starts_with(start) || text.as_bytes().starts_with(start);
    if OTHER_SPREADSHEETS.iter().any(begins_with) {
        return refuse(phrase!("questions-spreadsheet"));
    }
    if text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF") {
        return refuse(phrase!("questions-not-text"));
    }
    let table = match anki::table(&text)?.or_else(|| aiken::table(&text, vocabulary)) {
        Some(table) => table,
        None => {
            let has_heading = |rows: &[Row]| {
                rows.iter().take(TOP_ROWS).any(|row| is_whole_heading(row, vocabulary))
            };
            Table { rows: sheet::rows(&text, ROWS_READ, has_heading)?, ..Table::default() }
        }
    };
    Ok((vec![table], Some(encoding).filter(|it| it.output_encoding() != UTF_8)))
}
