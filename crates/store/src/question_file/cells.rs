//! What can be told of a cell, or of a column, from its contents alone.

use std::collections::HashSet;

use rules::with_plain_digits;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellKind {
    Number,
    Letter,
    Words,
}

pub(super) fn kind(cell: &str) -> CellKind {
    match cell.chars().filter(|it| it.is_alphabetic()).count() {
        0 if cell.contains(char::is_numeric) => CellKind::Number,
        1 if !cell.contains(char::is_numeric) && cell.len() <= 3 => CellKind::Letter,
        _ => CellKind::Words,
    }
}

pub(super) fn asks(cell: &str) -> bool {
    cell.contains(['?', '？', '؟']) && !is_a_link(cell)
}

pub(super) fn is_a_link(cell: &str) -> bool {
    cell.starts_with("http") && cell.contains("://")
}

/// Whether more than half of them are true.
pub(super) fn most(all: impl IntoIterator<Item = bool>) -> bool {
    all.into_iter().map(|it| if it { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether they number the rows: 1, 2, 3, or Q10, Q11.
pub(super) fn count_up(cells: &[&str]) -> bool {
    let number = |cell: &&str| {
        let cell = with_plain_digits(cell.trim_end_matches(".0").trim_end_matches(['.', ')']));
        let (prefix, digits) = cell.split_at(cell.trim_end_matches(char::is_numeric).len());
        let is_a_code = !prefix.contains(|it: char| it.is_numeric() || it.is_whitespace());
        Some((prefix.to_owned(), digits.parse::<u64>().ok()?)).filter(|_| is_a_code)
    };
    let numbers: Option<Vec<_>> = cells.iter().map(number).collect();
    numbers.is_some_and(|all| all.is_sorted_by(|a, b| a.0 == b.0 && a.1 < b.1))
}

/// Whether a few values come again and again, as subjects and time limits do.
pub(super) fn repeat(cells: &[&str]) -> bool {
    cells.len() > 2 && 2 * cells.iter().collect::<HashSet<_>>().len() <= cells.len()
}

/// A column's name in a spreadsheet: A to Z, then AA.
pub(super) fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", column_name(before - 1)),
    }
}
