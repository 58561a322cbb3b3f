//! Questions and their answers in words.

use rules::{Jump, Prompt, Question, QuestionSet, Reply};

use super::lists::{comma_list, sentences};
use crate::{Phrase, phrase};

/// Tells the player what the answer decides: climbing a ladder, or escaping a snake.
pub fn stake(name: impl Into<Phrase>, jump: Jump) -> Phrase {
    match jump.is_ladder() {
        true => phrase!("question-for-ladder", name = name),
        false => phrase!("question-for-snake", name = name),
    }
}

/// A prompt in words, to be read out. It does not say how many dots there are.
pub fn question(prompt: &Prompt) -> Phrase {
    match *prompt {
        Prompt::Dots(_) => phrase!("question-dots"),
        Prompt::Sum(first, second) => phrase!("question-sum", first = first, second = second),
        Prompt::Product(first, second) => {
            phrase!("question-product", first = first, second = second)
        }
        Prompt::Own(ref text) => text.as_str().into(),
    }
}

/// A question and its choices, to be read out.
pub fn read_out(Question { prompt, choices }: &Question) -> Phrase {
    let mut choices: Vec<Phrase> = choices.iter().map(|choice| choice.as_str().into()).collect();
    let last = choices.pop().unwrap_or_default();
    phrase!(
        "question-read-out",
        question = question(prompt),
        choices = comma_list(choices),
        last = last
    )
}

pub fn question_set(set: Option<QuestionSet>) -> Phrase {
    match set {
        None => phrase!("questions-off"),
        Some(QuestionSet::Dots) => phrase!("questions-dots"),
        Some(QuestionSet::SumsTo10) => phrase!("questions-sums", most = 10_u8),
        Some(QuestionSet::SumsTo20) => phrase!("questions-sums", most = 20_u8),
        Some(QuestionSet::SumsTo100) => phrase!("questions-sums", most = 100_u8),
        Some(QuestionSet::TimesTables) => phrase!("questions-times-tables"),
        Some(QuestionSet::Own) => phrase!("questions-own"),
    }
}

pub fn verdict(reply: &Reply) -> Phrase {
    match reply.is_right() {
        true => phrase!("question-right"),
        false => phrase!("question-wrong", answer = reply.answer.as_str()),
    }
}

/// The verdict, and then the question's explanation if it has one.
pub fn explained_verdict(reply: &Reply) -> Phrase {
    sentences([verdict(reply)].into_iter().chain(reply.explanation.as_deref().map(Phrase::from)))
}

/// What became of a counter that stayed where a jump starts.
pub fn stayed(jump: Jump) -> Phrase {
    match jump.is_ladder() {
        true => phrase!("question-ladder-missed"),
        false => phrase!("question-snake-escaped"),
    }
}

/// "Red: 3 of 5 right".
pub fn score(name: impl Into<Phrase>, player: usize, replies: &[Reply]) -> Phrase {
    let own = || replies.iter().filter(|reply| reply.player == player);
    let (asked, right) = (own().count(), own().filter(|reply| reply.is_right()).count());
    phrase!("question-score", name = name, right = right, asked = asked)
}

/// "12, not 11".
pub fn correction(reply: &Reply) -> Phrase {
    phrase!("question-correction", answer = reply.answer.as_str(), given = reply.given.as_str())
}
