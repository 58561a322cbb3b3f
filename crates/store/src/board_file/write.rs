//! A board written out as a board file.

use rules::{BoardParts, Jump};

use super::fields::VERSION;
use crate::NamedBoard;

const VERSION_WITH_THEMES: u16 = 2;
const VERSION_WITH_EXTRAS: u16 = 3;
/// The fewest rows in a file before version 4.
const FEWEST_ROWS_OF_OLD: u16 = 3;

impl NamedBoard {
    /// The text of a file that reads back as this board.
    pub fn to_file_text(&self) -> String {
        let parts = BoardParts::from(&self.board);
        let BoardParts { columns, rows, cells, path, miss_turn, roll_again, words, .. } = parts;
        let mut lines = vec![
            format!("name = {}", quoted(&self.name)),
            format!("columns = {columns}"),
            format!("rows = {rows}"),
            format!("ladders = {}", pairs(&parts.ladders)),
            format!("snakes = {}", pairs(&parts.snakes)),
        ];
        let extras = [
            (!path.is_winding()).then(|| format!("path = {}", quoted(path.keyword()))),
            (cells != columns * rows).then(|| format!("squares = {cells}")),
            (!miss_turn.is_empty()).then(|| format!("miss_turn = {miss_turn:?}")),
            (!roll_again.is_empty()).then(|| format!("roll_again = {roll_again:?}")),
        ];
        let is_plain = extras.iter().all(Option::is_none)
            && words.is_empty()
            && parts.snakes.iter().all(|snake| snake.to != 0);
        lines.extend(extras.into_iter().flatten());
        if let Some(picture) = &self.picture {
            lines.push(format!("picture = {}", quoted(&picture.path.to_string_lossy())));
            lines.push(format!("margin = {:?}", picture.margin));
        }
        lines.extend(self.theme.iter().map(|theme| format!("theme = {}", quoted(theme))));
        // The oldest version that will do, so that the file opens in as many releases as can be.
        let version = if !path.is_winding() || rows < FEWEST_ROWS_OF_OLD {
            Some(VERSION)
        } else if is_plain {
            self.theme.as_ref().map(|_| VERSION_WITH_THEMES)
        } else {
            Some(VERSION_WITH_EXTRAS)
        };
        lines.extend(version.map(|version| format!("version = {version}")));
        lines.extend((!words.is_empty()).then(|| "\n[words]".to_owned()));
        lines.extend(words.iter().map(|(cell, words)| format!("{cell} = {}", quoted(words))));
        lines.join("\n") + "\n"
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn pairs(jumps: &[Jump]) -> String {
    format!("{:?}", Vec::from_iter(jumps.iter().map(|jump| [jump.from, jump.to])))
}
