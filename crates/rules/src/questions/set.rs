//! What a player is asked about: one topic, or several together.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The tables that can be chosen, for multiplying or dividing.
pub const TABLES: RangeInclusive<u8> = 2..=12;

/// A family of questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Dots,
    /// Sums up to 10, 20 or 100, without those of the topic before.
    Sums(u8),
    /// The same sums, taken away.
    Minus(u8),
    /// 2 × 2 to 10 × 10.
    TimesTables,
    Times(u8),
    Divide(u8),
    /// The questions in the game's question file.
    Own,
}

impl Topic {
    /// The order of the first six must not change: it decides what a seed asks.
    const WITHOUT_A_TABLE: [Self; 9] = [
        Self::Dots,
        Self::Sums(10),
        Self::Sums(20),
        Self::Sums(100),
        Self::TimesTables,
        Self::Own,
        Self::Minus(10),
        Self::Minus(20),
        Self::Minus(100),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let tables = TABLES.map(Self::Times).chain(TABLES.map(Self::Divide));
        Self::WITHOUT_A_TABLE.into_iter().chain(tables)
    }

    fn bit(self) -> u32 {
        Self::all().position(|topic| topic == self).map_or(0, |index| 1 << index)
    }

    /// Its name in flags and files, and any number that follows that.
    fn keyword(self) -> (&'static str, Option<u8>) {
        match self {
            Self::Dots => ("dots", None),
            Self::Sums(most) => ("sums", Some(most)),
            Self::Minus(most) => ("minus", Some(most)),
            Self::TimesTables => ("times-tables", None),
            Self::Times(table) => ("times", Some(table)),
            Self::Divide(table) => ("divide", Some(table)),
            Self::Own => ("own", None),
        }
    }
}

/// One or more topics, written as `sums-10+times-2,5`. A file's questions are never joined to others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct QuestionSet(u32);

impl QuestionSet {
    pub const OWN: Self = Self(1 << 5);

    /// `None` if there is no topic.
    pub fn of(topics: impl IntoIterator<Item = Topic>) -> Option<Self> {
        let bits = topics.into_iter().fold(0, |bits, topic| bits | topic.bit());
        (bits != 0).then_some(if bits == Self::OWN.0 {
            Self::OWN
        } else {
            Self(bits & !Self::OWN.0)
        })
    }

    pub fn topics(self) -> impl Iterator<Item = Topic> {
        Topic::all()
            .zip(0..)
            .filter_map(move |(topic, bit)| (self.0 >> bit & 1 == 1).then_some(topic))
    }

    pub fn has(self, topic: Topic) -> bool {
        self.0 & topic.bit() != 0
    }

    /// Which part of a seed's random numbers it uses.
    pub(super) fn stream(self) -> u64 {
        self.0.ilog2().into()
    }
}

impl From<Topic> for QuestionSet {
    fn from(topic: Topic) -> Self {
        Self(topic.bit().max(1))
    }
}

impl fmt::Display for QuestionSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut last = None;
        for (word, number) in self.topics().map(Topic::keyword) {
            let is_another_table = last == Some(word) && ["times", "divide"].contains(&word);
            let plus = if last.replace(word).is_some() { "+" } else { "" };
            match number {
                Some(table) if is_another_table => write!(formatter, ",{table}")?,
                Some(number) => write!(formatter, "{plus}{word}-{number}")?,
                None => write!(formatter, "{plus}{word}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for QuestionSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The part of a set's name that names no topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoSuchTopic(pub String);

impl FromStr for QuestionSet {
    type Err = NoSuchTopic;

    /// Capitals, spaces and hyphens do not matter.
    fn from_str(typed: &str) -> Result<Self, NoSuchTopic> {
        let mut topics = Vec::new();
        for part in typed.split('+') {
            let unknown = || NoSuchTopic(part.trim().to_owned());
            let (word, numbers) = part.split_at(part.find(char::is_numeric).unwrap_or(part.len()));
            let word = word.replace([' ', '-', '_'], "").to_lowercase();
            for number in numbers.split(',').map(str::trim) {
                let is_typed = |topic: &Topic| {
                    let (own_word, own_number) = topic.keyword();
                    own_word.replace('-', "") == word
                        && own_number.map_or(String::new(), |it| it.to_string()) == number
                };
                let is_allowed = |topic: &Topic| *topic != Topic::Own || part == typed;
                topics.push(Topic::all().find(is_typed).filter(is_allowed).ok_or_else(unknown)?);
            }
        }
        Self::of(topics).ok_or_else(|| NoSuchTopic(typed.to_owned()))
    }
}

impl Serialize for QuestionSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for QuestionSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|NoSuchTopic(part)| {
            de::Error::invalid_value(de::Unexpected::Str(&part), &"a set of questions")
        })
    }
}
