//! The keys of a board file, each checked where it stands.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use art::Theme;
use rules::{Board, BoardPath, Cell, Jump, NameError};
use text::{Phrase, comma_list, is_unprintable, phrase};

use super::keys;
use super::lists::{Lined, cells, jumps, words};
use super::value::{Entries, Mistake, Value, ValueKind};
use crate::Picture;
use crate::spelling::{keyword, theme_id};

pub(super) const VERSION: u16 = 4;
const USUAL_SIDE: u16 = 10;
pub(crate) const MAX_NAME_CHARS: usize = 200;

#[derive(Default)]
pub(super) struct Fields {
    pub name: Option<String>,
    pub columns: Option<u16>,
    pub rows: Option<Lined<u16>>,
    pub path: BoardPath,
    pub squares: Option<Lined<Cell>>,
    pub ladders: Vec<Lined<Jump>>,
    pub snakes: Vec<Lined<Jump>>,
    pub miss_turn: Vec<Lined<Cell>>,
    pub roll_again: Vec<Lined<Cell>>,
    pub words: Vec<Lined<(Cell, String)>>,
    pub picture: Option<String>,
    pub margin: f32,
    pub theme: Option<String>,
}

impl Fields {
    pub fn read(entries: Entries) -> Result<Self, Mistake> {
        if entries.is_empty() {
            return Err(Mistake { line: Some(1), cause: phrase!("board-empty") });
        }
        let mut entries: Entries = entries.into_iter().flat_map(with_misplaced_keys).collect();
        // A newer version explains any other mistake, so it is looked at first.
        entries.sort_by_key(|(key, _)| keys::plain(&key.written) != "version");
        let (mut fields, mut seen) = (Self::default(), HashMap::new());
        for (key, value) in &entries {
            let word = keys::plain(&key.written);
            let may_repeat = word == "ladder" || word == "snake";
            if let Some(first) = seen.insert(word.clone(), key.line).filter(|_| !may_repeat) {
                return Err(key.mistake(match first {
                    Some(line) => phrase!("board-key-twice", key = word, line = line),
                    None => phrase!("board-key-repeated", key = word),
                }));
            }
            fields.take(&word, value)?.ok_or_else(|| key.mistake(keys::unknown(&key.written)))?;
        }
        if seen.contains_key("cells") {
            fields.find_grid();
        }
        Ok(fields)
    }

    /// Reads one key's value into its field. `None` if there is no such key.
    fn take(&mut self, key: &str, value: &Value) -> Result<Option<()>, Mistake> {
        match key {
            "name" => self.name = name(value)?,
            "columns" => self.columns = Some(side(key, Board::COLUMNS, value)?),
            "rows" => self.rows = Some((side(key, Board::ROWS, value)?, value.line)),
            "path" => self.path = path(value)?,
            "squares" | "cells" => self.squares = Some((last_square(value)?, value.line)),
            "ladders" | "ladder" => self.ladders.extend(jumps("ladders", "[4, 14]", value)?),
            "snakes" | "snake" => self.snakes.extend(jumps("snakes", "[16, 6]", value)?),
            "miss_turn" => self.miss_turn = cells(key, value)?,
            "roll_again" => self.roll_again = cells(key, value)?,
            "words" => self.words = words(value)?,
            "picture" => self.picture = picture(value)?,
            "margin" => self.margin = margin(value)?,
            "theme" => self.theme = theme(value)?,
            "version" => version(value)?,
            _ => return Ok(None),
        }
        Ok(Some(()))
    }

    pub fn size(&self) -> [u16; 2] {
        [self.columns, self.rows.map(|(rows, _)| rows)].map(|side| side.unwrap_or(USUAL_SIDE))
    }

    /// Picks columns and rows for JSON that gives only its number of cells.
    fn find_grid(&mut self) {
        if let (None, None, Some((cells, line))) = (self.columns, self.rows, self.squares) {
            let columns = (f32::from(cells).sqrt().ceil() as u16).max(1);
            (self.columns, self.rows) = (Some(columns), Some((cells.div_ceil(columns), line)));
        }
    }
}

/// An entry, and any board keys that TOML put inside it because they stand below `[words]`.
fn with_misplaced_keys((key, mut value): (Value, Value)) -> Entries {
    let strays = match &mut value.kind {
        ValueKind::Map(words) if keys::plain(&key.written) == "words" => {
            words.extract_if(.., |(key, _)| keys::is_familiar(&key.written)).collect()
        }
        _ => Vec::new(),
    };
    [(key, value)].into_iter().chain(strays).collect()
}

fn name(value: &Value) -> Result<Option<String>, Mistake> {
    let not_text = || value.bad(|written| phrase!("board-bad-name", written = written));
    let name = value.as_words().ok_or_else(not_text)?.trim().replace(['\n', '\r', '\t'], " ");
    if let Some(control) = name.chars().find(|&c| is_unprintable(c)) {
        return Err(value.mistake(Phrase::from(&NameError::Control(control))));
    }
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(value.mistake(phrase!("board-name-too-long", most = MAX_NAME_CHARS)));
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}

fn side(key: &str, limits: RangeInclusive<u16>, value: &Value) -> Result<u16, Mistake> {
    let (fewest, most) = (*limits.start(), *limits.end());
    let cause = |written: &str| {
        phrase!("board-bad-side", key = key, fewest = fewest, most = most, written = written)
    };
    value.as_whole_number().filter(|it| limits.contains(it)).ok_or_else(|| value.bad(cause))
}

fn path(value: &Value) -> Result<BoardPath, Mistake> {
    match value.as_text().map(keyword).as_deref() {
        Some("" | "winding" | "zigzag" | "zig-zag") => Ok(BoardPath::Winding),
        Some("rows" | "straight" | "straight-rows" | "left-to-right") => Ok(BoardPath::Rows),
        _ => Err(value.bad(|written| phrase!("board-bad-path", written = written))),
    }
}

fn last_square(value: &Value) -> Result<Cell, Mistake> {
    let cause = |written: &str| phrase!("board-bad-squares", written = written);
    value.as_whole_number().ok_or_else(|| value.bad(cause))
}

fn picture(value: &Value) -> Result<Option<String>, Mistake> {
    // In double quotes, the backslashes of a Windows path turn into control characters.
    let name = value.as_text().filter(|name| !name.contains(char::is_control));
    let name = name.ok_or_else(|| value.bad(|it| phrase!("board-bad-picture", written = it)))?;
    Ok(Some(name.to_owned()).filter(|name| !name.is_empty()))
}

fn margin(value: &Value) -> Result<f32, Mistake> {
    let margin = value.as_number().map(|it| it as f32).filter(|it| Picture::MARGINS.contains(it));
    margin.ok_or_else(|| value.bad(|written| phrase!("board-bad-margin", written = written)))
}

fn theme(value: &Value) -> Result<Option<String>, Mistake> {
    let cause = |written: &str| {
        let themes = comma_list(Theme::all().iter().map(|theme| theme.id.as_str().into()));
        phrase!("board-bad-theme", themes = themes, written = written)
    };
    let id = value.as_text().and_then(theme_id).ok_or_else(|| value.bad(cause))?;
    Ok(Some(id).filter(|id| !id.is_empty()))
}

fn version(value: &Value) -> Result<(), Mistake> {
    let cause = |written: &str| phrase!("board-bad-version", version = VERSION, written = written);
    match value.as_whole_number() {
        Some(1..=VERSION) => Ok(()),
        Some(0) | None => Err(value.bad(cause)),
        Some(_) => Err(value.mistake(phrase!("board-newer"))),
    }
}
