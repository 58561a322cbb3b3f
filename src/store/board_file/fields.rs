//! The keys of a board file, each checked where it stands.

use std::collections::HashMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::art::Theme;
use crate::rules::{Board, Cell, Jump, NameError};
use crate::store::Picture;
use crate::store::spelling::{closest, theme_id};
use crate::text::{Phrase, comma_list, excerpt, is_unprintable, phrase};

pub(super) const VERSION: u16 = 2;
const KEYS: [&str; 9] =
    ["name", "columns", "rows", "ladders", "snakes", "picture", "margin", "theme", "version"];
const USUAL_SIDE: u16 = 10;
const MAX_NAME_CHARS: usize = 200;

type Value<'a> = Spanned<DeValue<'a>>;

#[derive(Debug)]
pub(super) struct Mistake {
    pub line: usize,
    pub cause: Phrase,
}

#[derive(Default)]
pub(super) struct Fields {
    pub name: Option<String>,
    pub columns: u16,
    pub rows: u16,
    /// Each with its line.
    pub ladders: Vec<(Jump, usize)>,
    pub snakes: Vec<(Jump, usize)>,
    pub picture: Option<String>,
    pub margin: f32,
    pub theme: Option<String>,
}

impl Fields {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        // Only a file that fails as it stands is straightened, so that a name keeps its own quotes.
        let straightened = straighten(text);
        let source = Source::new(if DeTable::parse(text).is_ok() { text } else { &straightened });
        let table = DeTable::parse(source.text).map_err(|error| source.syntax_mistake(&error))?;
        let mut entries: Vec<_> = table.get_ref().iter().collect();
        if entries.is_empty() {
            return Err(source.mistake(0..0, phrase!("board-empty")));
        }
        // A newer version explains any other mistake, so it is looked at first.
        entries.sort_by_key(|(key, _)| {
            (!key.get_ref().eq_ignore_ascii_case("version"), key.span().start)
        });

        let mut fields = Self { columns: USUAL_SIDE, rows: USUAL_SIDE, ..Self::default() };
        let mut seen = HashMap::new();
        for (key, value) in entries {
            let word = key.get_ref().trim().to_lowercase();
            if let Some(first) = seen.insert(word.clone(), source.line(key.span().start)) {
                let cause = phrase!("board-key-twice", key = word, line = first);
                return Err(source.mistake(key.span(), cause));
            }
            match word.as_str() {
                "name" => fields.name = source.name(value)?,
                "columns" => fields.columns = source.side("columns", value)?,
                "rows" => fields.rows = source.side("rows", value)?,
                "ladders" => fields.ladders = source.jumps("ladders", "[4, 14]", value)?,
                "snakes" => fields.snakes = source.jumps("snakes", "[16, 6]", value)?,
                "picture" => fields.picture = source.picture(value)?,
                "margin" => fields.margin = source.margin(value)?,
                "theme" => fields.theme = source.theme(value)?,
                "version" => source.version(value)?,
                _ => return Err(source.mistake(key.span(), unknown_key(key.get_ref()))),
            }
        }
        Ok(fields)
    }
}

/// Undoes the curly quotes and odd spaces of word processors and web pages.
fn straighten(text: &str) -> String {
    let text = text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    text.replace(['\u{200b}', '\u{feff}'], "")
        .replace(|c: char| c.is_whitespace() && c != '\n', " ")
}

fn unknown_key(key: &str) -> Phrase {
    let key = excerpt(key);
    match closest(&key.to_lowercase(), KEYS) {
        Some(meant) => phrase!("board-key-misspelt", key = key, meant = meant),
        None => phrase!("board-key-unknown", key = key, keys = comma_list(KEYS.map(Phrase::from))),
    }
}

fn whole_number(value: &Value) -> Option<u16> {
    let integer = value.get_ref().as_integer()?;
    u16::from_str_radix(integer.as_str(), integer.radix()).ok()
}

/// The file's text, for turning a span into a line.
struct Source<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, line_ends: text.match_indices('\n').map(|(at, _)| at).collect() }
    }

    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn mistake(&self, span: Range<usize>, cause: Phrase) -> Mistake {
        Mistake { line: self.line(span.start), cause }
    }

    fn syntax_mistake(&self, error: &toml::de::Error) -> Mistake {
        let offset = error.span().map_or(0, |span| span.start);
        let line = self.line(offset.min(self.text.trim_end().len()));
        let written = excerpt(self.text.lines().nth(line - 1).unwrap_or_default());
        Mistake {
            line,
            cause: phrase!("board-syntax", written = written, detail = error.message()),
        }
    }

    /// `cause` is given the value as the file has it.
    fn bad(&self, value: &Value, cause: impl FnOnce(String) -> Phrase) -> Mistake {
        self.mistake(value.span(), cause(excerpt(self.text.get(value.span()).unwrap_or_default())))
    }

    fn name(&self, value: &Value) -> Result<Option<String>, Mistake> {
        let not_text = |written: String| phrase!("board-bad-name", written = written);
        let name = value.get_ref().as_str().ok_or_else(|| self.bad(value, not_text))?;
        let name = name.trim().replace(['\n', '\r', '\t'], " ");
        if let Some(control) = name.chars().find(|&c| is_unprintable(c)) {
            return Err(self.mistake(value.span(), Phrase::from(&NameError::Control(control))));
        }
        if name.chars().count() > MAX_NAME_CHARS {
            let cause = phrase!("board-name-too-long", most = MAX_NAME_CHARS);
            return Err(self.mistake(value.span(), cause));
        }
        Ok(Some(name).filter(|name| !name.is_empty()))
    }

    fn side(&self, key: &str, value: &Value) -> Result<u16, Mistake> {
        let (fewest, most) = Board::SIDES.into_inner();
        let cause = |written: String| {
            phrase!("board-bad-side", key = key, fewest = fewest, most = most, written = written)
        };
        let side = whole_number(value).filter(|side| Board::SIDES.contains(side));
        side.ok_or_else(|| self.bad(value, cause))
    }

    fn jumps(&self, key: &str, example: &str, list: &Value) -> Result<Vec<(Jump, usize)>, Mistake> {
        let not_a_list = |written: String| {
            phrase!("board-bad-list", key = key, example = example, written = written)
        };
        let not_a_pair = |written: String| {
            phrase!("board-bad-pair", key = key, example = example, written = written)
        };
        let pairs = list.get_ref().as_array().ok_or_else(|| self.bad(list, not_a_list))?;
        let jump = |pair: &Value| match pair.get_ref().as_array().map(|ends| &ends[..]) {
            Some([from, to]) => {
                Ok((Jump::new(self.cell(from)?, self.cell(to)?), self.line(pair.span().start)))
            }
            _ => Err(self.bad(pair, not_a_pair)),
        };
        pairs.iter().map(jump).collect()
    }

    fn cell(&self, value: &Value) -> Result<Cell, Mistake> {
        let cause = |written: String| phrase!("board-bad-cell", written = written);
        whole_number(value).ok_or_else(|| self.bad(value, cause))
    }

    fn picture(&self, value: &Value) -> Result<Option<String>, Mistake> {
        // In double quotes, the backslashes of a Windows path turn into control characters.
        let name = value.get_ref().as_str().filter(|name| !name.contains(char::is_control));
        let cause = |written: String| phrase!("board-bad-picture", written = written);
        let name = name.ok_or_else(|| self.bad(value, cause))?;
        Ok(Some(name.to_owned()).filter(|name| !name.is_empty()))
    }

    fn margin(&self, value: &Value) -> Result<f32, Mistake> {
        let fraction = value.get_ref().as_float().and_then(|float| float.as_str().parse().ok());
        let margin = fraction.or(whole_number(value).map(f32::from));
        let cause = |written: String| phrase!("board-bad-margin", written = written);
        let margin = margin.filter(|margin| Picture::MARGINS.contains(margin));
        margin.ok_or_else(|| self.bad(value, cause))
    }

    fn theme(&self, value: &Value) -> Result<Option<String>, Mistake> {
        let cause = |written: String| {
            let themes = comma_list(Theme::all().iter().map(|theme| theme.id.as_str().into()));
            phrase!("board-bad-theme", themes = themes, written = written)
        };
        let id = value.get_ref().as_str().and_then(theme_id);
        Ok(Some(id.ok_or_else(|| self.bad(value, cause))?).filter(|id| !id.is_empty()))
    }

    fn version(&self, value: &Value) -> Result<(), Mistake> {
        let cause =
            |written: String| phrase!("board-bad-version", version = VERSION, written = written);
        match whole_number(value) {
            Some(1..=VERSION) => Ok(()),
            Some(0) | None => Err(self.bad(value, cause)),
            Some(_) => Err(self.mistake(value.span(), phrase!("board-newer"))),
        }
    }
}
