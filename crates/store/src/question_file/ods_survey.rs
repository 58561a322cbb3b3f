//! A look through an `.ods` file before calamine reads it.
//!
//! A few bytes there can repeat a cell a billion times, and calamine would make every one. Nor does
//! it tell 50% from 0.5.

use std::collections::HashSet;

use quick_xml::events::{BytesStart, Event};

use super::limits::MAX_BYTES;

/// The most cells in a file, empty ones included. Each costs calamine some 50 bytes.
const MAX_CELLS: u64 = 3_000_000;
/// More than a sheet has rows or columns.
const MAX_REPEATS: u64 = 1 << 21;

/// The cells that are percentages, each as its sheet, and its row and column.
type Percentages = HashSet<(usize, [usize; 2])>;

/// How far the survey has come in a sheet.
#[derive(Default)]
struct Cursor {
    rows: std::ops::Range<u64>,
    columns: std::ops::Range<u64>,
    /// The rows and columns up to the furthest filled cell.
    extent: [u64; 2],
    /// How many times the cell that is open stands in the sheet, if it is filled.
    copies: u64,
}

/// Surveys `content.xml`. `None` if it is past the limits once its repeats are written out.
pub(super) fn survey(content: &str) -> quick_xml::Result<Option<Percentages>> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut percentages, mut at) = (Percentages::new(), Cursor::default());
    let (mut sheet, mut bytes, mut cells) = (0, 0_u64, 0_u64);
    loop {
        let before = reader.buffer_position();
        let event = reader.read_event()?;
        let (mut length, mut is_percentage) = (reader.buffer_position() - before, false);
        match event {
            Event::Start(tag) => match tag.name().0 {
                "table:table-row" => {
                    at.rows = at.rows.end..at.rows.end + count(&tag, "table:number-rows-repeated");
                    (at.columns, at.copies) = (0..0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cells += at.columns.end - at.columns.start;
                    let end = at.columns.end + count(&tag, "table:number-columns-repeated");
                    (at.columns, at.copies) = (at.columns.end..end, 0);
                    if tag.attributes().flatten().any(|it| is_a_value(it.key.0)) {
                        at.extent = [at.rows.end, at.extent[1].max(end)];
                        at.copies = (at.rows.end - at.rows.start) * (end - at.columns.start);
                    }
                    is_percentage =
                        value(&tag, "office:value-type").is_some_and(|it| it == "percentage");
                }
                "text:s" => length += count(&tag, "text:c"),
                _ => {}
            },
            Event::End(tag) => match tag.name().0 {
                "table:table" => {
                    (sheet, cells) = (sheet + 1, cells + at.extent[0] * at.extent[1]);
                    at = Cursor::default();
                }
                "table:table-row" => at.copies = 0,
                _ => {}
            },
            Event::Eof => return Ok(Some(percentages)),
            _ => {}
        }
        bytes = bytes.saturating_add(length.saturating_mul(at.copies));
        if bytes > MAX_BYTES
            || cells + at.extent[0].saturating_mul(at.extent[1]).min(MAX_CELLS + 1) > MAX_CELLS
        {
            return Ok(None);
        }
        for row in at.rows.clone().take_while(|_| is_percentage) {
            let places = at.columns.clone().map(|column| (sheet, [row as usize, column as usize]));
            percentages.extend(places);
        }
    }
}

fn is_a_value(attribute: &str) -> bool {
    attribute.contains("value") || attribute == "table:formula"
}

fn value(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> u64 {
    value(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1).min(MAX_REPEATS)
}
