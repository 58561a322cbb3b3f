//! The `snl` program: the game and its tools in a terminal.

mod backup;
mod board;
mod board_new;
mod board_title;
mod class;
mod console;
mod ending;
mod export;
mod grid;
mod legend;
mod odds;
mod packaging;
mod play;
mod players;
mod plot;
mod progress;
mod questions;
mod records;
mod report;
mod samples;
mod screen;
mod serve;
mod simulate;
mod style;
mod turn;
mod working;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use flags::{BadInput, GameFlags};
use platform::Severity;
use store::Store;
use text::file_fault;

/// Snakes and Ladders in a terminal, with exact odds and boards to print
#[derive(Parser)]
#[command(name = "snl", version, max_term_width = 100)]
#[command(after_help = "The same game in a window: snakes-and-ladders")]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language, such as de or pt; JSON is never translated [default: en]
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game
    Play {
        #[command(flatten)]
        game: GameFlags,
        #[command(flatten)]
        room: Box<flags::RoomFlags>,
    },
    /// Keep rooms, in which people play together from different computers
    Serve(serve::Flags),
    /// Give a whole class one lesson, each device playing its own game, and collect the answers
    Class(class::Flags),
    /// Work out how long a game takes and who is likely to win
    Odds(odds::Flags),
    /// Play a great many games and count who wins
    Simulate(simulate::Flags),
    /// List, show and make boards
    #[command(subcommand)]
    Board(board::Command),
    /// Show a question file as the game reads it, or a built-in set
    Questions(questions::Flags),
    /// Show what each player knows, and keeps missing
    Progress(progress::Flags),
    /// List the unfinished games, for `snl play --resume N`
    Games(records::Flags),
    /// Show each name's wins and stickers
    History(records::Flags),
    /// Write every board, photo, game, question and record to one file
    Backup(backup::Flags),
    /// Add what a backup holds, and overwrite nothing
    Restore(backup::Flags),
    /// Print a script that completes commands in a shell
    Completions(packaging::CompletionFlags),
    /// Write the manual pages of both programs
    #[command(hide = true)]
    Man(packaging::ManFlags),
    /// Print the lines of a desktop entry that name the game in each language
    #[command(hide = true)]
    DesktopNames,
    /// Print sound as raw samples: mono, 44.1 kHz, 32-bit floats, little-endian
    #[command(hide = true, subcommand)]
    Samples(samples::Command),
}

/// Why a command stopped early.
enum Failure {
    /// Status 2.
    BadInput(BadInput),
    /// Status 1, or 0 when it is only that the reader of our output has left.
    Io(io::Error),
}

impl From<BadInput> for Failure {
    fn from(reason: BadInput) -> Self {
        Self::BadInput(reason)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Runs `snl` with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let cli: Cli = match flags::parse() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let store = Store::open();
    match cli.language.map(|typed| store.languages().named(&typed)) {
        Some(Ok(language)) => language.put_in_use(),
        Some(Err(reason)) => {
            show_notices(&store);
            return BadInput(reason).report();
        }
        None => {}
    }
    let outcome = match cli.command {
        Command::Play { game, room } => {
            store.tidy();
            play::run(&game, &room, &store)
        }
        Command::Serve(flags) => serve::run(flags, &store),
        Command::Class(flags) => class::run(&flags, &store),
        Command::Odds(flags) => odds::run(&flags, &store),
        Command::Simulate(flags) => simulate::run(&flags, &store),
        Command::Board(command) => board::run(command, &store),
        Command::Questions(flags) => questions::run(&flags, &store),
        Command::Progress(flags) => progress::run(&flags, &store),
        Command::Games(flags) => records::games(&flags, &store),
        Command::History(flags) => records::history(&flags, &store),
        Command::Backup(flags) => backup::write(&flags, &store),
        Command::Restore(flags) => backup::restore(&flags, &store),
        Command::Completions(flags) => packaging::completions(&flags),
        Command::Man(flags) => packaging::man(&flags),
        Command::DesktopNames => packaging::desktop_names(),
        Command::Samples(command) => samples::run(&command),
    };
    show_notices(&store);
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::BadInput(reason)) => reason.report(),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Io(error)) => {
            platform::say_on_stderr(Severity::Error, file_fault(&error));
            ExitCode::FAILURE
        }
    }
}

fn show_notices(store: &Store) {
    for notice in store.take_notices() {
        platform::say_on_stderr(Severity::Warning, notice);
    }
    store.mark_notices_seen();
}
