//! A board as a table of two columns, from and to. Those that go up are ladders.
//! Other rows may give its size and its path.

use rules::Jump;
use text::{excerpt, phrase};

use super::from_typing::unreadable;
use super::value::{Entries, Mistake, Value};
use super::{keys, numbers};
use crate::sheet::{self, OpenQuote, Row};

/// More than a board has squares.
const MOST_ROWS: usize = 1000;
const STARTS: [&str; 3] = ["from", "start", "source"];
const ENDS: [&str; 3] = ["to", "end", "destination"];

pub(super) fn entries(text: &str) -> Result<Entries, Mistake> {
    let line_of = |number: usize| text.lines().nth(number - 1).unwrap_or_default();
    let rows = sheet::rows(text, MOST_ROWS, |rows| rows.iter().any(|row| heading(row).is_some()))
        .map_err(|OpenQuote(line)| unreadable(line, line_of(line)))?;
    let settings = rows.iter().filter_map(setting);
    let is_of_the_table = |row: &&Row| !is_a_comment(row.cell(0)) && setting(row).is_none();
    let rows: Vec<&Row> = rows.iter().filter(is_of_the_table).collect();
    let first = rows.iter().position(|row| row.filled().any(|(_, cell)| is_of_squares(cell)));
    let Some((above, rows_of_jumps)) = first.map(|first| rows.split_at(first)) else {
        let line = rows.first().map_or(1, |row| row.line);
        return Err(unreadable(line, line_of(line)));
    };
    let columns = above.iter().find_map(|row| heading(row));
    let (mut ladders, mut snakes) = (Vec::new(), Vec::new());
    for row in rows_of_jumps.iter().filter(|row| heading(row).is_none()) {
        let bad_row = || {
            let cause = phrase!("board-bad-row", written = excerpt(line_of(row.line)));
            Mistake { line: Some(row.line), cause }
        };
        for jump in jumps_in(row, columns).ok_or_else(bad_row)? {
            let says = |kind: &str| row.filled().any(|(_, cell)| cell.eq_ignore_ascii_case(kind));
            let is_ladder = says("ladder") || (jump.is_ladder() && !says("snake"));
            let pair = Value::text(&format!("{}-{}", jump.from, jump.to), Some(row.line));
            if is_ladder { &mut ladders } else { &mut snakes }.push(pair);
        }
    }
    let lists = [("ladders", ladders), ("snakes", snakes)];
    let lists = lists.map(|(key, jumps)| (Value::text(key, None), Value::list(jumps)));
    Ok(settings.chain(lists).collect())
}

/// The key and value of a row such as `columns,5` or `path,rows`.
fn setting(row: &Row) -> Option<(Value, Value)> {
    let [(_, key), (_, value)] = Vec::from_iter(row.filled())[..] else { return None };
    let (key, value) = (Value::text(key, Some(row.line)), Value::text(value, Some(row.line)));
    let is_one = match &*keys::plain(&key.written) {
        "columns" | "rows" | "squares" => value.as_number().is_some(),
        other => other == "path",
    };
    is_one.then_some((key, value))
}

/// Whether a cell is a `#` comment. A spreadsheet's errors, such as #REF! and #N/A, are not.
fn is_a_comment(cell: &str) -> bool {
    let is_an_error = !cell.contains(' ') && (cell.ends_with(['!', '?']) || cell.contains('/'));
    cell.starts_with('#') && !is_an_error
}

fn is_of_squares(cell: &str) -> bool {
    cell.parse::<f32>().is_ok() || numbers::jumps(cell).is_some_and(|jumps| !jumps.is_empty())
}

/// The columns that a heading calls from and to.
fn heading(row: &Row) -> Option<[usize; 2]> {
    let column = |words: [&str; 3]| {
        let is_called =
            |cell: &str| cell.split_whitespace().any(|it| words.contains(&&*it.to_lowercase()));
        row.filled().find(|(_, cell)| is_called(cell)).map(|(column, _)| column)
    };
    let (from, to) = column(STARTS).zip(column(ENDS))?;
    (from != to).then_some([from, to])
}

fn jumps_in(row: &Row, columns: Option<[usize; 2]>) -> Option<Vec<Jump>> {
    let square = |cell: &str| Value::text(cell, None).as_whole_number();
    let pair = |from: &str, to: &str| Some(vec![Jump::new(square(from)?, square(to)?)]);
    if let Some([from, to]) = columns {
        return pair(row.cell(from), row.cell(to));
    }
    let has_digits = |cell: &&str| cell.contains(|c: char| c.is_ascii_digit());
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).filter(has_digits).collect();
    let typed = || numbers::jumps(&cells.join(", ")).filter(|jumps| !jumps.is_empty());
    if let [from, to] = cells[..] { pair(from, to).or_else(typed) } else { typed() }
}
