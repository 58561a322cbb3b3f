//! What goes into a package: shell completions, manual pages and the desktop entry's words.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, CommandFactory, ValueEnum};
use clap_complete::Shell;
use flags::{BadInput, WindowFlags};
use text::{Language, file_fault, phrase};

use super::{Cli, Failure};

#[derive(Clone, Copy, ValueEnum)]
enum Program {
    Snl,
    SnakesAndLadders,
}

impl Program {
    fn command(self) -> clap::Command {
        match self {
            Self::Snl => Cli::command(),
            Self::SnakesAndLadders => WindowFlags::command(),
        }
    }
}

#[derive(Args)]
pub(crate) struct CompletionFlags {
    /// The shell that will run the script
    shell: Shell,

    /// The program to complete
    #[arg(long, default_value = "snl")]
    program: Program,
}

#[derive(Args)]
pub(crate) struct ManFlags {
    /// The folder to write them in
    dir: PathBuf,
}

pub(crate) fn completions(flags: &CompletionFlags) -> Result<(), Failure> {
    let mut command = flags.program.command();
    let name = command.get_name().to_owned();
    // Gathered first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut command, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub(crate) fn man(ManFlags { dir }: &ManFlags) -> Result<(), Failure> {
    let write = |program: &Program| clap_mangen::generate_to(program.command(), dir);
    std::fs::create_dir_all(dir)
        .and_then(|()| Program::value_variants().iter().try_for_each(write))
        .map_err(|error| {
            phrase!("snl-cannot-write-in", folder = &**dir, detail = file_fault(&error))
        })
        .map_err(|reason| BadInput(reason).into())
}

pub(crate) fn desktop_names() -> Result<(), Failure> {
    let keys = [
        ("Name", phrase!("game-title")),
        ("GenericName", phrase!("desktop-kind")),
        ("Comment", phrase!("desktop-comment")),
        ("Keywords", phrase!("desktop-keywords")),
    ];
    for (key, words) in keys {
        writeln!(io::stdout(), "{key}={}", words.in_english())?;
        for language in Language::built_in().filter(|&it| it != Language::english()) {
            writeln!(io::stdout(), "{key}[{}]={}", language.tag(), words.in_language(language))?;
        }
    }
    Ok(())
}
