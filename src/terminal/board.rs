//! `snl board`: listing and showing boards.

use std::io::Write;

use clap::{Args, Subcommand};
use serde::Serialize;

use super::style::{self, STRONG, paint};
use super::{Failure, export, grid};
use crate::events::{self, Layout};
use crate::flags::{RulesFlags, say_on_stderr};
use crate::narration::count;
use crate::session::fresh_seed;
use crate::store::{BoardSource, NamedBoard, Picture, Store, printable};

#[derive(Subcommand)]
pub(super) enum Command {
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
pub(super) struct ShowFlags {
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
    layout: Layout,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

impl<'a> From<&'a NamedBoard> for BoardJson<'a> {
    fn from(board: &'a NamedBoard) -> Self {
        Self { id: None, name: board.own_name(), layout: (&board.board).into(), seed: None }
    }
}

pub(super) fn run(command: Command, store: &Store) -> Result<(), Failure> {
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
            events::print(&BoardJson { id: board.source.keyword(), ..board.into() })?;
        }
        return Ok(());
    }
    let row = |NamedBoard { name, board, source, .. }: &NamedBoard| {
        [
            source.keyword().unwrap_or_default(),
            name.clone(),
            format!("{} x {}", board.columns(), board.rows()),
            board.ladders().count().to_string(),
            board.snakes().count().to_string(),
        ]
    };
    let rows: Vec<_> = boards.iter().map(row).collect();
    let table = style::table(["--board", "Name", "Size", "Ladders", "Snakes"], &rows);
    let folder = printable(&store.boards_dir().to_string_lossy());
    Ok(writeln!(anstream::stdout(), "{table}\n\nPut your own board files in {folder}")?)
}

fn show(flags: &ShowFlags, store: &Store) -> Result<(), Failure> {
    let seed = flags.seed.unwrap_or_else(fresh_seed);
    let named = flags.rules.board(store, seed)?;
    if let Some(Err(complaint)) = named.picture.as_ref().map(Picture::check) {
        say_on_stderr("warning", complaint);
    }
    let seed = (named.source == BoardSource::Shuffle).then_some(seed);
    if flags.json {
        return Ok(events::print(&BoardJson { seed, ..(&named).into() })?);
    }
    let board = &named.board;
    let seed = seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let mut out = anstream::stdout();
    writeln!(
        out,
        "{}: {}{seed}",
        paint(STRONG, &named.name),
        count(board.cells().into(), "square")
    )?;
    Ok(writeln!(out, "{}\n{}", grid::draw(board, &[]), grid::jump_lists(board))?)
}
