//! What a board file says, whichever way it is written.

use text::{Phrase, excerpt};

#[derive(Debug)]
pub(super) struct Mistake {
    /// `None` for a value in JSON, whose parser gives no lines.
    pub line: Option<usize>,
    pub cause: Phrase,
}

/// Keys with their values, in the file's order.
pub(super) type Entries = Vec<(Value, Value)>;

pub(super) struct Value {
    pub line: Option<usize>,
    /// The start of the value as the file has it, to quote in a message.
    pub written: String,
    pub kind: ValueKind,
}

pub(super) enum ValueKind {
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Map(Entries),
    Null,
    Other,
}

impl Value {
    pub fn text(text: &str, line: Option<usize>) -> Self {
        Self { line, written: excerpt(text), kind: ValueKind::Text(text.to_owned()) }
    }

    pub fn list(items: Vec<Self>) -> Self {
        let (line, written) =
            items.first().map(|it| (it.line, it.written.clone())).unwrap_or_default();
        Self { line, written, kind: ValueKind::List(items) }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let ValueKind::Text(text) = &self.kind { Some(text) } else { None }
    }

    /// Text, or a number as it was written.
    pub fn as_words(&self) -> Option<&str> {
        if let ValueKind::Number(_) = self.kind { Some(&self.written) } else { self.as_text() }
    }

    /// A number, in quotes or not.
    pub fn as_number(&self) -> Option<f64> {
        if let ValueKind::Number(it) = self.kind {
            Some(it)
        } else {
            self.as_text()?.trim().parse().ok()
        }
    }

    pub fn as_whole_number(&self) -> Option<u16> {
        self.as_number().filter(|&it| f64::from(it as u16) == it).map(|it| it as u16)
    }

    pub fn mistake(&self, cause: Phrase) -> Mistake {
        Mistake { line: self.line, cause }
    }

    /// A mistake that quotes this value: `cause` is given it as the file has it.
    pub fn bad(&self, cause: impl FnOnce(&str) -> Phrase) -> Mistake {
        self.mistake(cause(&self.written))
    }
}
