//! Tables for a spreadsheet, in which people's text stays text.

use rules::Progress;
use serde_json::{Value, json};
use text::{Phrase, phrase, printable};

use super::Player;

/// What a spreadsheet takes as the start of a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What else may be in a number, a date or a time, which a spreadsheet would write in its own way.
const IN_NUMBERS: &str = " ,.:/-%()eE$€£";

/// A CSV file in UTF-8, with the mark and the separator that Excel expects in the language in use.
pub fn csv(heading: &[Phrase], rows: impl IntoIterator<Item = Vec<Value>>) -> Vec<u8> {
    let separator = if phrase!("csv-separator").to_string() == ";" { b';' } else { b',' };
    let heading = heading.iter().map(|title| title.to_string().into()).collect();
    let cell = |value: Value| value.as_str().map_or_else(|| value.to_string(), as_text);
    let rows = [heading].into_iter().chain(rows).map(|row: Vec<Value>| row.into_iter().map(cell));
    with_separator(separator, rows)
}

/// The cells as they are, after a byte order mark, with the line endings of Windows.
pub(crate) fn with_separator(
    separator: u8,
    rows: impl Iterator<Item = impl Iterator<Item = impl AsRef<[u8]>>>,
) -> Vec<u8> {
    let mut sheet = csv::WriterBuilder::new();
    sheet.flexible(true).delimiter(separator).terminator(csv::Terminator::CRLF);
    let mut sheet = sheet.from_writer(Vec::from("\u{feff}"));
    for row in rows {
        // Writing to memory cannot fail.
        sheet.write_record(row).ok();
    }
    sheet.into_inner().unwrap_or_default()
}

/// Puts an apostrophe before whatever a spreadsheet would not take as text. One that expects the
/// other separator starts a cell after that too.
fn as_text(typed: &str) -> String {
    let typed = printable(typed);
    let is_number = typed.contains(|it: char| it.is_ascii_digit())
        && typed.chars().all(|it| it.is_ascii_digit() || IN_NUMBERS.contains(it));
    let guarded = |(part, index): (&str, usize)| {
        let start = if index == 0 { part.trim_start() } else { part.trim_start_matches('"') };
        let mark =
            if start.starts_with(FORMULA_SIGNS) || (is_number && index == 0) { "'" } else { "" };
        format!("{mark}{part}")
    };
    typed.split_inclusive([',', ';']).zip(0..).map(guarded).collect()
}

/// A row for each player and question.
pub fn progress_csv(all: &[(Player, Progress)]) -> Vec<u8> {
    let heading = [
        phrase!("csv-player"),
        phrase!("csv-question"),
        phrase!("csv-right"),
        phrase!("csv-wrong"),
        phrase!("csv-status"),
    ];
    let rows = all.iter().flat_map(|(player, progress)| {
        progress.facts().map(|(prompt, fact)| {
            let (question, status) =
                (prompt.to_string(), text::mastery(fact.mastery()).to_string());
            vec![
                json!(player.name),
                json!(question),
                json!(fact.right),
                json!(fact.wrong),
                json!(status),
            ]
        })
    });
    csv(&heading, rows)
}
