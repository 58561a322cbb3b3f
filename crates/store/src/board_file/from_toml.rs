//! A board in TOML, the game's own way of writing one.

use text::excerpt;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::value::{Entries, Value, ValueKind};

/// The text's keys and values, or `None` if it is not TOML. Its lines count from `first_line`.
pub(super) fn entries(text: &str, first_line: usize) -> Option<Entries> {
    let table = DeTable::parse(text).ok()?;
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    Some(Source { text, first_line, line_ends }.entries(table.get_ref()))
}

struct Source<'a> {
    text: &'a str,
    first_line: usize,
    line_ends: Vec<usize>,
}

impl Source<'_> {
    fn line(&self, offset: usize) -> Option<usize> {
        Some(self.first_line + self.line_ends.partition_point(|&end| end < offset))
    }

    fn entries(&self, table: &DeTable) -> Entries {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let entries = entries.into_iter().map(|(key, value)| {
            (Value::text(key.get_ref(), self.line(key.span().start)), self.value(value))
        });
        entries.collect()
    }

    fn value(&self, value: &Spanned<DeValue>) -> Value {
        let kind = match value.get_ref() {
            DeValue::String(text) => ValueKind::Text(text.to_string()),
            DeValue::Integer(it) => i32::from_str_radix(it.as_str(), it.radix())
                .map_or(ValueKind::Other, |it| ValueKind::Number(it.into())),
            DeValue::Float(it) => it.as_str().parse().map_or(ValueKind::Other, ValueKind::Number),
            DeValue::Array(items) => {
                ValueKind::List(items.iter().map(|it| self.value(it)).collect())
            }
            DeValue::Table(table) => ValueKind::Map(self.entries(table)),
            DeValue::Boolean(_) | DeValue::Datetime(_) => ValueKind::Other,
        };
        let written = excerpt(self.text.get(value.span()).unwrap_or_default());
        Value { line: self.line(value.span().start), written, kind }
    }
}
