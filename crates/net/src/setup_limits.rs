//! How much of a set-up a room takes.

use platform::random_number;
use rules::{QuestionSet, Random, Stream};
use session::GameSetup;
use store::{NamedBoard, QuestionFile};

use crate::protocol::{LONGEST_MESSAGE, Refusal, encode};

/// The most bytes in a set-up. The rest of a message is for a greeting's other parts.
const LONGEST_SETUP: usize = LONGEST_MESSAGE - 4000;
/// The most of those that its board may take, so that there is always room for questions.
const LONGEST_BOARD: usize = LONGEST_SETUP - 24_000;

/// Checks that a room would take a set-up, once that has been cut to fit.
pub fn check_setup(setup: &GameSetup) -> Result<(), Refusal> {
    if bytes_without_questions(setup) > LONGEST_BOARD {
        return Err(Refusal::TooLarge);
    }
    setup.can_be_shared().then_some(()).ok_or(Refusal::Unplayable)
}

/// Checks that a class would take a set-up: as a room would, and with questions to ask.
pub fn check_lesson(setup: &GameSetup) -> Result<(), Refusal> {
    let has_rows = setup.question_file.as_ref().is_some_and(|file| !file.rows().is_empty());
    if setup.questions.is_none_or(|set| set == QuestionSet::OWN && !has_rows) {
        return Err(Refusal::NoQuestions);
    }
    check_setup(setup)?;
    let check = |named: &NamedBoard| named.board.check_playable_with_questions(&setup.rules);
    setup.board.iter().try_for_each(check).or(Err(Refusal::Unplayable))
}

/// Leaves a set-up as many of its questions as fit in a message, drawn at random. That is usually
/// thousands, and a game asks a few dozen in a random order, so the players cannot tell.
pub(crate) fn cut_to_fit(setup: &mut GameSetup) {
    let mut spare = Some(LONGEST_SETUP.saturating_sub(bytes_without_questions(setup)));
    let Some(rows) = setup.question_file.as_ref().map(QuestionFile::rows) else { return };
    let drawn = Random::resume(random_number(), Stream::Questions, 0).sample(rows, rows.len());
    let fitting = drawn.into_iter().take_while(|row| {
        spare = spare.and_then(|bytes| bytes.checked_sub(encode(row).len() + ",".len()));
        spare.is_some()
    });
    let fitting = Vec::from_iter(fitting.cloned());
    if fitting.len() < rows.len() {
        setup.question_file = Some(QuestionFile::of_rows(fitting));
    }
}

fn bytes_without_questions(setup: &GameSetup) -> usize {
    encode(&GameSetup { question_file: None, ..setup.clone() }).len()
}
