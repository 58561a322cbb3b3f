//! The terminal's colours and shapes. `anstream` removes the colours where they are not wanted.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use rules::{Game, Jump, MAX_SEATS};
use text::{Phrase, shown_name};
use unicode_width::UnicodeWidthStr;

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const LADDER: Style = AnsiColor::Green.on_default().bold();
pub(crate) const SNAKE: Style = AnsiColor::Red.on_default().bold();

/// Each seat's shape, and a colour that can be read on both dark and light.
const COUNTERS: [(char, u8); MAX_SEATS] = [('●', 166), ('■', 32), ('◆', 163), ('★', 30)];

pub(crate) const fn indexed(colour: u8) -> Option<Color> {
    Some(Color::Ansi256(Ansi256Color(colour)))
}

pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// [`paint`], for a part of a longer phrase.
pub(crate) fn painted(style: Style, text: impl Into<Phrase>) -> Phrase {
    Phrase::coloured(paint(style, text.into()))
}

pub(crate) fn of_jump(jump: Jump) -> Style {
    if jump.is_ladder() { LADDER } else { SNAKE }
}

pub(crate) fn counter(player: usize) -> (char, Style) {
    let (shape, colour) = COUNTERS[player];
    (shape, STRONG.fg_color(indexed(colour)))
}

/// Some text after a player's counter, in its colour.
pub(crate) fn as_player(player: usize, text: impl Display) -> Phrase {
    let (shape, style) = counter(player);
    Phrase::coloured(format!("{} {}", paint(style, shape), paint(style, text)))
}

/// A player's counter and name.
pub(crate) fn player(game: &Game, player: usize) -> Phrase {
    as_player(player, name(game, player))
}

pub(crate) fn name(game: &Game, player: usize) -> Phrase {
    shown_name(game.seats()[player].name())
}

/// Each label, with spaces after it to make it as wide as the widest.
pub(crate) fn aligned(labels: impl IntoIterator<Item = Phrase>) -> Vec<String> {
    let labels: Vec<String> = labels.into_iter().map(|label| label.to_string()).collect();
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    labels.iter().map(|label| label.clone() + &" ".repeat(width - label.width())).collect()
}

/// Indented lines of a label and its value, with the values under one another.
pub(crate) fn facts<const N: usize>(rows: [(Phrase, Phrase); N]) -> String {
    let labels = aligned(rows.iter().map(|(label, _)| label.clone()));
    let lines = labels.iter().zip(rows).map(|(label, (_, value))| format!("  {label}  {value}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// Rows of plain text in columns, with the first row as their heading.
pub(crate) fn table<const N: usize>(heading: [Phrase; N], rows: &[[Phrase; N]]) -> String {
    let all = || [&heading].into_iter().chain(rows);
    let columns: [_; N] =
        std::array::from_fn(|column| aligned(all().map(|row| row[column].clone())));
    let line = |row: usize| {
        columns.each_ref().map(|cells| cells[row].as_str()).join("  ").trim_end().to_owned()
    };
    let lines = [paint(STRONG, line(0))].into_iter().chain((1..=rows.len()).map(line));
    lines.collect::<Vec<_>>().join("\n")
}
