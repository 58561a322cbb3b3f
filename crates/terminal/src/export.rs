//! `snl board export`: a board as a file to print.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use art::{Format, Paper, Theme};
use clap::{Args, ValueHint};
use flags::{BadInput, RulesFlags, by_keyword};
use platform::storage;
use store::{ExportOptions, Store, usual_paper};
use text::{board_name, file_fault, phrase};

use super::Failure;
use super::board_title::{board_title, seed_of};

#[derive(Args)]
pub(crate) struct Flags {
    /// The file to write, ending in .svg, .png or .pdf
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// The look [default: the board's own world]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = by_keyword(Theme::all(), |theme| theme.id.as_str()))]
    theme: Option<&'static Theme>,

    /// Outlines on white, in place of a theme
    #[arg(long, conflicts_with = "theme")]
    low_ink: bool,

    /// Add counters to cut out, a die to fold, the rules and a team's day; PDF only
    #[arg(long)]
    kit: bool,

    /// The size of a PDF's pages [default: the usual one where you are]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    #[arg(value_parser = by_keyword(Paper::ALL, Paper::keyword))]
    paper: Option<Paper>,

    /// Fix the Shuffle board
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    rules: RulesFlags,
}

pub(crate) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let file = flags.file.as_path();
    let format = Format::from_path(file)
        .ok_or_else(|| BadInput(phrase!("snl-export-bad-ending", file = file)))?;
    if flags.kit && format != Format::Pdf {
        return Err(BadInput(phrase!("snl-export-kit-is-pdf", file = file)).into());
    }
    let seed = flags.rules.seed(flags.seed);
    let named = flags.rules.board(store, seed)?;
    if named.picture.as_ref().is_some_and(|picture| is_same_file(&picture.path, file)) {
        return Err(BadInput(phrase!("snl-export-over-picture", file = file)).into());
    }
    let own_world = named.theme.as_deref().and_then(Theme::named);
    let theme = flags.theme.or(own_world).unwrap_or(&Theme::all()[0]);
    let options = ExportOptions {
        theme: if flags.low_ink { Theme::low_ink() } else { theme },
        format,
        paper: flags.paper.unwrap_or_else(usual_paper),
        kit: flags.kit.then(|| flags.rules.rules()),
        outfits: if flags.kit { store.players_without_writing().outfits() } else { Vec::new() },
    };
    let export = named.export(options).map_err(|error| BadInput(error.0))?;
    storage::replace(file, &export.bytes).map_err(|error| cannot_write(file, &error))?;
    if let Some(warning) = export.warning {
        store.notify(warning);
    }

    let board = board_title(board_name(&named.name), seed_of(&named, seed));
    Ok(writeln!(io::stdout(), "{}", phrase!("snl-exported", file = file, board = board))?)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

fn cannot_write(file: &Path, error: &io::Error) -> BadInput {
    let detail = match error.kind() {
        io::ErrorKind::NotFound => phrase!("snl-export-no-folder"),
        _ => file_fault(error),
    };
    BadInput(phrase!("snl-cannot-write", file = file, detail = detail))
}
