//! Lines on standard error.

use std::io::Write;

use text::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// Writes "error: message" as one line. Unlike `eprintln!`, it survives a closed stderr.
pub fn say_on_stderr(severity: Severity, message: Phrase) {
    let line = match severity {
        Severity::Error => phrase!("stderr-error", message = message),
        Severity::Warning => phrase!("stderr-warning", message = message),
        Severity::Note => phrase!("stderr-note", message = message),
    };
    std::io::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}
