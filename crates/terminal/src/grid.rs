//! A board in text: coloured tiles where there is colour, and a ruled grid where there is none.

use anstyle::Style;
use rules::{Board, Cell, Special};
use text::phrase;

use super::legend::{arrow, sign};
use super::screen::Screen;
use super::style::{self, indexed, paint};

/// Room for a label of four characters, and two counters.
const CELL_WIDTH: usize = 6;
const LINE_WIDTH: usize = 80;
/// Room for "▲400", or for four counters.
const LABEL_WIDTH: usize = 4;

/// Stands for each place that a short top row leaves empty.
const NO_CELL: Cell = Cell::MAX;

const fn tile(ink: u8, ground: u8) -> Style {
    Style::new().fg_color(indexed(ink)).bg_color(indexed(ground))
}

const PLAIN_TILES: [Style; 2] = [tile(238, 230), tile(238, 187)];
const LADDER_TILE: Style = tile(22, 157).bold();
const SNAKE_TILE: Style = tile(88, 217).bold();
/// A counter is one small character, so its whole tile stands out.
const OCCUPIED_TILE: Style = tile(231, 235).bold();
const MISS_TURN_TILE: Style = tile(54, 183).bold();
const ROLL_AGAIN_TILE: Style = tile(23, 116).bold();
const FINISH_TILE: Style = tile(52, 220).bold();

/// The board with a counter on each of `positions`, as large as the screen allows.
pub(crate) fn draw(board: &Board, positions: &[Cell], screen: Screen) -> String {
    let full = if screen.has_colour { tiled(board, positions) } else { ruled(board, positions) };
    let low = |detail| low(board, positions, detail, screen.has_colour);
    if screen.holds(&full) {
        return full;
    }
    // No drawing has fewer lines than this, so only its width counts.
    Some(low(Detail::WithJumpEnds))
        .filter(|grid| screen.endless().holds(grid))
        .unwrap_or_else(|| low(Detail::Least))
}

/// What a cell shows when it is one line high.
#[derive(Clone, Copy)]
enum Detail {
    /// Its number, and then its counters or its jump.
    WithJumpEnds,
    /// Its counters, or else its number after any jump's arrow.
    Least,
}

fn low(board: &Board, positions: &[Cell], detail: Detail, has_colour: bool) -> String {
    let tile = |&cell: &Cell| {
        if cell == NO_CELL {
            return " ".repeat(LABEL_WIDTH + if let Detail::WithJumpEnds = detail { 3 } else { 0 });
        }
        let ground = tile_style(board, positions, cell);
        let players = (0..positions.len()).filter(|&player| positions[player] == cell);
        let counters: Vec<String> = players.map(|player| counter_on(ground, player)).collect();
        let gap = paint(ground, " ".repeat(LABEL_WIDTH - counters.len()));
        match (detail, counters.is_empty()) {
            (Detail::WithJumpEnds, true) => {
                let label = Half::Lower.label(board, cell);
                // An arrow separates a jump from the number; the finish needs a space.
                let space = if cell == board.cells() { " " } else { "" };
                paint(ground, format!("{cell:>3}{:<LABEL_WIDTH$}", space.to_owned() + &label))
            }
            (Detail::WithJumpEnds, false) => {
                paint(ground, format!("{cell:>3}")) + &counters.concat() + &gap
            }
            (Detail::Least, true) => {
                let mark = board.jump_from(cell).map(|jump| arrow(jump.is_ladder()));
                let mark = mark.or(board.special_on(cell).map(sign));
                let label = format!("{}{cell}", String::from_iter(mark));
                paint(ground, format!("{label:>LABEL_WIDTH$}"))
            }
            (Detail::Least, false) => gap + &counters.concat(),
        }
    };
    let line = |cells: Vec<Cell>| match detail {
        Detail::Least => cells.iter().map(tile).collect(),
        Detail::WithJumpEnds if has_colour => {
            let padding = |cell: &Cell| paint(tile_style(board, positions, *cell), ' ');
            cells.iter().map(|cell| tile(cell) + &padding(cell)).collect()
        }
        Detail::WithJumpEnds => cells.iter().map(tile).collect::<Vec<_>>().join("│"),
    };
    rows_from_the_top(board).map(line).collect::<Vec<String>>().join("\n")
}

fn counter_on(ground: Style, player: usize) -> String {
    let (shape, style) = style::counter(player);
    paint(style.bg_color(ground.get_bg_color()), shape)
}

fn tiled(board: &Board, positions: &[Cell]) -> String {
    let has_room = usize::from(board.columns()) * (CELL_WIDTH + 1) <= LINE_WIDTH;
    let padding = if has_room { " " } else { "" };
    let mut lines = Vec::new();
    for cells in rows_from_the_top(board) {
        for half in [Half::Upper, Half::Lower] {
            let tile = |&cell: &Cell| {
                let ground = tile_style(board, positions, cell);
                let counters = half.counters(positions, cell).map(|player| match player {
                    Some(player) => counter_on(ground, player),
                    None => paint(ground, ' '),
                });
                paint(ground, format!("{padding}{:>4}", half.label(board, cell)))
                    + &counters.concat()
            };
            lines.push(cells.iter().map(tile).collect::<String>());
        }
    }
    lines.join("\n")
}

fn ruled(board: &Board, positions: &[Cell]) -> String {
    let rule = |left: char, joint: &str, right: char| {
        format!("{left}{}{right}", vec!["─".repeat(CELL_WIDTH); board.columns().into()].join(joint))
    };
    let line = |cells: &[Cell], half: Half| {
        let text = |&cell: &Cell| {
            let shape =
                |player: Option<usize>| player.map_or(' ', |player| style::counter(player).0);
            let [first, second] = half.counters(positions, cell).map(shape);
            format!("{:>4}{first}{second}│", half.label(board, cell))
        };
        format!("│{}\n", cells.iter().map(text).collect::<String>())
    };
    let rows: Vec<String> = rows_from_the_top(board)
        .map(|cells| line(&cells, Half::Upper) + &line(&cells, Half::Lower))
        .collect();
    let between = rule('├', "┼", '┤') + "\n";
    format!("{}\n{}{}", rule('┌', "┬", '┐'), rows.join(&between), rule('└', "┴", '┘'))
}

fn rows_from_the_top(board: &Board) -> impl Iterator<Item = Vec<Cell>> {
    let cells = |row| {
        (0..board.columns()).map(|column| board.cell_at(column, row).unwrap_or(NO_CELL)).collect()
    };
    (0..board.rows()).rev().map(cells)
}

fn tile_style(board: &Board, positions: &[Cell], cell: Cell) -> Style {
    match board.jump_from(cell) {
        _ if cell == NO_CELL => Style::new(),
        _ if positions.contains(&cell) => OCCUPIED_TILE,
        Some(jump) if jump.is_ladder() => LADDER_TILE,
        Some(_) => SNAKE_TILE,
        None if cell == board.cells() => FINISH_TILE,
        None => match board.special_on(cell) {
            Some(Special::MissTurn) => MISS_TURN_TILE,
            Some(Special::RollAgain) => ROLL_AGAIN_TILE,
            None => {
                let (column, row) = board.place_of(cell).unwrap_or_default();
                PLAIN_TILES[usize::from((column + row + 1) % 2)]
            }
        },
    }
}

/// A full cell is two lines high, and each line has the places of two players.
#[derive(Clone, Copy)]
enum Half {
    Upper,
    Lower,
}

impl Half {
    fn label(self, board: &Board, cell: Cell) -> String {
        match (self, board.jump_from(cell)) {
            _ if cell == NO_CELL => String::new(),
            (Self::Upper, _) => cell.to_string(),
            (Self::Lower, Some(jump)) => format!("{}{}", arrow(jump.is_ladder()), jump.to),
            (Self::Lower, None) if cell == board.cells() => phrase!("grid-finish").to_string(),
            (Self::Lower, None) => String::from_iter(board.special_on(cell).map(sign)),
        }
    }

    fn counters(self, positions: &[Cell], cell: Cell) -> [Option<usize>; 2] {
        let players = match self {
            Self::Upper => [0, 1],
            Self::Lower => [2, 3],
        };
        players.map(|player| (positions.get(player) == Some(&cell)).then_some(player))
    }
}
