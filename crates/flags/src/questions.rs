//! `--questions`: a built-in set, or a file.

use std::path::Path;

use platform::storage;
use rules::QuestionSet;
use store::QuestionFile;
use text::{comma_list, phrase};

use super::BadInput;

/// What every person is to be asked.
pub struct Questions {
    pub set: QuestionSet,
    pub file: Option<QuestionFile>,
}

impl Questions {
    pub(crate) fn named(typed: &Path) -> Result<Self, BadInput> {
        let sets = QuestionSet::BUILT_IN;
        let is_typed = |set: &QuestionSet| typed.as_os_str().eq_ignore_ascii_case(set.keyword());
        if let Some(set) = sets.into_iter().find(is_typed) {
            return Ok(Self { set, file: None });
        }
        if typed.extension().is_none() && !storage::exists(typed) {
            let names = comma_list(sets.map(|set| set.keyword().into()));
            return Err(BadInput(phrase!("flag-no-questions", typed = typed, names = names)));
        }
        Ok(Self { set: QuestionSet::Own, file: Some(QuestionFile::read(typed)?) })
    }
}
