//! One question, from when it is put until it has been answered.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{QuestionSet, Random};

pub(super) const CHOICES: RangeInclusive<usize> = 2..=4;
/// How many wrong answers are offered when the game has to supply them.
pub(super) const USUAL_WRONG: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    Dots(u8),
    Sum(u8, u8),
    Difference(u8, u8),
    Product(u8, u8),
    Quotient(u8, u8),
    Own(String),
}

/// Writes the prompt without translation: dots, a sum in symbols, or the author's own text.
impl fmt::Display for Prompt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dots(count) => {
                // In fives, which the eye takes in at once.
                let dots = vec!["●"; usize::from(*count)];
                let fives: Vec<String> = dots.chunks(5).map(|five| five.join(" ")).collect();
                formatter.write_str(&fives.join("   "))
            }
            Self::Sum(first, second) => write!(formatter, "{first} + {second}"),
            Self::Product(first, second) => write!(formatter, "{first} × {second}"),
            Self::Difference(first, second) => write!(formatter, "{first} − {second}"),
            Self::Quotient(first, second) => write!(formatter, "{first} ÷ {second}"),
            Self::Own(text) => formatter.write_str(text),
        }
    }
}

/// A question as the player sees it, without which choice is right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: Prompt,
    pub choices: Vec<String>,
}

/// A question that has been asked, with what is kept from the player: answer and explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posed {
    pub set: QuestionSet,
    #[serde(flatten)]
    pub question: Question,
    /// The index of the right answer among the choices.
    pub right: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

impl Posed {
    /// Makes a question whose answer is at a uniformly random place among the wrong ones.
    pub(super) fn mixed(
        set: QuestionSet,
        prompt: Prompt,
        answer: String,
        wrong: Vec<String>,
        random: &mut Random,
    ) -> Self {
        let mut choices = random.sample(wrong, CHOICES.end() - 1);
        let right = random.below(choices.len() + 1);
        choices.insert(right, answer);
        Self { set, question: Question { prompt, choices }, right, explanation: None }
    }

    pub fn is_sound(&self) -> bool {
        let choices = self.question.choices.len();
        CHOICES.contains(&choices) && self.right < choices
    }
}

/// What a player answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub player: usize,
    pub set: QuestionSet,
    pub prompt: Prompt,
    pub answer: String,
    pub given: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

impl Reply {
    pub fn is_right(&self) -> bool {
        self.given == self.answer
    }
}
