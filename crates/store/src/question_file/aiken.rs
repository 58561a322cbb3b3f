//! Aiken, Moodle's plain form: a question, a line for each lettered choice, and then `ANSWER: B`.

use super::columns::Role;
use super::limits::ROWS_READ;
use super::table::Table;
use super::titles::{Label, Meaning, Vocabulary, words};
use crate::sheet::Row;

/// The index of a row's first choice. The question and the key come before it.
const FIRST_CHOICE: usize = 2;

/// The text as a table, or `None` if it is not Aiken.
pub(super) fn table(text: &str, vocabulary: &Vocabulary) -> Option<Table> {
    let mut blocks: Vec<(usize, Vec<String>)> = Vec::new();
    let mut follows_gap = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let open = blocks.last_mut().filter(|(_, cells)| cells[1].is_empty());
        let choices = open.as_ref().map_or(0, |(_, cells)| cells.len() - FIRST_CHOICE);
        let choice = Label::before(line)
            .filter(|(label, _)| label.alphabet.is_some() && label.place == choices + 1);
        let key = if choices > 1 { key_in(line, vocabulary) } else { None };
        match (open, choice, key) {
            _ if line.is_empty() => {}
            (Some((_, cells)), _, Some(key)) => cells[1] = key.into(),
            (Some((_, cells)), Some((_, choice)), _) => cells.push(choice.into()),
            // Lines that a blank line separates from the question are a title.
            (Some(block), ..) if choices == 0 && follows_gap => *block = begun(number, line),
            (Some((_, cells)), ..) if choices == 0 => cells[0].extend([" ", line]),
            _ => blocks.push(begun(number, line)),
        }
        follows_gap = line.is_empty();
    }
    let width = blocks.iter().filter(|it| !it.1[1].is_empty()).map(|it| it.1.len()).max()?;
    let mut roles = vec![Role::Question, Role::Answer];
    roles.resize(width, Role::Choice);
    let rows = blocks.iter().take(ROWS_READ).filter_map(|(line, cells)| Row::new(*line, cells));
    Some(Table { rows: rows.collect(), roles: Some(roles), ..Table::default() })
}

/// Starts a question's row. It loses its number, since the game asks in another order.
fn begun(number: usize, line: &str) -> (usize, Vec<String>) {
    let rest = line.trim_start_matches(char::is_numeric);
    let bare = [". ", ") ", "、"].iter().find_map(|it| rest.strip_prefix(it));
    (number, vec![bare.unwrap_or(line).into(), String::new()])
}

fn key_in<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let (name, key) = line.split_once([':', '：'])?;
    let title = vocabulary.title(name);
    let is_key = title.is_exact && matches!(title.meaning, Some(Meaning::Answer | Meaning::Right));
    (is_key && !words(key).is_empty()).then(|| key.trim())
}
