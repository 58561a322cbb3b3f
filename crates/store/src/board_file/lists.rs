//! The values that list jumps, squares and words, in each shape that they come in.

use std::collections::BTreeSet;

use rules::{Cell, Jump, NameError};
use text::{Phrase, is_unprintable, phrase};

use super::numbers;
use super::value::{Mistake, Value, ValueKind};

/// A value with its line in the file, if that is known.
pub(super) type Lined<T> = (T, Option<usize>);

/// What other programs call a jump's two ends.
const ENDS: [[&str; 2]; 4] =
    [["from", "to"], ["start", "end"], ["head", "tail"], ["bottom", "top"]];

pub(super) fn jumps(key: &str, example: &str, list: &Value) -> Result<Vec<Lined<Jump>>, Mistake> {
    let not_a_list =
        |it: &str| phrase!("board-bad-list", key = key, example = example, written = it);
    let not_a_pair =
        |it: &str| phrase!("board-bad-pair", key = key, example = example, written = it);
    let between = |from: &Value, to: &Value| Ok((Jump::new(cell(from)?, cell(to)?), from.line));
    let of_item = |item: &Value| match &item.kind {
        ValueKind::Text(text) => match numbers::jumps(text) {
            Some(jumps) => Ok(jumps.into_iter().map(|jump| (jump, item.line)).collect()),
            None => Err(item.bad(not_a_pair)),
        },
        _ => {
            let [from, to] = ends_of(item).ok_or_else(|| item.bad(not_a_pair))?;
            Ok(vec![between(from, to)?])
        }
    };
    match &list.kind {
        ValueKind::Text(_) => of_item(list),
        ValueKind::List(items) => {
            Ok(items.iter().map(of_item).collect::<Result<Vec<_>, _>>()?.concat())
        }
        ValueKind::Map(entries) => entries.iter().map(|(from, to)| between(from, to)).collect(),
        _ => Err(list.bad(not_a_list)),
    }
}

fn ends_of(jump: &Value) -> Option<[&Value; 2]> {
    match &jump.kind {
        ValueKind::List(ends) => Some(<&[Value; 2]>::try_from(&ends[..]).ok()?.each_ref()),
        ValueKind::Map(entries) => {
            let called = |name: &str| {
                entries
                    .iter()
                    .find(|(key, _)| key.written.eq_ignore_ascii_case(name))
                    .map(|it| &it.1)
            };
            ENDS.into_iter().find_map(|[from, to]| Some([called(from)?, called(to)?]))
        }
        _ => None,
    }
}

fn cell(value: &Value) -> Result<Cell, Mistake> {
    value.as_whole_number().ok_or_else(|| value.bad(|it| phrase!("board-bad-cell", written = it)))
}

pub(super) fn cells(key: &str, list: &Value) -> Result<Vec<Lined<Cell>>, Mistake> {
    let of_item = |item: &Value| {
        let cells = item.as_whole_number().map(|cell| vec![cell]);
        let cells = cells.or_else(|| numbers::cells(item.as_text()?));
        let cells = cells
            .ok_or_else(|| item.bad(|it| phrase!("board-bad-cells", key = key, written = it)))?;
        Ok(Vec::from_iter(cells.into_iter().map(|cell| (cell, item.line))))
    };
    match &list.kind {
        ValueKind::List(items) => {
            Ok(items.iter().map(of_item).collect::<Result<Vec<_>, _>>()?.concat())
        }
        _ => of_item(list),
    }
}

pub(super) fn words(table: &Value) -> Result<Vec<Lined<(Cell, String)>>, Mistake> {
    let bad = |value: &Value| value.bad(|written| phrase!("board-bad-words", written = written));
    let ValueKind::Map(entries) = &table.kind else { return Err(bad(table)) };
    let (mut all, mut seen) = (Vec::new(), BTreeSet::new());
    for (key, value) in entries {
        let cell = key.as_whole_number().ok_or_else(|| bad(key))?;
        let words = value.as_words().ok_or_else(|| bad(value))?;
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(control) = words.chars().find(|&c| is_unprintable(c)) {
            return Err(value.mistake(Phrase::from(&NameError::Control(control))));
        }
        if !seen.insert(cell) {
            return Err(key.mistake(phrase!("board-words-twice", cell = cell)));
        }
        all.extend((!words.is_empty()).then_some(((cell, words), key.line)));
    }
    Ok(all)
}
