//! A board in JSON: another program's, or that of `snl board show --json`.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use text::{excerpt, phrase};

use super::value::{Entries, Mistake, Value, ValueKind};

/// The keys of our own JSON that are no part of the board.
const PASSED_OVER: [&str; 2] = ["id", "seed"];

pub(super) fn entries(text: &str) -> Result<Entries, Mistake> {
    let mistake = |line: usize| {
        let line = line.clamp(1, text.trim_end().lines().count().max(1));
        let written = excerpt(text.lines().nth(line - 1).unwrap_or_default());
        Mistake { line: Some(line), cause: phrase!("board-bad-json", written = written) }
    };
    let whole: Value = serde_json::from_str(text).map_err(|error| mistake(error.line()))?;
    let ValueKind::Map(mut entries) = whole.kind else { return Err(mistake(1)) };
    entries.retain(|(key, value)| {
        !PASSED_OVER.contains(&key.written.as_str()) && !matches!(value.kind, ValueKind::Null)
    });
    Ok(entries)
}

/// `serde_json::Value` would keep only the last of two snakes on one square, and say nothing.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

fn value(written: impl ToString, kind: ValueKind) -> Value {
    Value { line: None, written: excerpt(&written.to_string()), kind }
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_bool<E: Error>(self, it: bool) -> Result<Value, E> {
        Ok(value(it, ValueKind::Other))
    }

    fn visit_i64<E: Error>(self, it: i64) -> Result<Value, E> {
        self.visit_f64(it as f64)
    }

    fn visit_u64<E: Error>(self, it: u64) -> Result<Value, E> {
        self.visit_f64(it as f64)
    }

    fn visit_f64<E: Error>(self, it: f64) -> Result<Value, E> {
        Ok(value(it, ValueKind::Number(it)))
    }

    fn visit_str<E: Error>(self, it: &str) -> Result<Value, E> {
        Ok(Value::text(it, None))
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(value("null", ValueKind::Null))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| access.next_element().transpose());
        let items: Vec<Value> = items.collect::<Result<_, _>>()?;
        let written: Vec<&str> = items.iter().map(|it| it.written.as_str()).collect();
        Ok(value(format!("[{}]", written.join(", ")), ValueKind::List(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let entries = std::iter::from_fn(|| access.next_entry().transpose());
        let entries: Entries = entries.collect::<Result<_, _>>()?;
        let written: Vec<String> =
            entries.iter().map(|(key, it)| format!("{}: {}", key.written, it.written)).collect();
        Ok(value(format!("{{{}}}", written.join(", ")), ValueKind::Map(entries)))
    }
}
