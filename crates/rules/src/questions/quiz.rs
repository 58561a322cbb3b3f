//! Which question comes next, and what has been answered.

use serde::{Deserialize, Serialize};

use super::own::OwnQuestion;
use super::question::{Posed, Reply};
use super::{built_in, own};
use crate::{QuestionSet, Random, Stream};

/// The random words set aside for each draw: far more than it uses, so draws never overlap.
const WORDS_A_DRAW: u64 = 1 << 20;
const WORDS_A_SET: u64 = 1 << 56;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quiz {
    /// The question that waits for its answer.
    pub open: Option<Posed>,
    pub replies: Vec<Reply>,
}

impl Quiz {
    /// Opens the set's next question, if it has any. None comes twice until all have come.
    pub fn pose(&mut self, seed: u64, set: QuestionSet, rows: &[OwnQuestion]) -> Option<&Posed> {
        let asked = self.replies.iter().filter(|reply| reply.set == set).count();
        let mut prompts = built_in::prompts(set);
        let count = if set == QuestionSet::Own { rows.len() } else { prompts.len() };
        // Even draws shuffle a round, and odd ones choose a question's answers.
        let draw = |number: usize| {
            let start = set as u64 * WORDS_A_SET + number as u64 * WORDS_A_DRAW;
            Random::resume(seed, Stream::Questions, start)
        };
        let index = order(count, asked.checked_div(count)?, |round| draw(2 * round))[asked % count];
        let random = &mut draw(2 * asked + 1);
        self.open = match set {
            QuestionSet::Own => own::pose(rows, index, random),
            _ => built_in::pose(set, prompts.swap_remove(index), random),
        };
        self.open.as_ref()
    }

    /// Records an answer and closes the open question. `None` if there is no such choice.
    pub fn answer(&mut self, player: usize, choice: usize) -> Option<&Reply> {
        let Posed { set, question, right, explanation } =
            self.open.take_if(|open| choice < open.question.choices.len())?;
        let [answer, given] = [right, choice].map(|index| question.choices[index].clone());
        self.replies.push(Reply {
            player,
            set,
            prompt: question.prompt,
            answer,
            given,
            explanation,
        });
        self.replies.last()
    }
}

/// The order of one round of all the questions. It never begins with the last of the one before.
fn order(count: usize, round: usize, random: impl Fn(usize) -> Random) -> Vec<usize> {
    let shuffled = |round| random(round).sample(0..count, count);
    if count <= 2 || round == 0 {
        return shuffled(0);
    }
    let mut order = shuffled(round);
    if shuffled(round - 1).last() == order.first() {
        order.swap(0, 1);
    }
    order
}
