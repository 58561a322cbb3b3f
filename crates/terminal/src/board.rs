//! `snl board`: listing and showing boards.

use std::io::Write;

use clap::{Args, Subcommand};
use flags::RulesFlags;
use platform::{Severity, say_on_stderr};
use rules::BoardParts;
use serde::Serialize;
use session::json;
use store::{NamedBoard, Picture, Store};
use text::{board_name, phrase};

use super::board_title::seed_of;
use super::screen::Screen;
use super::style::{self, STRONG, painted};
use super::{Failure, export, grid};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List the built-in boards and your own
    List {
        /// Print one JSON object for each board
        #[arg(long)]
        json: bool,
    },
    /// Draw a board, and check that it can be played
    Show(ShowFlags),
    /// Make a new board, and print it as a board file
    New(super::board_new::Flags),
    /// Write a board as a picture or a page to print
    Export(export::Flags),
}

#[derive(Args)]
pub(crate) struct ShowFlags {
    /// Fix the Shuffle board
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Print the board as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct BoardJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    name: Option<&'a str>,
    #[serde(flatten)]
    parts: BoardParts,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

impl<'a> From<&'a NamedBoard> for BoardJson<'a> {
    fn from(board: &'a NamedBoard) -> Self {
        let (name, theme) = (board.own_name(), board.theme.as_deref());
        Self { id: None, name, parts: (&board.board).into(), theme, seed: None }
    }
}

pub(crate) fn run(command: Command, store: &Store) -> Result<(), Failure> {
    match command {
        Command::List { json } => list(json, store),
        Command::Show(flags) => show(&flags, store),
        Command::New(flags) => super::board_new::run(&flags),
        Command::Export(flags) => export::run(&flags, store),
    }
}

fn list(json: bool, store: &Store) -> Result<(), Failure> {
    let boards = store.boards();
    if json {
        for board in &boards {
            json::print(&BoardJson { id: board.source.keyword(), ..board.into() })?;
        }
        return Ok(());
    }
    let row = |NamedBoard { name, board, source, .. }: &NamedBoard| {
        let keyword = source.keyword().unwrap_or_default();
        let size = phrase!("snl-board-size", columns = board.columns(), rows = board.rows());
        let (ladders, snakes) = (board.ladders().count(), board.snakes().count());
        [keyword.into(), board_name(name), size, ladders.into(), snakes.into()]
    };
    let rows: Vec<_> = boards.iter().map(row).collect();
    let heading = [
        "--board".into(),
        phrase!("column-board-name"),
        phrase!("column-size"),
        phrase!("column-ladders"),
        phrase!("column-snakes"),
    ];
    let hint = phrase!("snl-own-boards", folder = &*store.boards_dir());
    Ok(writeln!(anstream::stdout(), "{}\n\n{hint}", style::table(heading, &rows))?)
}

fn show(flags: &ShowFlags, store: &Store) -> Result<(), Failure> {
    let seed = flags.rules.seed(flags.seed);
    let named = flags.rules.board(store, seed)?;
    if let Some(Err(complaint)) = named.picture.as_ref().map(Picture::check) {
        say_on_stderr(Severity::Warning, complaint);
    }
    let seed = seed_of(&named, seed);
    if flags.json {
        return Ok(json::print(&BoardJson { seed, ..(&named).into() })?);
    }
    let board = &named.board;
    let (name, squares) = (painted(STRONG, board_name(&named.name)), board.cells());
    let heading = match seed {
        Some(seed) => phrase!("snl-show-seeded", board = name, squares = squares, seed = seed),
        None => phrase!("snl-show", board = name, squares = squares),
    };
    let mut out = anstream::stdout();
    writeln!(out, "{heading}")?;
    let grid = grid::draw(board, &[], Screen::of_stdout().endless());
    Ok(writeln!(out, "{}\n{}", grid, super::legend::legend(board))?)
}
