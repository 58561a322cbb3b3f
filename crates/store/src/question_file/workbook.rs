//! The sheets of an `.xlsx` or `.ods` file.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use text::{Phrase, phrase};
use zip::ZipArchive;

use super::cells::column_name;
use super::limits::{MAX_BYTES, MAX_MEGABYTES, ROWS_READ};
use super::ods_survey::survey;
use super::table::Table;
use crate::sheet::Row;

/// The workbook's sheets that are not hidden.
pub(super) fn tables(bytes: &[u8]) -> Result<Vec<Table>, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut budget = Budget(MAX_BYTES);
    // The sizes that an archive states may be false.
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(budget.0 + 1);
        budget.take(io::copy(&mut part, &mut io::sink()).map_err(unreadable)?)?;
    }
    let content = archive.by_name("content.xml").ok().map(io::read_to_string);
    match content {
        Some(content) => ods(bytes, &content.map_err(unreadable)?),
        None => xlsx(bytes),
    }
}

/// Reads `.xlsx` a cell at a time, since a range would hold every empty cell up to the furthest.
fn xlsx(bytes: &[u8]) -> Result<Vec<Table>, Phrase> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut tables, mut budget) = (Vec::new(), Budget(MAX_BYTES));
    for (_, name) in visible_sheets(&book) {
        let mut reader = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        let mut cells = Cells::default();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = reader.styles().get(style).and_then(|it| it.number_format.as_ref());
            let is_percentage = format.is_some_and(|it| it.format_code.ends_with('%'));
            let (row, column) = cell.get_position();
            let place = [row as usize, column as usize];
            cells.put(place, &cell.get_value().clone().into(), is_percentage, &mut budget)?;
        }
        tables.push(cells.into_table(name));
    }
    Ok(tables)
}

fn ods(bytes: &[u8], content: &str) -> Result<Vec<Table>, Phrase> {
    let percentages = survey(content).map_err(unreadable)?.ok_or_else(too_big)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut tables, mut budget) = (Vec::new(), Budget(MAX_BYTES));
    for (sheet, name) in visible_sheets(&book) {
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::default();
        for (row, column, value) in range.used_cells() {
            let place = [top as usize + row, left as usize + column];
            cells.put(place, value, percentages.contains(&(sheet, place)), &mut budget)?;
        }
        tables.push(cells.into_table(name));
    }
    Ok(tables)
}

/// The names of the visible sheets, each with its index among all the sheets.
fn visible_sheets<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<(usize, String)> {
    let sheets = book.sheets_metadata().iter().enumerate();
    sheets
        .filter(|(_, it)| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible)
        .map(|(index, it)| (index, it.name.clone()))
        .collect()
}

/// The bytes that are left of the limit.
struct Budget(u64);

impl Budget {
    fn take(&mut self, bytes: u64) -> Result<(), Phrase> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_big)?;
        Ok(())
    }
}

/// A sheet's rows by their index.
#[derive(Default)]
struct Cells(BTreeMap<usize, Row>);

impl Cells {
    /// Adds a cell, and charges `budget` the bytes that it would take in a CSV file.
    fn put(
        &mut self,
        [row, column]: [usize; 2],
        value: &Data,
        is_percentage: bool,
        budget: &mut Budget,
    ) -> Result<(), Phrase> {
        let text = written(value, is_percentage);
        if text.trim().is_empty() || self.0.len() > ROWS_READ {
            return Ok(());
        }
        let (line, cell) = (row + 1, format!("{}{}", column_name(column), row + 1));
        let row = self.0.entry(row).or_insert_with(|| Row { line, ..Row::default() });
        budget.take((text.len() + column.saturating_sub(row.cells.len())) as u64)?;
        let cause = match value {
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
                Some(phrase!("questions-date", cell = cell, written = text.as_str()))
            }
            Data::Error(_) => {
                Some(phrase!("questions-formula", cell = cell, written = text.as_str()))
            }
            _ => None,
        };
        row.spoilt.extend(cause.map(|cause| (column, cause)));
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        Ok(())
    }

    fn into_table(self, name: String) -> Table {
        let tidy = |row: Row| Some(Row { spoilt: row.spoilt, ..Row::new(row.line, row.cells)? });
        Table { name, rows: self.0.into_values().filter_map(tidy).collect(), roles: None }
    }
}

fn written(value: &Data, is_percentage: bool) -> String {
    match *value {
        Data::Float(number) if is_percentage => shortest(number * 100.0) + "%",
        Data::Float(number) => shortest(number),
        Data::Bool(is_true) => if is_true { "True" } else { "False" }.into(),
        Data::DateTime(ref moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        _ => value.to_string(),
    }
}

/// A number to the 15 digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
fn shortest(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

fn unreadable(_: impl std::error::Error) -> Phrase {
    phrase!("questions-spreadsheet")
}

fn too_big() -> Phrase {
    phrase!("questions-too-big-unpacked", megabytes = MAX_MEGABYTES)
}
