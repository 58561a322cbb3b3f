//! A sheet's text as rows of cells, whatever separates them.

use text::Phrase;

/// Possible separators, the least likely within a cell first. Bars are last: they may join choices.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// Enough rows to tell which separator is in use.
const SAMPLE_ROWS: usize = 200;
/// A last line that we add. The csv crate lets an open quote swallow it, which reveals the quote.
const END: &str = "\0";

/// A row that is not empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub line: usize,
    /// The cells' text, with single spaces and none at the end of a line.
    pub cells: Vec<String>,
    /// The columns in which a workbook has something other than what was typed, and what that is.
    pub spoilt: Vec<(usize, Phrase)>,
}

impl Row {
    /// A row of tidied cells, or `None` if it would be empty.
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let mut cells: Vec<_> = cells.into_iter().map(|cell| tidied(cell.as_ref())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells, spoilt: Vec::new() })
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The line of a quotation mark that is never closed.
pub(crate) struct OpenQuote(pub usize);

/// Splits `text` into at most `most` rows. Every line of it must end with `\n` alone.
pub(crate) fn rows(
    text: &str,
    most: usize,
    has_heading: impl Fn(&[Row]) -> bool,
) -> Result<Vec<Row>, OpenQuote> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    match named_separator(first) {
        // The first line stays, empty, so that the others keep their numbers.
        Some(separator) => rows_parted_by(&format!("\n{rest}"), most, separator),
        None => rows_parted_by(text, most, likely_separator(text, has_heading)),
    }
}

fn rows_parted_by(text: &str, most: usize, separator: u8) -> Result<Vec<Row>, OpenQuote> {
    let text = without_spaces_before_quotes(&format!("{text}\n{END}"), separator.into());
    let mut rows: Vec<Row> = split(&text, separator).take(most + 1).collect();
    match rows.pop() {
        Some(last) if rows.len() < most && last.cells != [END] => Err(OpenQuote(last.line)),
        _ => Ok(rows),
    }
}

/// The separator that Excel's `sep=;` line names.
fn named_separator(line: &str) -> Option<u8> {
    let (word, rest) = line.trim_start_matches(['"', ' ']).split_at_checked("sep=".len())?;
    let separator = rest.bytes().next().filter(|it| it.is_ascii_punctuation() || *it == b'\t');
    separator.filter(|_| word.eq_ignore_ascii_case("sep="))
}

/// The separator that splits a heading, or else the first to split over half as many rows as the
/// best does. The best alone would mislead: commas may be in every row, as in 1,5.
fn likely_separator(text: &str, has_heading: impl Fn(&[Row]) -> bool) -> u8 {
    let parted = SEPARATORS.map(|separator| {
        let is_parted = |row: &Row| row.cells.len() > 1 && !is_cut_inside_quotes(row, separator);
        (separator, Vec::from_iter(split(text, separator).take(SAMPLE_ROWS).filter(is_parted)))
    });
    let most = parted.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0);
    (parted.iter().find(|(_, rows)| has_heading(rows)))
        .or_else(|| parted.iter().find(|(_, rows)| 2 * rows.len() > most))
        .map_or(b',', |&(separator, _)| separator)
}

/// Whether the separator has split a quoted cell, as a semicolon splits `a,"b;c"`.
fn is_cut_inside_quotes(row: &Row, separator: u8) -> bool {
    let opens_quote =
        |pair: &[u8]| pair[1] == b'"' && pair[0] != separator && SEPARATORS.contains(&pair[0]);
    row.cell(0).as_bytes().windows(2).any(opens_quote)
}

/// People type `a, "b, c"`, in which the csv crate would take the quotes for text.
fn without_spaces_before_quotes(text: &str, separator: char) -> String {
    let (mut tight, mut is_quoted) = (String::with_capacity(text.len()), false);
    for letter in text.chars() {
        if letter == '"' {
            let before = tight.trim_end_matches(' ');
            let opens_cell = before.is_empty() || before.ends_with([separator, '\n']);
            // A doubled quote inside quotes does not end them.
            let opens = !is_quoted && (opens_cell || tight.ends_with('"'));
            if opens {
                tight.truncate(before.len());
            }
            is_quoted = opens;
        }
        tight.push(letter);
    }
    tight
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // Reading text from memory, with rows of any length, cannot fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.filter_map(move |record| {
        // A record's position is before the empty lines that lead up to it.
        let position = record.position()?;
        let rest = text.as_bytes().get(position.byte() as usize..)?;
        let line = position.line() as usize + rest.iter().take_while(|&&it| it == b'\n').count();
        Row::new(line, &record)
    })
}

fn tidied(cell: &str) -> String {
    let cell = cell.replace(rules::is_stray, "");
    let lines = cell.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
