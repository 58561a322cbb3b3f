//! Photographs the window. Nothing is left to chance or the clock, so builds can be compared.

pub mod fixtures;
mod sheets;
mod states;
mod strips;
mod studio;
mod subjects;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use window_driver::{Desktop, Size, Tool};

use self::studio::Studio;
use crate::project::{self, GameFlag};
use crate::scratch::Scratch;
use crate::tools::{self, CONVERT, FFMPEG, MONTAGE};

const LEAST_SIDE: u32 = 360;

#[derive(clap::Args)]
pub struct Flags {
    /// Where to put the pictures [default: screenshots]
    folder: Option<PathBuf>,

    #[command(flatten)]
    game: GameFlag,

    #[command(flatten)]
    choice: Choice,

    /// The language that the system says it is in
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,

    /// Print the pictures' names, and take none
    #[arg(long)]
    list: bool,
}

/// Which pictures to take.
#[derive(clap::Args)]
struct Choice {
    /// The window's sizes
    #[arg(long, value_name = "WxH", value_delimiter = ',', value_parser = parse_size)]
    #[arg(default_value = "1280x800,390x844,600x900,640x480,360x560,560x360,2560x1440")]
    sizes: Vec<Size>,

    /// Take only the pictures whose names contain one of these
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    only: Vec<String>,
}

fn parse_size(typed: &str) -> Result<Size> {
    let size: Size = typed.parse()?;
    let fits = size.width.min(size.height) >= LEAST_SIDE;
    ensure!(fits, "no side of the window can be under {LEAST_SIDE}");
    Ok(size)
}

impl Choice {
    fn wants(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| name.contains(part))
    }

    /// The names of the pictures that are wanted.
    fn names(&self) -> Result<Vec<String>> {
        let mut names = states::names();
        names.extend(subjects::names().chain(strips::names()).map(str::to_owned));
        names.retain(|name| self.wants(name));
        for part in &self.only {
            let is_known = names.iter().any(|name| name.contains(part));
            ensure!(is_known, "no picture's name contains {part:?}; --list prints them");
        }
        Ok(names)
    }
}

pub fn run(Flags { folder, game, choice, language, list }: Flags) -> Result<()> {
    let names = choice.names()?;
    if list {
        println!("{}", names.join("\n"));
        return Ok(());
    }
    tools::require(&[Tool::XVFB, Tool::XDOTOOL, Tool::IMPORT, CONVERT, MONTAGE])?;
    if strips::names().any(|strip| choice.wants(strip)) {
        tools::require(&[FFMPEG])?;
    }
    let program = game.given_or_built()?;
    let folder = std::path::absolute(folder.unwrap_or_else(|| project::path("screenshots")))?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let scratch = Scratch::claim("screenshots")?;
    let room = choice.sizes.iter().copied().fold(Size::USUAL, Size::union);
    let desktop = Desktop::open(room)?.with_data_at(scratch.path("data"))?.speaking(&language);
    let studio = Studio { desktop, scratch, program, folder, choice };
    studio.remove_old(&names);

    // A control that has been renamed should not cost the pictures that do not need it.
    let mut failed = Vec::new();
    let mut note = |name: &str, outcome: Result<()>| {
        if let Err(why) = outcome {
            eprintln!("error: {name}: {why:#}");
            failed.push(name.to_owned());
        }
    };
    for mode in &states::MODES {
        note(mode.keyword, states::photograph(&studio, mode));
    }
    for subject in subjects::ALL.iter().filter(|subject| studio.choice.wants(subject.name)) {
        note(subject.name, subject.photograph(&studio));
    }
    for strip in strips::ALL.iter().filter(|strip| studio.choice.wants(strip.name)) {
        note(strip.name, strip.film(&studio));
    }
    note("sheets", sheets::make_all(&studio));
    eprintln!("The pictures are in {}", studio.folder.display());
    ensure!(failed.is_empty(), "these failed: {}", failed.join(", "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct CommandLine {
        #[command(flatten)]
        choice: Choice,
    }

    fn names(flags: &str) -> Result<Vec<String>> {
        CommandLine::try_parse_from(tools::words(&format!("screenshots {flags}")))?.choice.names()
    }

    #[test]
    fn no_two_pictures_share_a_name() -> Result<()> {
        let names = names("")?;
        assert_eq!(std::collections::BTreeSet::from_iter(&names).len(), names.len());
        Ok(())
    }

    #[test]
    fn only_picks_by_any_part_of_a_name() -> Result<()> {
        assert_eq!(names("--only won-shuffle-n,strip-hop")?, ["won-shuffle-night", "strip-hop"]);
        assert_eq!(names("--only strip-")?, Vec::from_iter(strips::names()));
        Ok(())
    }

    #[test]
    fn a_choice_that_cannot_be_taken_is_refused() {
        for (flags, reason) in [
            ("--only story,plot", "\"plot\""),
            ("--sizes 640x359", "under 360"),
            ("--sizes big", "1280x800"),
        ] {
            let said = names(flags).unwrap_err().to_string();
            assert!(said.contains(reason), "{said}");
        }
    }
}
