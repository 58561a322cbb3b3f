//! `snl board export`: a board as a file to print.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::Failure;
use crate::art::{self, Format, Theme};
use crate::flags::{BadInput, RulesFlags};
use crate::session::fresh_seed;
use crate::store::{BoardSource, Store, printable};

#[derive(Args)]
pub(super) struct Flags {
    /// The file to write, ending in .svg, .png or .pdf
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// The look; contrast prints well in black and white
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = theme_parser())]
    #[arg(default_value = Theme::all()[0].id.as_str())]
    theme: &'static Theme,

    /// Fix the Shuffle board
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    rules: RulesFlags,
}

fn theme_parser() -> impl TypedValueParser<Value = &'static Theme> {
    PossibleValuesParser::new(Theme::all().iter().map(|theme| theme.id.as_str()))
        .try_map(|id| Theme::named(&id.to_ascii_lowercase()).ok_or("no such theme"))
}

pub(super) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let file = printable(&flags.file.to_string_lossy());
    let format = Format::from_path(&flags.file)
        .ok_or_else(|| BadInput(format!("{file}: the name must end in .svg, .png or .pdf")))?;
    let seed = flags.seed.unwrap_or_else(fresh_seed);
    let named = flags.rules.board(store, seed)?;
    let bytes =
        art::export(&named.name, &named.board, flags.theme, format).map_err(io::Error::other)?;
    replace(&flags.file, &bytes)
        .map_err(|error| BadInput(format!("cannot write {file}: {error}")))?;

    let seed = (named.source == BoardSource::Shuffle).then(|| format!(", seed {seed}"));
    Ok(writeln!(
        io::stdout(),
        "Wrote {file}: {}{}",
        printable(&named.name),
        seed.unwrap_or_default()
    )?)
}

/// Leaves either the old file or the whole of the new one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
