//! What one player's answers say of each question.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::question::Prompt;
use super::set::Topic;

/// The right answers in a row after which a question is known. One could be a guess.
const TO_BE_KNOWN: u32 = 2;
const MOST_BY_HEART: usize = 200;
/// The weight of the latest answer in the share of recent ones that were missed.
const LATEST_WEIGHT: f32 = 0.15;
const NEWCOMERS_MISSES: f32 = 0.25;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    facts: BTreeMap<Prompt, Fact>,
    /// How many answers there have been. It numbers them, from 0, and so serves as a clock.
    pub(super) answers: u32,
    /// The number of the latest game's first answer.
    pub(super) game_began: u32,
    lately_missed: f32,
}

/// The answers to one question.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fact {
    pub right: u32,
    pub wrong: u32,
    /// The right answers since the last wrong one.
    pub(super) run: u32,
    /// The number of the first answer, and whether that was right.
    pub(super) first: (u32, bool),
    pub(super) last: u32,
    /// The number of the last wrong answer, until there is a right one in a later game.
    pub(super) missed: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mastery {
    /// The last answer was wrong.
    Missed,
    Learning,
    Known,
}

/// How far a player has come with one topic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicProgress {
    pub topic: Topic,
    /// All of a built-in topic's questions, or those from files that have been asked.
    pub questions: Vec<(Prompt, Option<Mastery>)>,
}

impl TopicProgress {
    /// How many questions there are to know. In a topic too large to be learnt by heart, that is
    /// those that have been asked.
    pub fn total(&self) -> usize {
        let asked = self.questions.iter().filter(|(_, mastery)| mastery.is_some());
        if self.questions.len() > MOST_BY_HEART { asked.count() } else { self.questions.len() }
    }

    pub fn known(&self) -> usize {
        self.questions.iter().filter(|(_, mastery)| *mastery == Some(Mastery::Known)).count()
    }
}

impl Fact {
    pub fn mastery(&self) -> Mastery {
        match self.run {
            0 => Mastery::Missed,
            TO_BE_KNOWN.. => Mastery::Known,
            _ => Mastery::Learning,
        }
    }
}

impl Progress {
    /// Adds a game's answers, each with whether it was right.
    pub fn add_game<'a>(&mut self, answers: impl IntoIterator<Item = (&'a Prompt, bool)>) {
        self.game_began = self.answers;
        answers.into_iter().for_each(|(prompt, is_right)| self.add(prompt, is_right));
    }

    /// Adds an answer to the latest game.
    pub fn add(&mut self, prompt: &Prompt, is_right: bool) {
        let new = Fact { first: (self.answers, is_right), ..Fact::default() };
        let fact = self.facts.entry(prompt.clone()).or_insert(new);
        if is_right {
            (fact.right, fact.run) = (fact.right + 1, fact.run + 1);
            fact.missed.take_if(|missed| *missed < self.game_began);
        } else {
            (fact.wrong, fact.run, fact.missed) = (fact.wrong + 1, 0, Some(self.answers));
        }
        fact.last = self.answers;
        self.answers += 1;
        self.lately_missed += LATEST_WEIGHT * (f32::from(!is_right) - self.lately_missed);
    }

    /// The share of recent answers that were missed. A newcomer is taken to have missed some, so
    /// that their first questions are easy.
    pub(super) fn lately_missed(&self) -> f32 {
        self.lately_missed + NEWCOMERS_MISSES * (1.0 - LATEST_WEIGHT).powf(self.answers as f32)
    }

    pub fn fact(&self, prompt: &Prompt) -> Option<&Fact> {
        self.facts.get(prompt)
    }

    /// Every question that has been answered, by kind and then by its numbers or words.
    pub fn facts(&self) -> impl Iterator<Item = (&Prompt, &Fact)> {
        self.facts.iter()
    }

    pub fn count(&self, mastery: Mastery) -> usize {
        self.facts.values().filter(|fact| fact.mastery() == mastery).count()
    }

    pub fn of_topic(&self, topic: Topic) -> TopicProgress {
        let own =
            self.facts.keys().filter(|it| topic == Topic::Own && matches!(it, Prompt::Own(_)));
        let with_mastery = |prompt| {
            let mastery = self.fact(&prompt).map(Fact::mastery);
            (prompt, mastery)
        };
        let questions = topic.prompts().into_iter().chain(own.cloned()).map(with_mastery).collect();
        TopicProgress { topic, questions }
    }

    /// The topics that have been begun. Multiplying is given table by table.
    pub fn topics(&self) -> Vec<TopicProgress> {
        let all = Topic::all().filter(|&it| it != Topic::TimesTables).map(|it| self.of_topic(it));
        all.filter(|it| it.questions.iter().any(|(_, mastery)| mastery.is_some())).collect()
    }

    /// The questions that have been missed and are not yet known, the most often missed first.
    pub fn hardest(&self) -> Vec<(&Prompt, &Fact)> {
        let is_hard = |(_, fact): &(_, &Fact)| fact.wrong > 0 && fact.mastery() != Mastery::Known;
        let mut hardest = Vec::from_iter(self.facts().filter(is_hard));
        hardest.sort_by_key(|(_, fact)| (std::cmp::Reverse(fact.wrong), fact.mastery()));
        hardest
    }
}
