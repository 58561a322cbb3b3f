//! Guesses what each column holds, from its title or, where we do not know that, from its cells.

use std::collections::HashSet;

use rules::is_about_the_others;
use text::{Phrase, phrase};

use super::cells::{CellKind, asks, column_name, count_up, is_a_link, kind, most, repeat};
use super::heading::series;
use super::key::{self, Item, Key};
use super::titles::{Meaning, Title, Vocabulary};
use crate::sheet::Row;

/// Enough rows to tell what a column is like.
const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Question,
    /// The right answer, or the key to it where there are choices.
    Answer,
    Wrong,
    /// An answer that may be right or wrong.
    Choice,
    Explanation,
    Unused,
}

/// Each column's role, and the reason why that may be mistaken.
pub(super) fn guess(
    heading: Option<&Row>,
    titles: &[Title],
    body: &[Row],
    vocabulary: &Vocabulary,
) -> (Vec<Role>, Option<Phrase>) {
    let is_used = |column| heading.into_iter().chain(body).any(|row| !row.cell(column).is_empty());
    let mut guess = Guess {
        rows: body.iter().filter(|row| row.filled().count() > 1).take(SAMPLE_ROWS).collect(),
        roles: (0..titles.len()).map(|it| (!is_used(it)).then_some(Role::Unused)).collect(),
        doubt: None,
        heading,
        titles,
        vocabulary,
    };
    guess.follow_titles();
    guess.find_question();
    guess.find_answer();
    guess.find_wrong_answers();
    (guess.roles.iter().map(|role| role.unwrap_or(Role::Unused)).collect(), guess.doubt)
}

struct Guess<'a> {
    heading: Option<&'a Row>,
    /// One for each column, with or without a heading.
    titles: &'a [Title],
    rows: Vec<&'a Row>,
    vocabulary: &'a Vocabulary,
    /// Each column's role, or `None` while it is open (undecided).
    roles: Vec<Option<Role>>,
    doubt: Option<Phrase>,
}

impl Guess<'_> {
    fn follow_titles(&mut self) {
        let numbered = series(self.titles);
        for column in self.having(None) {
            let before = column.checked_sub(1).and_then(|it| self.roles[it]);
            self.roles[column] = match self.titles[column].meaning {
                Some(Meaning::Wrong) => Some(Role::Wrong),
                Some(Meaning::Choice) => Some(Role::Choice),
                Some(Meaning::Explanation) => Some(Role::Explanation),
                Some(_) => Some(Role::Unused),
                None if numbered.contains(&column) => Some(Role::Choice),
                // One title may span several columns.
                None if !self.is_titled(column) => before.filter(|it| *it == Role::Choice),
                None => None,
            };
        }
    }

    fn find_question(&mut self) {
        let mut named = self.titled(Meaning::Question);
        named.sort_by_key(|&it| (count_up(&self.cells(it)), !self.titles[it].is_exact));
        let named = named.first().copied().or(self.titled(Meaning::Term).first().copied());
        let open = self.having(None);
        let asking = open.iter().copied().find(|&it| most(self.cells(it).into_iter().map(asks)));
        let has_answers_elsewhere = self.roles.iter().flatten().any(|it| *it != Role::Unused)
            || !self.titled_as_answer().is_empty();
        let leaves_an_answer = |&it: &usize| has_answers_elsewhere || open.last() != Some(&it);
        let is_an_aside = |&it: &usize| {
            let is_numbering = count_up(&self.cells(it)) && !self.holds(it + 1, CellKind::Number);
            is_numbering || self.is_tag(it)
        };
        let column = match (named, asking) {
            // "Question" may head the questions' numbers.
            (Some(named), Some(asking)) if count_up(&self.cells(named)) => Some(asking),
            (Some(named), _) => Some(named),
            (None, Some(asking)) if leaves_an_answer(&asking) || open.len() > 2 => Some(asking),
            _ => (open.iter().copied().filter(leaves_an_answer).find(|it| !is_an_aside(it)))
                .or(open.first().copied()),
        };
        let Some(column) = column else { return };
        // "1, one, two" may ask for the word for 1, or for what follows one.
        let is_a_word_list =
            !most(self.cells(column).iter().map(|it| it.contains(' ') || asks(it)));
        let is_unclear = |it: &usize| {
            !is_an_aside(it) && !count_up(&self.cells(*it))
                || is_a_word_list && self.heading.is_none() && self.holds(*it, CellKind::Number)
        };
        let unclear = open.iter().copied().filter(|&it| it < column).find(is_unclear);
        self.roles[column] = Some(Role::Question);
        if named.is_none() && self.titled_as_answer().is_empty() && !self.has(Role::Choice) {
            unclear.into_iter().for_each(|it| self.doubt_column(it));
        }
    }

    fn find_answer(&mut self) {
        let (mut named, right) = (self.titled_as_answer(), self.titled(Meaning::Right));
        let plain = Vec::from_iter(named.iter().copied().filter(|it| !right.contains(it)));
        let has_choices = self.has(Role::Choice);
        // "Answer, Answer, Answer, Correct", or "Answers, Correct".
        if !has_choices
            && !right.is_empty()
            && (plain.len() > 1 || plain.iter().any(|&it| self.is_joined(it)))
        {
            self.give(&plain, Role::Choice);
            named = right;
        }
        let open = self.having(None);
        let joined = open.iter().copied().find(|&it| self.is_joined(it));
        if !has_choices && open.len() + named.len() > 1 {
            self.give(joined.as_slice(), Role::Choice);
        }
        let choices = self.having(Some(Role::Choice));
        match (named.first().copied(), &choices[..]) {
            (Some(first), _) => {
                self.roles[first] = Some(Role::Answer);
                let differs = |&it: &usize| !self.agree(first, it, &choices);
                let is_one_of_several = choices.is_empty() && self.titles[first].label.is_some();
                if let Some(other) = named.into_iter().find(differs).filter(|_| !is_one_of_several)
                {
                    let [first, second] = [first, other].map(column_name);
                    self.doubt(phrase!(
                        "questions-doubt-two-answers",
                        first = first,
                        second = second
                    ));
                } else if choices.is_empty() {
                    self.look_for_choices(&[first]);
                }
            }
            (None, []) => {
                let question = self.having(Some(Role::Question)).pop().unwrap_or(0);
                let mut open = self.having(None);
                if open.last() > Some(&question) {
                    open.retain(|&it| it > question);
                }
                if self.are_marked(&open) {
                    self.give(&open, Role::Choice);
                } else if !self.look_for_choices(&open) {
                    self.take_first_as_answer(&open);
                }
            }
            // "Q, A"
            (None, &[only]) if !self.is_joined(only) => self.roles[only] = Some(Role::Answer),
            (None, _) if self.are_marked(&choices) => {}
            (None, _) => {
                if !self.take_key(&self.having(None), |_| choices.clone()) {
                    self.give(&choices, Role::Wrong);
                    self.roles[choices[0]] = Some(Role::Answer);
                    self.doubt(phrase!("questions-doubt-no-answer"));
                }
            }
        }
    }

    /// Takes the first open column as the answer, as in the game's own layout.
    fn take_first_as_answer(&mut self, open: &[usize]) {
        let Some(&first) = open.first() else { return };
        self.roles[first] = Some(Role::Answer);
        let is_unnamed =
            open.len() > 1 && self.is_titled(first) && self.titled(Meaning::Question).is_empty();
        if is_unnamed || (self.is_tag(first) && open.iter().any(|&it| !repeat(&self.cells(it)))) {
            self.doubt(phrase!("questions-doubt-no-answer"));
        }
    }

    /// Whether one of `keys` turns out to choose among the open columns.
    fn look_for_choices(&mut self, keys: &[usize]) -> bool {
        let mut open = self.having(None);
        let question = self.having(Some(Role::Question)).pop().unwrap_or(0);
        open.retain(|&it| it > question || !(count_up(&self.cells(it)) || self.is_tag(it)));
        let others = |key| Vec::from_iter(open.iter().copied().filter(|&it| it != key));
        !self.has(Role::Wrong) && self.take_key(keys, others)
    }

    /// Gives roles to the likeliest of `keys` and to its choices, if any is likely.
    fn take_key(&mut self, keys: &[usize], choices: impl Fn(usize) -> Vec<usize>) -> bool {
        let has_choices = self.has(Role::Choice);
        let findings = keys.iter().flat_map(|&column| {
            let items = self.items(Some(column), &choices(column));
            let items = Vec::from_iter(items.iter().filter(|it| it.offered().count() > 1));
            let is_alike = most(items.iter().map(|it| it.is_like_its_choices()));
            let finding = |key| {
                let fits = key::fits(&items, key);
                let places: HashSet<_> = items.iter().map(|it| it.right(key)).collect();
                // Small numbers among numbers are a key only if nearly all fit, and come last.
                let is_likely = if key != Key::Text && is_alike && !has_choices {
                    10 * fits > 9 * items.len()
                        && choices(column).iter().all(|&it| it < column || self.is_tag(it))
                } else {
                    2 * fits > items.len()
                };
                let is_sure = fits == items.len()
                    && places.len() > 1
                    && (key == Key::Text || (key == Key::Letter && has_choices));
                is_likely.then_some(((fits, is_sure), column, key))
            };
            [Key::Text, Key::Letter, Key::FromOne, Key::FromZero].map(finding)
        });
        let Some(((_, is_sure), column, key)) = findings.flatten().rev().max_by_key(|it| it.0)
        else {
            return false;
        };
        self.roles[column] = Some(Role::Answer);
        // An answer that is said again among the wrong ones needs no choosing.
        let is_own_layout = key == Key::Text && !has_choices && keys.first() == Some(&column);
        if key != Key::Text {
            let mut choices = choices(column);
            choices.retain(|&it| {
                has_choices || !(self.is_tag(it) && self.holds(it, CellKind::Number))
            });
            self.give(&choices, Role::Choice);
        }
        if !is_sure && !is_own_layout {
            self.doubt_column(column);
        }
        true
    }

    /// Gives the role of wrong answers to the open columns that could pass for them.
    fn find_wrong_answers(&mut self) {
        let [question, answer] =
            [Role::Question, Role::Answer].map(|it| self.having(Some(it)).pop());
        let (Some(question), Some(answer)) = (question, answer) else { return };
        if self.has(Role::Choice) {
            return;
        }
        let names_them = self.has(Role::Wrong);
        let numbers_rows = |it| self.rows.len() > 2 && count_up(&self.cells(it));
        let is_like_answer = |it: usize| {
            let pairs = self.rows.iter().map(|row| [row.cell(it), row.cell(answer)]);
            let pairs = Vec::from_iter(pairs.filter(|pair| !pair[0].is_empty()));
            let is_alike = |pair: &[&str; 2]| {
                let [own, answer] = pair.map(|cell| kind(cell) == CellKind::Number);
                !is_a_link(pair[0]) && (own == answer || is_about_the_others(pair[0]))
            };
            pairs.iter().any(is_alike) || (pairs.len() < 2 && !self.is_titled(it))
        };
        let mut wrong = self.having(None);
        wrong.retain(|&it| {
            it > question
                && !(names_them && self.is_titled(it))
                && (!self.is_tag(it) || self.is_tag(answer))
                && (!numbers_rows(it)
                    || numbers_rows(answer)
                    || self.holds(answer, CellKind::Number))
                && is_like_answer(it)
        });
        self.give(&wrong, Role::Wrong);
    }

    fn titled_as_answer(&self) -> Vec<usize> {
        let mut named = [self.titled(Meaning::Right), self.titled(Meaning::Answer)].concat();
        if named.is_empty() {
            let sides = [self.titled(Meaning::Definition), self.titled(Meaning::Term)].concat();
            named.extend(sides.into_iter().find(|&it| self.roles[it] != Some(Role::Question)));
        }
        named.sort_by_key(|&it| self.cells(it).is_empty());
        named
    }

    /// Whether two columns give the same answers, as a letter and its text do.
    fn agree(&self, one: usize, other: usize, choices: &[usize]) -> bool {
        let [one, other] = [one, other].map(|column| self.items(Some(column), choices));
        let kinds = [Key::Text, Key::Letter, Key::FromOne];
        one.iter().zip(&other).all(|(one, other)| {
            let names_it =
                |right| kinds.iter().any(|&key| other.right(key).as_ref() == Some(&right));
            other.key.is_empty()
                || other.key == one.key
                || kinds.iter().filter_map(|&key| one.right(key)).any(names_it)
        })
    }

    fn are_marked(&self, columns: &[usize]) -> bool {
        let has_one =
            |item: &Item| item.right(Key::Mark).is_some_and(|it| it.len() < item.offered().count());
        most(self.items(None, columns).iter().map(has_one))
    }

    /// Whether it is like a subject or a time limit, whose few values are never answers.
    fn is_tag(&self, column: usize) -> bool {
        let own = self.cells(column);
        let others = self.rows.iter().flat_map(|row| row.filled()).filter(|it| it.0 != column);
        let is_constant = own.iter().all(|it| *it == own[0]);
        let values: HashSet<&str> = own.iter().copied().collect();
        repeat(&own)
            && !values.iter().any(|it| is_about_the_others(it) || asks(it))
            && ((is_constant && self.holds(column, CellKind::Number))
                || !others.map(|it| it.1).any(|it| values.contains(it)))
    }

    fn is_joined(&self, column: usize) -> bool {
        let is_named = self.titles[column].meaning == Some(Meaning::Choice);
        let is_a_list = |item: &Item| item.choices.len() > 1;
        (is_named || most(self.cells(column).iter().map(|it| it.contains('|'))))
            && most(self.items(None, &[column]).iter().map(is_a_list))
    }

    fn holds(&self, column: usize, wanted: CellKind) -> bool {
        most(self.cells(column).into_iter().map(|cell| kind(cell) == wanted))
    }

    fn is_titled(&self, column: usize) -> bool {
        self.heading.is_some_and(|row| !row.cell(column).is_empty())
    }

    fn cells(&self, column: usize) -> Vec<&str> {
        self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
    }

    fn items(&self, key: Option<usize>, choices: &[usize]) -> Vec<Item<'_>> {
        key::items(&self.rows, key, choices, self.titles, self.vocabulary)
    }

    fn titled(&self, meaning: Meaning) -> Vec<usize> {
        (0..self.titles.len()).filter(|&it| self.titles[it].meaning == Some(meaning)).collect()
    }

    fn having(&self, role: Option<Role>) -> Vec<usize> {
        (0..self.roles.len()).filter(|&it| self.roles[it] == role).collect()
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn give(&mut self, columns: &[usize], role: Role) {
        columns.iter().for_each(|&it| self.roles[it] = Some(role));
    }

    fn doubt(&mut self, cause: Phrase) {
        self.doubt.get_or_insert(cause);
    }

    fn doubt_column(&mut self, column: usize) {
        self.doubt(phrase!("questions-doubt-column", column = column_name(column)));
    }
}
