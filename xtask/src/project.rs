//! The checkout: its files, and its programs once built.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::tools;

const GAME: &str = "snakes-and-ladders";
const SNL: &str = "snl";
const BARE_WINDOW: &str = "bare_window";

/// A path in the checkout.
pub fn path(relative: &str) -> PathBuf {
    // Checkouts that share a build folder may share this program, so ask cargo first.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name(relative)
}

pub fn font() -> PathBuf {
    path("assets/fonts/Fredoka-SemiBold.ttf")
}

/// Cargo in the checkout, with its progress and its errors on show.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(path("")).stderr(Stdio::inherit());
    cargo
}

#[derive(clap::Args)]
pub struct GameFlag {
    /// A game that is already built, in place of a fresh release build
    #[arg(long, value_name = "PATH", value_parser = parse_program)]
    game: Option<PathBuf>,
}

impl GameFlag {
    pub fn given_or_built(self) -> Result<PathBuf> {
        self.game.map_or_else(|| build([("--bin", GAME)]).map(|[game]| game), Ok)
    }

    /// The game, and the `snl` that is beside it.
    pub fn with_snl(self) -> Result<[PathBuf; 2]> {
        let Some(game) = self.game else { return build([("--bin", GAME), ("--bin", SNL)]) };
        let snl = game.with_file_name(SNL);
        ensure!(snl.is_file(), "there is no {SNL} beside {}", game.display());
        Ok([game, snl])
    }
}

/// A file, or a name on the path. It is made absolute, as programs run in their data folder.
pub fn parse_program(typed: &str) -> Result<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&search_path).map(|folder| folder.join(typed));
    let found = [PathBuf::from(typed)].into_iter().chain(on_path).find(|file| file.is_file());
    Ok(std::path::absolute(found.context("there is no such program")?)?)
}

/// Builds the game and the bare window together, so that they share one build of Bevy.
pub fn build_game_and_bare_window() -> Result<[PathBuf; 2]> {
    build([("--bin", GAME), ("--example", BARE_WINDOW)])
}

/// The bare window that was built or copied beside this game.
pub fn bare_window_beside(game: &Path) -> Option<PathBuf> {
    let places = [Path::new("examples").join(BARE_WINDOW), BARE_WINDOW.into()];
    places.into_iter().map(|place| game.with_file_name(place)).find(|file| file.is_file())
}

/// Makes a release build of these kinds and names of target, and returns where each is.
fn build<const N: usize>(targets: [(&str, &str); N]) -> Result<[PathBuf; N]> {
    tools::prepare_system()?;
    let mut cargo = cargo();
    cargo.args(["build", "--release", "--locked", "--message-format=json-render-diagnostics"]);
    let output = cargo.args(targets.iter().flat_map(|&(kind, name)| [kind, name])).output()?;
    ensure!(output.status.success(), "the build failed");
    let messages = String::from_utf8_lossy(&output.stdout);
    let built = targets.map(|(_, name)| executable(&messages, name));
    ensure!(built.iter().all(Option::is_some), "cargo did not say where it put the programs");
    Ok(built.map(Option::unwrap_or_default))
}

fn executable(cargo_messages: &str, name: &str) -> Option<PathBuf> {
    cargo_messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter(|message| message["target"]["name"] == name)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
}
