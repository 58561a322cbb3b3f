//! The questions that a player answers to climb a ladder or escape a snake.

mod built_in;
mod near_misses;
mod own;
mod question;
mod quiz;

pub use own::{OwnQuestion, is_about_the_others, is_same_answer, without_wrong_answers};
pub use question::{Posed, Prompt, Question, Reply};
pub use quiz::Quiz;
