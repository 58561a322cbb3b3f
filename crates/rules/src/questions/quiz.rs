//! Which question comes next, and what has been answered.

use serde::{Deserialize, Serialize};

use super::own::OwnQuestion;
use super::practice::{Wishes, prompts_of};
use super::progress::Progress;
use super::question::{Posed, Prompt, Reply};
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
    /// Whether each question is chosen for its player. If not, the seed fixes one order for all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_adaptive: bool,
}

impl Quiz {
    /// Opens a player's next question, if their set has any.
    pub fn pose(
        &mut self,
        seed: u64,
        (player, set): (usize, QuestionSet),
        rows: &[OwnQuestion],
        wishes: &Wishes,
    ) -> Option<&Posed> {
        let asked = self.replies.iter().filter(|reply| reply.set == set).count();
        let mut prompts = prompts_of(set, rows);
        let count = prompts.len();
        // Even draws choose the questions, and odd ones their answers.
        let draw = |number: usize| {
            let start = set.stream() * WORDS_A_SET + number as u64 * WORDS_A_DRAW;
            Random::resume(seed, Stream::Questions, start)
        };
        let index = if self.is_adaptive {
            let mut progress = Progress::default();
            progress.add_game(self.answers_of(player));
            progress.choose(&prompts, wishes, &mut draw(2 * asked))?
        } else {
            order(count, asked.checked_div(count)?, |round| draw(2 * round))[asked % count]
        };
        let random = &mut draw(2 * asked + 1);
        self.open = match set {
            QuestionSet::OWN => own::pose(rows, index, random),
            _ => built_in::pose(set, prompts.swap_remove(index), !self.is_adaptive, random),
        };
        self.open.as_ref()
    }

    /// What a player has been asked, and whether they were right.
    pub fn answers_of(&self, player: usize) -> impl Iterator<Item = (&Prompt, bool)> {
        let own = self.replies.iter().filter(move |reply| reply.player == player);
        own.map(|reply| (&reply.prompt, reply.is_right()))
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
