//! The answer key: how a column names the right one among a row's choices. The column is judged
//! as a whole, since a 2 may be the answer itself, the second choice or the third.

use super::cells::{kind, most};
use super::titles::{Label, Title, Vocabulary, words};
use crate::sheet::Row;

/// What stands between choices that share a cell, the likeliest first.
const JOINERS: [&str; 4] = ["|", "\n", ";", ", "];
const MARKS: [char; 3] = ['*', '✓', '✔'];
const AND: [&str; 7] = ["and", "y", "et", "und", "dan", "и", "و"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The text of the right choice.
    Text,
    /// The answer, which is not among the choices: they are all wrong.
    Apart,
    Letter,
    FromOne,
    FromZero,
    /// There is no such column, and the right choice has a star or a tick.
    Mark,
}

/// One row's key and choices. A choice that was left empty keeps its place.
pub(super) struct Item<'a> {
    pub key: &'a str,
    pub choices: Vec<&'a str>,
    /// The key read as labels, such as B or 2. Empty if it has anything else.
    labels: Vec<Label>,
}

impl<'a> Item<'a> {
    /// The places of the right choices, if the key is of that kind.
    pub fn right(&self, key: Key) -> Option<Vec<usize>> {
        let by_label = |is_letter: bool, first: usize| {
            let place = |label: &Label| {
                label.place.checked_sub(first).filter(|_| label.alphabet.is_some() == is_letter)
            };
            self.labels.iter().map(place).collect()
        };
        let places: Vec<usize> = match key {
            Key::Text => self.place_of(self.key).map(|it| vec![it]).or_else(|| {
                let parts = |joiner| self.key.split(joiner).map(|it| self.place_of(it.trim()));
                JOINERS.into_iter().chain([","]).find_map(|joiner| parts(joiner).collect())
            }),
            Key::Apart => None,
            Key::Letter => by_label(true, 1),
            Key::FromOne => by_label(false, 1),
            Key::FromZero => by_label(false, 0),
            Key::Mark => {
                let is_marked =
                    |&place: &usize| unmarked(self.choices[place]) != self.choices[place];
                Some((0..self.choices.len()).filter(is_marked).collect())
            }
        }?;
        let is_there = |&place: &usize| self.choices.get(place).is_some_and(|it| !it.is_empty());
        (!places.is_empty() && places.iter().all(is_there)).then_some(places)
    }

    /// The index of the choice with this text. Case counts only to tell two choices apart.
    fn place_of(&self, text: &str) -> Option<usize> {
        let small = |text: &'a str| text.chars().flat_map(char::to_lowercase);
        let wanted = text.to_lowercase();
        (self.choices.iter().position(|&it| it == text))
            .or_else(|| self.choices.iter().position(|it| small(it).eq(wanted.chars())))
    }

    pub fn offered(&self) -> impl Iterator<Item = &'a str> {
        self.choices.iter().copied().filter(|it| !it.is_empty())
    }

    /// Whether the key could be one more of these choices: a number among numbers, say.
    pub fn is_like_its_choices(&self) -> bool {
        !most(self.offered().map(|it| kind(it) != kind(self.key)))
    }
}

pub(super) fn unmarked(choice: &str) -> &str {
    choice.trim_matches(MARKS).trim()
}

/// Reads each row's key from one column, and its choices from others.
pub(super) fn items<'a>(
    rows: &[&'a Row],
    key: Option<usize>,
    choices: &[usize],
    titles: &[Title],
    vocabulary: &Vocabulary,
) -> Vec<Item<'a>> {
    let own_titles = || choices.iter().filter_map(|&column| titles.get(column));
    let labels: Vec<Label> = own_titles().filter_map(|title| title.label).collect();
    let columns = in_order(choices, &labels);
    let joiner = JOINERS.into_iter().find(|joiner| {
        let cells = rows.iter().filter_map(|row| Some(row.cell(*choices.first()?)));
        most(cells.filter(|cell| !cell.is_empty()).map(|cell| cell.contains(joiner)))
    });
    let is_filler = |word: &String| {
        AND.contains(&word.as_str())
            || vocabulary.names_a_choice(word)
            || own_titles().any(|title| title.stem == *word)
    };
    // A Cyrillic В under choices that are headed A, B and C may be the second or the third.
    let is_foreign = |label: &Label| {
        let own = labels.first().and_then(|it| it.alphabet);
        own.zip(label.alphabet).is_some_and(|(own, other)| own != other)
    };
    let item = |row: &&'a Row| {
        let choices = without_labels(match (joiner, choices) {
            (Some(joiner), &[column]) => split(row.cell(column), joiner),
            _ => columns.iter().map(|column| column.map_or("", |it| row.cell(it))).collect(),
        });
        let key = key.map_or("", |column| row.cell(column));
        let labels = labels_in(key, &choices, is_filler).filter(|it| !it.iter().any(is_foreign));
        Item { key, choices, labels: labels.unwrap_or_default() }
    };
    rows.iter().map(item).collect()
}

/// The choices' columns in the order of their labels: B is the one headed B, wherever it stands.
fn in_order(columns: &[usize], labels: &[Label]) -> Vec<Option<usize>> {
    let first = usize::from(labels.iter().all(|label| label.place > 0));
    let last = labels.iter().map(|label| label.place).max().unwrap_or(0);
    let headed = |place| labels.iter().position(|it| it.place == place).map(|it| columns[it]);
    let ordered: Vec<_> = (first..=last).map(headed).collect();
    let has_all =
        labels.len() == columns.len() && ordered.iter().flatten().count() == columns.len();
    if has_all { ordered } else { columns.iter().copied().map(Some).collect() }
}

/// Splits a cell into its choices. A program may write the list as `['Snail', 'Frog']`.
pub(super) fn split<'a>(cell: &'a str, joiner: &str) -> Vec<&'a str> {
    match cell.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        Some(list) => list.split(joiner).map(|it| it.trim().trim_matches(['"', '\''])).collect(),
        None => cell.split(joiner).map(str::trim).collect(),
    }
}

/// The game shuffles the choices, so "A) Snail" and "B) Frog" lose their letters. Numbers stay:
/// "1. Mai" and "2. Mai" are dates.
fn without_labels(choices: Vec<&str>) -> Vec<&str> {
    let bare = choices.iter().zip(1..).map(|(&choice, place)| match Label::before(choice) {
        Some((label, text)) if label.alphabet.is_some() && label.place == place => Some(text),
        _ => choice.is_empty().then_some(""),
    });
    bare.collect::<Option<Vec<_>>>().filter(|it| it.len() > 1).unwrap_or(choices)
}

/// The labels in a key such as "b", "Option 2", "1, 3", "AC" or "B) Frog".
fn labels_in(
    key: &str,
    choices: &[&str],
    is_filler: impl Fn(&String) -> bool,
) -> Option<Vec<Label>> {
    if let Some((label, text)) = Label::before(key)
        && choices.get(label.place.wrapping_sub(1)) == Some(&text)
    {
        return Some(vec![label]);
    }
    if key.contains(['-', '−', '/', '%', '$', '£', '€', '+', '=']) {
        return None;
    }
    let mut words = words(key.trim_end_matches(".0"));
    words.retain(|word| !is_filler(word));
    if let [run] = &words[..]
        && key.chars().all(|it| it.is_ascii_uppercase())
        && run.chars().is_sorted_by(|a, b| a < b)
    {
        words = run.chars().map(String::from).collect();
    }
    words.iter().map(|word| Label::of(word)).collect()
}

/// How many of the items have a key of that kind.
pub(super) fn fits(items: &[&Item], key: Key) -> usize {
    items.iter().filter(|item| item.right(key).is_some()).count()
}

/// The kinds of key that a column may hold, likeliest first. With several, a person must choose.
///
/// `may_be_an_index` is whether its title hints that places count from 0.
pub(super) fn judge(items: &[&Item], is_before_choices: bool, may_be_an_index: bool) -> Vec<Key> {
    // A later one wins a tie.
    let kinds =
        [Key::FromZero, Key::FromOne, Key::Letter, Key::Text].map(|it| (fits(items, it), it));
    let (count, best) = kinds.into_iter().max_by_key(|it| it.0).unwrap_or((0, Key::Text));
    let is_alike = most(items.iter().map(|item| item.is_like_its_choices()));
    let may_be_apart = is_alike && is_before_choices && fits(items, Key::Text) == 0;
    if may_be_apart && 2 * count <= items.len() {
        return vec![Key::Apart];
    }
    let has_zero = items.iter().any(|item| item.labels.iter().any(|label| label.place == 0));
    let is_rival = |&(count, other): &(usize, Key)| {
        let answers = |key| items.iter().map(move |item| item.right(key));
        let pairs = || answers(best).zip(answers(other));
        let is_other_start =
            [best, other].iter().all(|it| matches!(it, Key::FromOne | Key::FromZero));
        let fits_nearly_all = 10 * count >= 9 * items.len();
        pairs().any(|(one, other)| other.is_some() && one != other)
            && (other != Key::FromZero || has_zero || may_be_an_index)
            && (fits_nearly_all
                || (is_other_start && pairs().any(|it| it.0.is_none() && it.1.is_some())))
    };
    let rivals = kinds.into_iter().rev().filter(is_rival).map(|it| it.1);
    [best].into_iter().chain(rivals).chain(may_be_apart.then_some(Key::Apart)).collect()
}
