//! Finds the mistakes in a translation, by setting it beside the English.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::parser;

use super::language::Language;
use super::printable::excerpt;
use crate::{Phrase, phrase};

/// The most brackets in a message. None needs more, and deep nesting overflows the parser's stack.
const MOST_BRACKETS: usize = 100;

/// The arguments of each English message.
pub(crate) static ENGLISH: LazyLock<BTreeMap<&str, Arguments>> =
    LazyLock::new(|| arguments_by_message(Language::english().source()));

#[derive(Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub reason: Phrase,
}

#[derive(Default)]
pub struct Arguments<'a> {
    pub all: BTreeSet<&'a str>,
    /// Those that are printed, and do not only choose between variants.
    pub shown: BTreeSet<&'a str>,
    /// Whether it calls on a function, a term or another message, of which the game has none.
    pub refers_elsewhere: bool,
}

/// The file without its faulty messages, and what is wrong with each of those.
pub(crate) fn proofread(source: &str) -> (String, Vec<Mistake>) {
    let (mut sound, mut mistakes) = (String::new(), Vec::new());
    for (line, entry) in entries(source) {
        match check(&entry) {
            Ok(()) => sound.push_str(&entry),
            Err(reason) => mistakes.push(Mistake { line, reason }),
        }
    }
    (sound, mistakes)
}

/// Splits a file into entries, each with its first line's number. Indented lines continue an entry.
fn entries(source: &str) -> Vec<(usize, String)> {
    let mut entries: Vec<(usize, String)> = Vec::new();
    for (line, number) in source.lines().zip(1..) {
        // Fluent takes no tab for an indent.
        let line = line.replace('\t', "    ") + "\n";
        match entries.last_mut() {
            _ if line.starts_with('#') || line.trim().is_empty() => {}
            Some((_, entry)) if line.starts_with([' ', '}']) => entry.push_str(&line),
            _ => entries.push((number, line.trim_start().to_owned())),
        }
    }
    entries
}

fn check(entry: &str) -> Result<(), Phrase> {
    let bad_syntax = || phrase!("language-bad-syntax");
    let has_controls = entry.contains(|c: char| c.is_control() && c != '\n');
    if has_controls || entry.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err(bad_syntax());
    }
    let resource = parser::parse(entry).map_err(|_| bad_syntax())?;
    let [Entry::Message(message)] = &resource.body[..] else { return Err(bad_syntax()) };
    let (id, pattern) = (message.id.name, message.value.as_ref().ok_or_else(bad_syntax)?);
    let english =
        ENGLISH.get(id).ok_or_else(|| phrase!("language-no-such-message", id = excerpt(id)))?;
    let used = Arguments::of(pattern);
    match used.all.difference(&english.all).next() {
        Some(name) => {
            Err(phrase!("language-no-such-argument", argument = excerpt(&format!("${name}"))))
        }
        None if used.refers_elsewhere => Err(bad_syntax()),
        None => Ok(()),
    }
}

pub(crate) fn arguments_by_message(source: &str) -> BTreeMap<&str, Arguments<'_>> {
    let Resource { body } = parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let messages = body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, Arguments::of(&message.value?))),
        _ => None,
    });
    messages.collect()
}

impl<'a> Arguments<'a> {
    pub fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut arguments = Self::default();
        arguments.add_pattern(pattern);
        arguments
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add(expression);
            }
        }
    }

    fn add(&mut self, expression: &Expression<&'a str>) {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, &variants[..]),
            Expression::Inline(inline) => (inline, &[][..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                self.all.insert(id.name);
                self.shown.extend(variants.is_empty().then_some(id.name));
            }
            InlineExpression::Placeable { expression } => self.add(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => self.refers_elsewhere = true,
        }
        variants.iter().for_each(|variant| self.add_pattern(&variant.value));
    }
}
