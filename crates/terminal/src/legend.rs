//! What is on a board, as lists that also explain the grid's signs.

use anstyle::Style;
use rules::{Board, Jump, Special};
use text::{Phrase, comma_list, phrase};
use unicode_width::UnicodeWidthStr;

use super::style::{self, LADDER, SNAKE, STRONG, paint};

const ITEMS_A_LINE: usize = 5;

pub(crate) fn arrow(is_ladder: bool) -> char {
    if is_ladder { '▲' } else { '▼' }
}

pub(crate) fn sign(special: Special) -> char {
    match special {
        Special::MissTurn => '×',
        Special::RollAgain => '+',
    }
}

pub(crate) fn legend(board: &Board) -> String {
    let labels = style::aligned([phrase!("grid-ladders"), phrase!("grid-snakes")]);
    let jump = |jump: Jump| phrase!("grid-jump", from = jump.from, to = jump.to);
    let mut lists = vec![
        list(LADDER, arrow(true), &labels[0], board.ladders().map(jump).collect()),
        list(SNAKE, arrow(false), &labels[1], board.snakes().map(jump).collect()),
    ];
    let cells = |special| board.cells_with(special).map(Phrase::from).collect();
    let words = board
        .words()
        .iter()
        .map(|(&cell, it)| phrase!("grid-word", cell = cell, words = it.as_str()));
    let others: [(_, _, Vec<_>); 3] = [
        (sign(Special::MissTurn), phrase!("grid-miss-turn"), cells(Special::MissTurn)),
        (sign(Special::RollAgain), phrase!("grid-roll-again"), cells(Special::RollAgain)),
        (' ', phrase!("grid-words"), words.collect()),
    ];
    for (mark, label, items) in others.into_iter().filter(|it| !it.2.is_empty()) {
        lists.push(list(STRONG, mark, &label.to_string(), items));
    }
    lists.extend(board.has_straight_rows().then(|| format!("→ {}", phrase!("grid-straight-rows"))));
    lists.join("\n")
}

fn list(style: Style, mark: char, label: &str, items: Vec<Phrase>) -> String {
    let line = |items: &[Phrase]| comma_list(items.iter().cloned()).to_string();
    let mut lines: Vec<String> = items.chunks(ITEMS_A_LINE).map(line).collect();
    if lines.is_empty() {
        lines.push(phrase!("grid-no-jumps").to_string());
    }
    let label = format!("{mark} {label}");
    let indent = " ".repeat(label.width());
    let comma = comma_list([Phrase::default(), Phrase::default()]).to_string();
    format!("{} {}", paint(style, label), lines.join(&format!("{}\n{indent} ", comma.trim_end())))
}
