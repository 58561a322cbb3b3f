//! The keys of a board file, each checked where it stands.

use std::collections::HashMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::closest;
use crate::rules::{Board, Cell, Jump};
use crate::store::Picture;
use crate::store::text::{is_unprintable, shortened};

const VERSION: u16 = 1;
const KEYS: [&str; 8] =
    ["name", "columns", "rows", "ladders", "snakes", "picture", "margin", "version"];
const USUAL_SIDE: u16 = 10;
const MAX_NAME_CHARS: usize = 200;

type Value<'a> = Spanned<DeValue<'a>>;

#[derive(Debug)]
pub(super) struct Mistake {
    pub line: usize,
    pub cause: String,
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
}

impl Fields {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        // Only a file that fails as it stands is straightened, so that a name keeps its own quotes.
        let straightened = straighten(text);
        let source = Source::new(if DeTable::parse(text).is_ok() { text } else { &straightened });
        let table = DeTable::parse(source.text).map_err(|error| source.syntax_mistake(&error))?;
        let mut entries: Vec<_> = table.get_ref().iter().collect();
        if entries.is_empty() {
            let cause = "the file is empty; a board needs a line such as ladders = [[4, 14]]";
            return Err(source.mistake(0..0, cause));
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
                let cause = format!("`{word}` is given twice, here and on line {first}");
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

fn unknown_key(key: &str) -> String {
    let key = shortened(key);
    match closest(&key.to_lowercase(), KEYS) {
        Some(meant) => format!("unknown key `{key}`; did you mean `{meant}`?"),
        None => format!("unknown key `{key}`; the keys are {}", KEYS.join(", ")),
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

    fn mistake(&self, span: Range<usize>, cause: impl Into<String>) -> Mistake {
        Mistake { line: self.line(span.start), cause: cause.into() }
    }

    fn syntax_mistake(&self, error: &toml::de::Error) -> Mistake {
        let offset = error.span().map_or(0, |span| span.start);
        let line = self.line(offset.min(self.text.trim_end().len()));
        let written = shortened(self.text.lines().nth(line - 1).unwrap_or_default());
        Mistake { line, cause: format!("cannot read `{written}`: {}", error.message()) }
    }

    fn expected(&self, wanted: &str, value: &Value) -> Mistake {
        let written = shortened(self.text.get(value.span()).unwrap_or_default());
        self.mistake(value.span(), format!("{wanted}, not {written}"))
    }

    fn name(&self, value: &Value) -> Result<Option<String>, Mistake> {
        let name = value.get_ref().as_str();
        let name = name.ok_or_else(|| self.expected("`name` is text in quotes", value))?;
        let name = name.trim().replace(['\n', '\r', '\t'], " ");
        if let Some(control) = name.chars().find(|&c| is_unprintable(c)) {
            let cause = format!("a name cannot hold the control character {control:?}");
            return Err(self.mistake(value.span(), cause));
        }
        if name.chars().count() > MAX_NAME_CHARS {
            let cause = format!("a board's name has at most {MAX_NAME_CHARS} characters");
            return Err(self.mistake(value.span(), cause));
        }
        Ok(Some(name).filter(|name| !name.is_empty()))
    }

    fn side(&self, key: &str, value: &Value) -> Result<u16, Mistake> {
        let (fewest, most) = Board::SIDES.into_inner();
        whole_number(value).filter(|side| Board::SIDES.contains(side)).ok_or_else(|| {
            self.expected(&format!("`{key}` is a whole number from {fewest} to {most}"), value)
        })
    }

    fn jumps(&self, key: &str, example: &str, list: &Value) -> Result<Vec<(Jump, usize)>, Mistake> {
        let wanted = format!("`{key}` is a list of pairs such as [{example}]");
        let pairs = list.get_ref().as_array().ok_or_else(|| self.expected(&wanted, list))?;
        let jump = |pair: &Value| match pair.get_ref().as_array().map(|ends| &ends[..]) {
            Some([from, to]) => {
                Ok((Jump::new(self.cell(from)?, self.cell(to)?), self.line(pair.span().start)))
            }
            _ => Err(self.expected(&format!("each of `{key}` is a pair such as {example}"), pair)),
        };
        pairs.iter().map(jump).collect()
    }

    fn cell(&self, value: &Value) -> Result<Cell, Mistake> {
        whole_number(value)
            .ok_or_else(|| self.expected("a cell is one of the numbers on the board", value))
    }

    fn picture(&self, value: &Value) -> Result<Option<String>, Mistake> {
        // In double quotes, the backslashes of a Windows path turn into control characters.
        let name = value.get_ref().as_str().filter(|name| !name.contains(char::is_control));
        let wanted = "`picture` is a file name in quotes, with / after any folder";
        let name = name.ok_or_else(|| self.expected(wanted, value))?;
        Ok(Some(name.to_owned()).filter(|name| !name.is_empty()))
    }

    fn margin(&self, value: &Value) -> Result<f32, Mistake> {
        let fraction = value.get_ref().as_float().and_then(|float| float.as_str().parse().ok());
        let margin = fraction.or(whole_number(value).map(f32::from));
        margin.filter(|margin| Picture::MARGINS.contains(margin)).ok_or_else(|| {
            let wanted = "`margin` is a share of the picture, from 0 to under 0.5, such as 0.04";
            self.expected(wanted, value)
        })
    }

    fn version(&self, value: &Value) -> Result<(), Mistake> {
        match whole_number(value) {
            Some(VERSION) => Ok(()),
            Some(0) | None => Err(self.expected(&format!("`version` is {VERSION}"), value)),
            Some(_) => {
                Err(self.mistake(value.span(), "this board needs a newer version of the game"))
            }
        }
    }
}
