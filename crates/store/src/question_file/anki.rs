//! Anki's export of notes as plain text, whose first lines say how to read the rest.

use super::columns::Role;
use super::limits::ROWS_READ;
use super::mistake::Mistake;
use super::table::Table;
use crate::sheet::{self, Row};

/// HTML tags that separate one word from the next.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "td"];

/// The text as a table, or `None` if it is not Anki's export.
pub(super) fn table(text: &str) -> Result<Option<Table>, Mistake> {
    let settings =
        text.lines().map_while(|line| line.trim_start().strip_prefix('#')?.split_once(':'));
    // A spreadsheet that has saved it again pads these lines with its separator.
    let tidy =
        |value: &str| value.trim().split([',', ';']).next().unwrap_or_default().to_lowercase();
    let settings: Vec<_> = settings.map(|(key, value)| (key.to_lowercase(), tidy(value))).collect();
    let value = |wanted: &str| settings.iter().find(|it| it.0 == wanted).map(|it| it.1.as_str());
    if value("separator").or(value("html")).is_none() {
        return Ok(None);
    }
    // The settings stay as empty lines, so that the notes keep their numbers.
    let notes = text.splitn(settings.len() + 1, '\n').nth(settings.len()).unwrap_or_default();
    let rows = sheet::rows(&("\n".repeat(settings.len()) + notes), ROWS_READ, |_| false)?;

    // Such as `#deck column:2`. The first two of the other columns are a card's front and back.
    let asides = settings.iter().filter(|it| it.0.ends_with(" column"));
    let asides: Vec<usize> = asides.filter_map(|it| it.1.parse().ok()).collect();
    let mut sides = [Role::Question, Role::Answer].into_iter();
    let role = |number| if asides.contains(&number) { Some(Role::Unused) } else { sides.next() };
    let roles = (1..).map_while(role).collect();

    let is_html = value("html") == Some("true");
    let plain = |cell: &String| {
        let cell = without(cell, "[sound:", ']', |_| "");
        if is_html { html_as_text(&cell) } else { cell }
    };
    let plain_row = |row: Row| {
        // A cloze has its answers inside it, and what follows is only a remark.
        let end =
            row.cells.iter().position(|it| it.contains("{{c")).map_or(usize::MAX, |it| it + 1);
        Row::new(row.line, row.cells.iter().take(end).map(plain))
    };
    let rows = rows.into_iter().filter_map(plain_row).collect();
    Ok(Some(Table { rows, roles: Some(roles), ..Table::default() }))
}

fn html_as_text(html: &str) -> String {
    let text = without(html, "<", '>', |tag| match tag.split([' ', '/']).next() {
        Some("sup") => "^",
        Some(name) if BREAKS.contains(&name) => " ",
        _ => "",
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// Replaces each run from `open` to `close`, given what lies between them.
fn without(text: &str, open: &str, close: char, instead: fn(&str) -> &'static str) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        kept.extend(part.split_once(close).map_or([open, part], |(it, rest)| [instead(it), rest]));
    }
    kept
}
