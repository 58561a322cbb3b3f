//! `snl simulate`: a great many games, on every core.

use std::io::Write;
use std::num::NonZeroUsize;

use clap::Args;
use flags::{BadInput, RulesFlags};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use odds::Simulation;
use serde::Serialize;
use session::json;
use store::Store;
use text::{Phrase, board_name, phrase};

use super::board_title::board_title;
use super::style::{self, STRONG, painted};
use super::{Failure, plot};

/// More than any computer has cores, and few enough for any to start.
const MAX_THREADS: i64 = 1024;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Flags {
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: u64,

    /// How many play, 1 to 4
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::odds::players())]
    players: u8,

    /// Fix the Shuffle board and every roll
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many threads to use; the answer stays the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct SimulatedJson<'a> {
    games: u64,
    mean_turns: f64,
    win: &'a [f64],
    seed: u64,
}

pub(crate) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let seed = flags.rules.seed(flags.seed);
    let named = flags.rules.board(store, seed)?;
    let mut simulation = Simulation::new(&named.board, &flags.rules.rules(), flags.players.into())
        .map_err(BadInput::from)?;
    if let Some(threads) = flags.threads.and_then(|threads| NonZeroUsize::new(threads.into())) {
        simulation = simulation.with_threads(threads);
    }

    let bar = progress_bar(flags.games);
    let played = simulation.run(flags.games, seed, |games| bar.inc(games));
    bar.finish_and_clear();
    let played = played.map_err(BadInput::from)?;

    let (games, mean_turns, win) = (played.games, played.mean_turns, &played.win[..]);
    if flags.json {
        return Ok(json::print(&SimulatedJson { games, mean_turns, win, seed })?);
    }
    let mut out = anstream::stdout().lock();
    let facts = style::facts([
        (phrase!("simulate-games"), Phrase::verbatim(HumanCount(games))),
        (phrase!("simulate-mean"), plot::figure(mean_turns, 4).into()),
    ]);
    writeln!(
        out,
        "{}\n{facts}",
        board_title(painted(STRONG, board_name(&named.name)), Some(seed))
    )?;
    if win.len() > 1 {
        let labels = (1..=win.len()).map(|number| phrase!("simulate-player", number = number));
        writeln!(out, "\n{}\n{}", phrase!("simulate-wins"), plot::wins(labels, win))?;
    }
    Ok(())
}

/// A progress bar on stderr, which shows only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    // The bar fills in the names in braces.
    let caption = phrase!(
        "simulate-progress",
        games = games,
        played = "{human_pos}",
        total = "{human_len}",
        time = "{eta}"
    );
    let style = ProgressStyle::with_template(&format!("{{wide_bar:.green}} {caption}"));
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
