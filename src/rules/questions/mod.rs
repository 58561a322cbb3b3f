//! The questions that stand before a ladder or a snake.

mod built_in;
mod own;
mod question;
mod quiz;

pub(crate) use own::{OwnQuestion, first_without_wrong_answer, is_same_answer};
pub(crate) use question::{Posed, Prompt, Question, Reply};
pub(crate) use quiz::Quiz;
