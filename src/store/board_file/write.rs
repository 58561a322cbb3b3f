//! A board written out as a board file.

use super::fields::VERSION;
use crate::rules::Jump;
use crate::store::NamedBoard;

impl NamedBoard {
    /// The text of a file that reads back as this board.
    pub fn to_file_text(&self) -> String {
        let board = &self.board;
        let mut lines = vec![
            format!("name = {}", quoted(&self.name)),
            format!("columns = {}", board.columns()),
            format!("rows = {}", board.rows()),
            format!("ladders = {}", pairs(board.ladders())),
            format!("snakes = {}", pairs(board.snakes())),
        ];
        if let Some(picture) = &self.picture {
            lines.push(format!("picture = {}", quoted(&picture.path.to_string_lossy())));
            lines.push(format!("margin = {:?}", picture.margin));
        }
        if let Some(theme) = &self.theme {
            lines.push(format!("theme = {}", quoted(theme)));
            // Only this key needs it, and a file without it opens in every release.
            lines.push(format!("version = {VERSION}"));
        }
        lines.join("\n") + "\n"
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn pairs(jumps: impl Iterator<Item = Jump>) -> String {
    let pairs: Vec<String> = jumps.map(|jump| format!("[{}, {}]", jump.from, jump.to)).collect();
    format!("[{}]", pairs.join(", "))
}
