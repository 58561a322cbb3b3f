//! A set-up as a lesson that the store can keep, and back again.

use rules::QuestionSet;
use store::{Lesson, LessonBoard, QuestionFile};

use crate::setup::GameSetup;

impl GameSetup {
    /// `None` unless it asks everybody the same questions, and has any file's rows at hand.
    pub fn as_lesson(&self, name: &str) -> Option<Lesson> {
        let Self { mode, rules, hop_by_hand, ask, .. } = *self;
        let questions = self.questions?;
        let own_questions = match questions {
            QuestionSet::OWN => {
                self.question_file.as_ref().map(QuestionFile::rows).filter(|it| !it.is_empty())?
            }
            _ => &[],
        };
        let board = self.board.clone().filter(|named| !named.is_shuffled());
        let board = board.map(|it| LessonBoard { name: it.name, board: it.board, theme: it.theme });
        let (name, own_questions) = (name.trim().to_owned(), own_questions.to_vec());
        Some(Lesson { name, mode, rules, board, hop_by_hand, questions, ask, own_questions })
    }

    pub fn of_lesson(lesson: &Lesson) -> Self {
        let Lesson { mode, rules, hop_by_hand, questions, ask, ref own_questions, .. } = *lesson;
        let question_file =
            (!own_questions.is_empty()).then(|| QuestionFile::of_rows(own_questions.clone()));
        let (board, questions) = (lesson.named_board(), Some(questions));
        Self { mode, rules, board, hop_by_hand, questions, ask, question_file, ..Self::default() }
    }
}
