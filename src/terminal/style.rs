//! The terminal's colours and shapes. `anstream` removes the colours where they are not wanted.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::rules::{Game, Jump, MAX_SEATS};

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const LADDER: Style = AnsiColor::Green.on_default().bold();
pub(super) const SNAKE: Style = AnsiColor::Red.on_default().bold();

/// Each seat's shape, and a colour that can be read on both dark and light.
const COUNTERS: [(char, u8); MAX_SEATS] = [('●', 166), ('■', 32), ('◆', 163), ('★', 30)];

pub(super) const fn indexed(colour: u8) -> Option<Color> {
    Some(Color::Ansi256(Ansi256Color(colour)))
}

pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(super) fn of_jump(jump: Jump) -> Style {
    if jump.is_ladder() { LADDER } else { SNAKE }
}

pub(super) fn counter(player: usize) -> (char, Style) {
    let (shape, colour) = COUNTERS[player];
    (shape, STRONG.fg_color(indexed(colour)))
}

/// Some text after a player's counter, in its colour.
pub(super) fn as_player(player: usize, text: &str) -> String {
    let (shape, style) = counter(player);
    format!("{} {}", paint(style, shape), paint(style, text))
}

/// A player's counter and name.
pub(super) fn player(game: &Game, player: usize) -> String {
    as_player(player, game.seats()[player].name())
}

/// Rows of plain text in columns, with the first row as their heading.
pub(super) fn table<const N: usize>(heading: [&str; N], rows: &[[String; N]]) -> String {
    let heading = heading.map(str::to_owned);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().chain([&heading]).map(|row| row[column].width()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let padded =
            |(text, width): (&String, usize)| text.clone() + &" ".repeat(width - text.width());
        row.iter().zip(widths).map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let lines: Vec<String> =
        [paint(STRONG, line(&heading))].into_iter().chain(rows.iter().map(line)).collect();
    lines.join("\n")
}
