//! `--questions`: a built-in set, or a file.

use std::path::Path;

use super::BadInput;
use crate::platform::storage;
use crate::rules::{QuestionSet, Seat};
use crate::session::GamePlan;
use crate::store::QuestionFile;
use crate::text::{comma_list, phrase};

/// What every person is to be asked.
pub(crate) struct Questions {
    pub set: QuestionSet,
    pub file: Option<QuestionFile>,
}

impl Questions {
    pub(super) fn named(typed: &Path) -> Result<Self, BadInput> {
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

    pub fn added_to(self, plan: GamePlan) -> GamePlan {
        let asked = |seat: Seat| seat.with_questions(Some(self.set));
        let seats = plan.seats.into_iter().map(asked).collect();
        GamePlan { seats, question_file: self.file, ..plan }
    }
}
