//! The questions that players answer, and which of them comes next.

mod built_in;
mod near_misses;
mod own;
mod practice;
mod progress;
mod question;
mod quiz;
mod set;
mod working;

pub use built_in::MOST_TIMES;
pub use own::{OwnQuestion, is_about_the_others, is_same_answer, without_wrong_answers};
pub use practice::Wishes;
pub use progress::{Fact, Mastery, Progress, TopicProgress};
pub use question::{Posed, Prompt, Question, Reply};
pub use quiz::Quiz;
pub use set::{NoSuchTopic, QuestionSet, TABLES, Topic};
pub use working::Working;
