//! The teacher's table: what each child has answered to each question.

use std::cmp::Reverse;
use std::time::Duration;

use platform::{milliseconds_since_1970, time_since};
use serde::{Deserialize, Serialize};

use super::messages::{Answer, Child, ChildId, ClassStatus};

/// The class reaches its goal with this many right answers for each child.
const RIGHT_ANSWERS_EACH: usize = 10;
/// A smaller class has the goal of one this large, so that the first to come cannot reach it alone.
const SMALLEST_CLASS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassTable {
    /// Names its file.
    pub(super) id: u32,
    pub title: String,
    opened_at_ms: u64,
    children: Vec<Child>,
    /// How many of the class's answers have been counted.
    pub(super) counted: u64,
    goal: f64,
    questions: Vec<Asked>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Asked {
    question: String,
    answer: String,
    /// Who answered, with which mistake if any, and how often.
    counts: Vec<(ChildId, Option<String>, usize)>,
}

/// How one question was answered, by the class or by one child.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionRow {
    pub question: String,
    pub answer: String,
    pub right: usize,
    pub wrong: usize,
    /// Each wrong answer and how often it was given, the commonest first.
    pub mistakes: Vec<(String, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChildRow {
    pub child: Child,
    pub right: usize,
    pub wrong: usize,
    /// The child's questions, the most missed first.
    pub questions: Vec<QuestionRow>,
}

impl ClassTable {
    pub(super) fn new(id: u32, title: &str) -> Self {
        let (title, opened_at_ms) = (title.to_owned(), milliseconds_since_1970());
        Self { id, title, opened_at_ms, ..Self::default() }
    }

    /// The time since the class was opened.
    pub fn age(&self) -> Duration {
        time_since(self.opened_at_ms)
    }

    /// How far the class has come: 1 at its goal, 2 at the next. Each right answer adds a share
    /// that depends on how many children there are by then, so a latecomer takes nothing away.
    pub fn goal(&self) -> f64 {
        self.goal
    }

    pub fn right_answers(&self) -> usize {
        let counts = self.questions.iter().flat_map(|asked| &asked.counts);
        counts.filter(|(_, mistake, _)| mistake.is_none()).map(|(.., count)| count).sum()
    }

    pub fn child(&self, id: ChildId) -> Option<&Child> {
        self.children.iter().find(|child| child.id == id)
    }

    /// A row for each child, by name. One who was removed has a row only with answers in it.
    pub fn by_child(&self) -> Vec<ChildRow> {
        let row = |child: &Child| {
            let questions = self.rows(|id| id == child.id);
            let right = questions.iter().map(|row| row.right).sum();
            let wrong = questions.iter().map(|row| row.wrong).sum();
            ChildRow { child: child.clone(), right, wrong, questions }
        };
        let mut rows = Vec::from_iter(self.children.iter().map(row));
        rows.retain(|row| !(row.child.is_removed && row.questions.is_empty()));
        rows.sort_by_cached_key(|row| rules::player_key(&row.child.name));
        rows
    }

    /// A row for each question that was asked, the most missed first.
    pub fn by_question(&self) -> Vec<QuestionRow> {
        self.rows(|_| true)
    }

    fn rows(&self, is_wanted: impl Fn(ChildId) -> bool) -> Vec<QuestionRow> {
        let row = |Asked { question, answer, counts }: &Asked| {
            let (mut right, mut mistakes) = (0, Vec::<(String, usize)>::new());
            for (_, mistake, count) in counts.iter().filter(|(child, ..)| is_wanted(*child)) {
                let known = mistakes.iter_mut().find(|(given, _)| Some(given) == mistake.as_ref());
                match (mistake, known) {
                    (None, _) => right += count,
                    (_, Some((_, total))) => *total += count,
                    (Some(given), None) => mistakes.push((given.clone(), *count)),
                }
            }
            mistakes.sort_by_key(|(_, count)| Reverse(*count));
            let wrong = mistakes.iter().map(|(_, count)| count).sum();
            (right + wrong > 0).then(|| {
                let (question, answer) = (question.clone(), answer.clone());
                QuestionRow { question, answer, right, wrong, mistakes }
            })
        };
        let mut rows = Vec::from_iter(self.questions.iter().filter_map(row));
        rows.sort_by_key(|row| (Reverse(row.wrong), row.right));
        rows
    }

    /// Notes who is in the class, and tells whether that has changed.
    pub(super) fn take_children(&mut self, status: &ClassStatus) -> bool {
        let stored = |child: &Child| Child { is_present: false, ..child.clone() };
        let before = std::mem::take(&mut self.children);
        self.children = status.children.iter().map(stored).collect();
        self.children != before
    }

    /// Counts those of the answers that it has not had, and returns them. The class gave `before`
    /// answers before the first.
    pub(super) fn take_answers<'a>(&mut self, before: u64, answers: &'a [Answer]) -> &'a [Answer] {
        let known = self.counted.saturating_sub(before).min(answers.len() as u64);
        self.counted = self.counted.max(before.saturating_add(answers.len() as u64));
        let new = &answers[known as usize..];
        new.iter().for_each(|answer| self.count(answer.clone()));
        new
    }

    fn count(&mut self, Answer { child, question, answer, mistake }: Answer) {
        if mistake.is_none() {
            let children = self.children.iter().filter(|child| !child.is_removed).count();
            self.goal += 1.0 / (RIGHT_ANSWERS_EACH * children.max(SMALLEST_CLASS)) as f64;
        }
        let is_it = |asked: &&mut Asked| asked.question == question && asked.answer == answer;
        let Some(Asked { counts, .. }) = self.questions.iter_mut().find(is_it) else {
            return self.questions.push(Asked {
                question,
                answer,
                counts: vec![(child, mistake, 1)],
            });
        };
        match counts.iter_mut().find(|(who, what, _)| (*who, what) == (child, &mistake)) {
            Some((.., count)) => *count += 1,
            None => counts.push((child, mistake, 1)),
        }
    }
}
