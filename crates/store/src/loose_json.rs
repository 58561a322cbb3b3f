//! JSON values as people type them: in any case, in quotes or not, and perhaps out of range.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::spelling::keyword;

/// An object whose keys are taken out as they are read.
pub(crate) struct Fields {
    pub unread: Map<String, Value>,
    /// The keys whose values made no sense.
    pub misread: Vec<&'static str>,
}

impl Fields {
    pub fn of(object: Map<String, Value>) -> Self {
        Self { unread: object, misread: Vec::new() }
    }

    /// The value under `key` or, failing that, under another way to write it. Null is no value.
    pub fn take(&mut self, key: &str) -> Option<Value> {
        let letters = |key: &str| keyword(key).replace('-', "");
        let exact = self.unread.remove(key);
        let value = exact.or_else(|| {
            let alike = self.unread.keys().find(|found| letters(found) == letters(key))?.clone();
            self.unread.remove(&alike)
        });
        value.filter(|value| !value.is_null())
    }

    /// Leaves `place` as it is unless the key is there and `understand` makes sense of its value.
    pub fn read<T>(
        &mut self,
        key: &'static str,
        place: &mut T,
        understand: impl Fn(&Value) -> Option<T>,
    ) {
        self.read_nested(key, place, |value, _| understand(value));
    }

    /// [`Self::read`], for a value with keys of its own that may be misread.
    pub fn read_nested<T>(
        &mut self,
        key: &'static str,
        place: &mut T,
        understand: impl Fn(&Value, &mut Vec<&'static str>) -> Option<T>,
    ) {
        let Some(value) = self.take(key) else { return };
        match understand(&value, &mut self.misread) {
            Some(understood) => *place = understood,
            None => self.misread.push(key),
        }
    }
}

/// Reads an enum's variant from its name, however that is capitalised or spaced.
pub(crate) fn word<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_value(keyword(value.as_str()?).into()).ok()
}

pub(crate) fn yes_or_no(value: &Value) -> Option<bool> {
    match keyword(&text(value)?).as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    let typed = text(value)?;
    typed.trim().trim_end_matches('%').trim_end().parse().ok().filter(|it: &f64| it.is_finite())
}

pub(crate) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
