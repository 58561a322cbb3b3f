//! Which question would do a player most good next.
//!
//! A missed one comes back soon. Otherwise each has a chance of being answered rightly, and the
//! nearest to an aim is asked. The aim rises after misses and falls after right answers.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hasher;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::built_in::difficulty;
use super::own::OwnQuestion;
use super::progress::{Fact, Progress};
use super::question::Prompt;
use super::set::QuestionSet;
use crate::Random;

/// A missed question is back as this many questions later, and none comes sooner by choice.
const RETURNS_AFTER: u32 = 4;
/// How many of a game's first questions go to those that were missed in earlier games.
const FOR_EARLIER_MISSES: u32 = 5;
/// The share of questions that should be missed, and the share for a player who is given easier ones.
const TO_MISS: [f32; 2] = [0.18, 0.05];
/// How far the aim moves for each point by which recent answers are off that share.
const CORRECTION: f32 = 2.5;
const LOWEST_AIM: f32 = 0.55;
/// How far above the easiest question of its kind a rating starts, in log-odds.
const HEAD_START: f32 = 1.5;
/// The chance of a right guess, with three choices.
const GUESSING: f32 = 1.0 / 3.0;
/// The difficulty of a file's last question. Its first has none.
const HARDEST_OWN: f32 = 2.0;
/// What counts against a question, in points of chance: being asked again at once rather than when
/// it is due, being of the same kind as the last, and luck.
const TOO_SOON: f32 = 0.45;
const SAME_KIND: f32 = 0.15;
const LUCK: f32 = 0.04;
/// The most of each of a [`Wishes`]' lists.
const MOST_WISHES: usize = 2000;

/// The questions that a player's own device wants for them, by [`Prompt::key`]. It is all that a
/// room is told of their progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wishes {
    /// The most wanted first.
    wanted: Vec<u64>,
    /// A file's questions that can wait. A guest does not have the file, so cannot name new ones.
    unwanted: BTreeSet<u64>,
}

impl Wishes {
    pub fn is_within_limits(&self) -> bool {
        self.wanted.len().max(self.unwanted.len()) <= MOST_WISHES
    }
}

/// How soon a question should come. The least is first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    /// Missed just now, as this answer.
    Overdue(u32),
    /// Missed in an earlier game: whether it has been right since, and how long ago it was missed.
    Owed(bool, u32),
    /// How badly it suits the player.
    Fit(f32),
}

impl Prompt {
    fn key(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.to_string().as_bytes());
        hasher.finish()
    }
}

impl Fact {
    /// The chance that it is answered rightly, and after how many other answers it is due.
    fn outlook(&self) -> (f32, f32) {
        match (self.run, self.wrong) {
            (0, _) => (0.6, 4.0),
            (1, 0) => (0.88, 30.0),
            (1, _) => (0.75, 8.0),
            (run, 0) => (0.96, 60.0 * run.pow(2) as f32),
            (run, _) => (0.9, 15.0 * run.pow(2) as f32),
        }
    }
}

/// A set's questions. Those of a file are in the order of its rows.
pub(super) fn prompts_of(set: QuestionSet, rows: &[OwnQuestion]) -> Vec<Prompt> {
    match set {
        QuestionSet::OWN => rows.iter().map(|row| Prompt::Own(row.question.clone())).collect(),
        _ => set.prompts(),
    }
}

impl Progress {
    /// What to ask for next. `rows` are the question file's, or empty if this device has none.
    pub fn wishes(
        &self,
        set: QuestionSet,
        rows: &[OwnQuestion],
        is_easier: bool,
        random: &mut Random,
    ) -> Wishes {
        let mut prompts = prompts_of(set, rows);
        let lacks_the_file = prompts.is_empty();
        if lacks_the_file {
            let met = self.facts().map(|(prompt, _)| prompt);
            prompts.extend(met.filter(|prompt| matches!(prompt, Prompt::Own(_))).cloned());
        }
        let ranked = self.ranked(&prompts, is_easier, random);
        let is_due = |&(rank, index): &(Rank, usize)| {
            let has_waited = |fact: &Fact| (self.answers - fact.last) as f32 >= fact.outlook().1;
            !matches!(rank, Rank::Fit(_)) || self.fact(&prompts[index]).is_some_and(has_waited)
        };
        let (wanted, unwanted) = match lacks_the_file {
            true => ranked.into_iter().partition(is_due),
            // More than one, since the next question may be asked before the next wishes arrive.
            false => (ranked.into_iter().take(RETURNS_AFTER as usize).collect(), Vec::new()),
        };
        let keys = |ranked: Vec<(Rank, usize)>| {
            ranked.into_iter().take(MOST_WISHES).map(|(_, index)| prompts[index].key())
        };
        Wishes { wanted: keys(wanted).collect(), unwanted: keys(unwanted).collect() }
    }

    /// The index of the prompt to ask, where this progress is only that of the game being played.
    pub(super) fn choose(
        &self,
        prompts: &[Prompt],
        wishes: &Wishes,
        random: &mut Random,
    ) -> Option<usize> {
        let ranked = self.ranked(prompts, false, random);
        let &(rank, best) = ranked.first()?;
        let is_fresh = |&index: &usize| {
            self.fact(&prompts[index]).is_none_or(|it| self.answers - it.last >= RETURNS_AFTER)
        };
        let by_key: HashMap<u64, usize> = prompts.iter().map(Prompt::key).zip(0..).collect();
        let wanted = wishes.wanted.iter().filter_map(|key| by_key.get(key).copied());
        let can_wait = |&index: &usize| wishes.unwanted.contains(&prompts[index].key());
        let others = ranked.iter().map(|&(_, index)| index).filter(|index| !can_wait(index));
        let is_overdue = matches!(rank, Rank::Overdue(_));
        Some(wanted.chain(others).find(is_fresh).filter(|_| !is_overdue).unwrap_or(best))
    }

    /// The indices of the prompts, the one to ask next first.
    fn ranked(
        &self,
        prompts: &[Prompt],
        is_easier: bool,
        random: &mut Random,
    ) -> Vec<(Rank, usize)> {
        let to_miss = TO_MISS[usize::from(is_easier)];
        let aim =
            (1.0 - to_miss + CORRECTION * (self.lately_missed() - to_miss)).clamp(LOWEST_AIM, 1.0);
        let latest = self.facts().find(|(_, fact)| fact.last + 1 == self.answers);
        let rank = |(prompt, if_new): (&Prompt, f32)| {
            let is_alike = latest.is_some_and(|(it, _)| discriminant(it) == discriminant(prompt));
            let against = SAME_KIND * f32::from(is_alike) + LUCK * random.below(100) as f32 / 100.0;
            let Some(fact) = self.fact(prompt) else {
                // One that is too easy counts for half, since it has to be asked some time.
                return Rank::Fit((aim - if_new).max((if_new - aim) / 2.0) + against);
            };
            let (since, (chance, due)) = (self.answers - fact.last, fact.outlook());
            let is_from_before = fact.last < self.game_began;
            match fact.missed {
                Some(missed) if fact.run == 0 && since == RETURNS_AFTER => Rank::Overdue(missed),
                Some(missed)
                    if is_from_before && self.answers < self.game_began + FOR_EARLIER_MISSES =>
                {
                    Rank::Owed(fact.run > 0, self.answers - missed)
                }
                _ if since < RETURNS_AFTER => Rank::Fit((10 * RETURNS_AFTER - since) as f32),
                _ => {
                    let earliness = 1.0 - (since as f32 / due).min(1.5);
                    Rank::Fit((chance - aim).abs() + TOO_SOON * earliness + against)
                }
            }
        };
        let ranks = prompts.iter().zip(self.chances_if_new(prompts)).map(rank);
        let mut ranked = Vec::from_iter(ranks.zip(0..));
        ranked.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
        ranked
    }

    /// The chance that each prompt would be answered rightly at first sight. Each kind of question
    /// has an Elo rating, which starts low and is moved by first answers only.
    fn chances_if_new(&self, prompts: &[Prompt]) -> Vec<f32> {
        let by_place = |index: usize| HARDEST_OWN * index as f32 / prompts.len() as f32;
        let hardness = Vec::from_iter(
            prompts.iter().zip(0..).map(|(it, index)| difficulty(it).unwrap_or(by_place(index))),
        );
        let chance = |index: usize, skill: f32| {
            GUESSING + (1.0 - GUESSING) / (1.0 + (hardness[index] - skill - HEAD_START).exp())
        };
        let mut ratings = HashMap::new();
        for (prompt, &hardness) in prompts.iter().zip(&hardness) {
            let (skill, _) = ratings.entry(discriminant(prompt)).or_insert((hardness, 0.0));
            *skill = hardness.min(*skill);
        }
        let first_of = |(prompt, index)| Some((self.fact(prompt)?.first, index));
        let mut firsts: Vec<(_, usize)> = prompts.iter().zip(0..).filter_map(first_of).collect();
        firsts.sort_unstable();
        for ((_, is_right), index) in firsts {
            ratings.entry(discriminant(&prompts[index])).and_modify(|(skill, answers)| {
                let step = (0.8 / (1.0 + 0.05 * *answers as f32)).max(0.3);
                *skill += step * (f32::from(is_right) - chance(index, *skill));
                *answers += 1.0;
            });
        }
        let skills = prompts.iter().map(|prompt| ratings[&discriminant(prompt)].0);
        skills.enumerate().map(|(index, skill)| chance(index, skill)).collect()
    }
}
