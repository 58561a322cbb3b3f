//! `snl board new`: makes a board of a given size and length, and prints it as a board file.

use std::io::Write;

use clap::Args;
use flags::{BadInput, by_keyword};
use odds::{Odds, generate_board};
use rules::{BoardPath, Rules};
use session::fresh_seed;
use store::NamedBoard;
use text::phrase;

use super::Failure;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Flags {
    /// Squares in a row, 3 to 20
    #[arg(long, value_name = "N", default_value_t = 10)]
    columns: u16,

    /// Squares in a column, 1 to 20
    #[arg(long, value_name = "N", default_value_t = 10)]
    rows: u16,

    /// How the numbers run: winding to and fro, or in rows that all go from left to right
    #[arg(long, default_value = "winding", ignore_case = true)]
    #[arg(value_parser = by_keyword(BoardPath::ALL, BoardPath::keyword))]
    path: BoardPath,

    /// The mean turns for one player alone under Classic's rules [default: what suits the size]
    #[arg(long, value_name = "T", value_parser = parse_turns)]
    turns: Option<f64>,

    /// Make the same board every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_turns(typed: &str) -> Result<f64, String> {
    let turns = typed.trim().parse().ok().filter(|&turns: &f64| turns > 0.0 && turns.is_finite());
    turns.ok_or_else(|| phrase!("flag-bad-turns").to_string())
}

pub(crate) fn run(&Flags { columns, rows, path, turns, seed }: &Flags) -> Result<(), Failure> {
    let seed = seed.unwrap_or_else(fresh_seed);
    let board = generate_board(path, columns, rows, turns, seed).map_err(BadInput::from)?;
    let mean = Odds::new(&board, &Rules::default(), &[0]).map_err(BadInput::from)?.mean_turns;
    let turns = turns.map(|turns| format!(" --turns {turns}")).unwrap_or_default();
    let path =
        if path.is_winding() { String::new() } else { format!(" --path {}", path.keyword()) };
    let file = NamedBoard::new(&format!("Board {seed}"), board).to_file_text();
    let length = phrase!("snl-new-board-length", turns = format!("{mean:.1}"));
    Ok(write!(
        std::io::stdout(),
        "# snl board new --columns {columns} --rows {rows}{path}{turns} --seed {seed}\n# {length}\n{file}"
    )?)
}
