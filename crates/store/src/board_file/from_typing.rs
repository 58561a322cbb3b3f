//! A board as people type one, which is nearly TOML: `ladders = 3-11, 8-20`.

use text::{excerpt, phrase};

use super::value::{Entries, Mistake, Value, ValueKind};
use super::{from_toml, keys};

const QUOTES: [char; 2] = ['"', '\''];

/// A key, and the lines of its value with their numbers.
struct Statement<'a> {
    key: &'a str,
    lines: Vec<(usize, &'a str)>,
}

/// Whether any line begins with a key of ours.
pub(super) fn has_keys(text: &str) -> bool {
    text.lines().filter_map(key_and_value).any(|(key, _)| keys::is_familiar(key))
}

pub(super) fn entries(text: &str) -> Result<Entries, Mistake> {
    let mut statements: Vec<Statement> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match (key_and_value(line), statements.last_mut()) {
            (Some((key, value)), _) => {
                statements.push(Statement { key, lines: vec![(number, value)] })
            }
            (None, Some(last)) if last.goes_on() => last.lines.push((number, line)),
            _ if without_comment(line).is_empty() => {}
            _ => return Err(unreadable(number, line)),
        }
    }
    statements.iter().map(Statement::entry).collect()
}

pub(super) fn unreadable(line: usize, written: &str) -> Mistake {
    Mistake { line: Some(line), cause: phrase!("board-syntax", written = excerpt(written)) }
}

/// Splits a line at `=` or `:`. A heading such as `Ladders` or `[words]` is a key too.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let heading = without_comment(line).trim_matches(['[', ']']);
    if keys::takes_a_list(heading) || keys::plain(heading) == "words" {
        return Some((heading, ""));
    }
    let (key, value) = line.split_once(['=', ':'])?;
    let key = key.trim().trim_matches(QUOTES);
    key.starts_with(char::is_alphabetic).then_some((key, value))
}

/// The line without its comment. A `#` before a digit, as in `Board #1`, starts none.
fn without_comment(line: &str) -> &str {
    let starts_one =
        |&(at, _): &(usize, &str)| !line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    line.match_indices('#').find(starts_one).map_or(line, |(at, _)| &line[..at]).trim()
}

impl Statement<'_> {
    fn is_words(&self) -> bool {
        keys::plain(self.key) == "words"
    }

    fn goes_on(&self) -> bool {
        keys::takes_a_list(self.key) || self.is_words()
    }

    fn filled_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines.iter().copied().filter(|(_, line)| !without_comment(line).is_empty())
    }

    fn entry(&self) -> Result<(Value, Value), Mistake> {
        let (first_line, first) = self.lines[0];
        let whole = Vec::from_iter(self.lines.iter().map(|it| it.1)).join("\n");
        let value = match as_toml(&whole, first_line) {
            Some(value) => value,
            None if self.is_words() => {
                let entries =
                    self.filled_lines().map(words_on_a_square).collect::<Result<_, _>>()?;
                Value { kind: ValueKind::Map(entries), ..Value::text(first, Some(first_line)) }
            }
            None if self.goes_on() => self.list()?,
            None => loose_text(first, first_line)?,
        };
        Ok((Value::text(self.key, Some(first_line)), value))
    }

    /// The lines as a list. An unclosed bracket is an error: the file may have been cut short.
    fn list(&self) -> Result<Value, Mistake> {
        let items =
            self.filled_lines().map(|(line, it)| Value::text(without_comment(it), Some(line)));
        let count = |marks: [char; 3]| -> usize {
            self.filled_lines().map(|(_, it)| without_comment(it).matches(marks).count()).sum()
        };
        if count(['[', '(', '{']) != count([']', ')', '}']) {
            let cause = phrase!("board-open-bracket", key = excerpt(self.key));
            return Err(Mistake { line: Some(self.lines[0].0), cause });
        }
        Ok(Value::list(items.collect()))
    }
}

fn as_toml(value: &str, line: usize) -> Option<Value> {
    let entries = from_toml::entries(&format!("key ={value}"), line)?;
    <[_; 1]>::try_from(entries).ok().map(|[(_, value)]| value)
}

fn words_on_a_square((line, text): (usize, &str)) -> Result<(Value, Value), Mistake> {
    let (cell, words) = text.split_once(['=', ':']).ok_or_else(|| Mistake {
        line: Some(line),
        cause: phrase!("board-bad-words", written = excerpt(text)),
    })?;
    let words = as_toml(words, line).map_or_else(|| loose_text(words, line), Ok)?;
    Ok((Value::text(cell.trim().trim_matches(QUOTES), Some(line)), words))
}

/// Text without quotes, or in quotes that TOML would not take, as those round a Windows path.
fn loose_text(written: &str, line: usize) -> Result<Value, Mistake> {
    let text = without_comment(written);
    let inside = text.strip_prefix(QUOTES).map_or(Some(text), |rest| rest.strip_suffix(QUOTES));
    let open_quote = || Mistake {
        line: Some(line),
        cause: phrase!("board-open-quote", written = excerpt(written)),
    };
    inside.map(|text| Value::text(text, Some(line))).ok_or_else(open_quote)
}
