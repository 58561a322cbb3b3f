//! `--questions`: a built-in set, or a file.

use std::path::Path;

use platform::storage;
use rules::{NoSuchTopic, QuestionSet};
use store::QuestionFile;
use text::phrase;

use super::BadInput;

/// What every person is to be asked.
pub struct Questions {
    pub set: QuestionSet,
    pub file: Option<QuestionFile>,
}

impl Questions {
    pub fn named(typed: &Path) -> Result<Self, BadInput> {
        let part = match typed.to_string_lossy().parse() {
            Ok(QuestionSet::OWN) => typed.display().to_string(),
            Ok(set) => return Ok(Self { set, file: None }),
            Err(NoSuchTopic(part)) => part,
        };
        if typed.extension().is_none() && !storage::exists(typed) {
            return Err(BadInput(phrase!("flag-no-questions", typed = typed, part = part)));
        }
        Ok(Self { set: QuestionSet::OWN, file: Some(QuestionFile::read(typed)?) })
    }
}
