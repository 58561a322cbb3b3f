//! What every picture is taken with: the display, the game and the folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use window_driver::{Desktop, Game, Logging, Size};

use super::Choice;
use super::fixtures::Fixture;
use crate::scratch::Scratch;
use crate::tools::words;

/// Any seed would do, but Shuffle's rolls in `states` are chosen for this one's board.
const SEED: &str = "1";
pub(super) const USUAL_THEME: &str = "garden";
/// A game with this flag is in its board's own world.
const BUILT_IN_BOARD: &str = "--board=";

pub(super) struct Studio {
    pub desktop: Desktop,
    pub scratch: Scratch,
    pub program: PathBuf,
    pub folder: PathBuf,
    pub choice: Choice,
}

impl Studio {
    /// The game in the usual theme, with an empty data folder.
    pub fn command(&self, size: Size, flags: &str) -> Result<Command> {
        self.desktop.empty_data()?;
        let mut game = self.desktop.command(&self.program)?;
        game.args(["--json", "--seed", SEED, "--size", &size.to_string()]).args(words(flags));
        if !flags.contains(BUILT_IN_BOARD) {
            game.args(["--theme", USUAL_THEME]);
        }
        Ok(game)
    }

    /// As [`Self::command`], with nothing moving by itself.
    pub fn still_command(&self, size: Size, flags: &str) -> Result<Command> {
        let command = self.command(size, &format!("--speed instant {flags}"))?;
        Fixture::ReducedMotion.write(self.desktop.data())?;
        Ok(command)
    }

    pub fn launch(&self, command: &mut Command) -> Result<Game<'_>> {
        self.desktop.park_pointer()?;
        let mut game = self.desktop.launch(command, Logging::Frames)?;
        game.wait_for("")?;
        Ok(game)
    }

    pub fn picture(&self, size: Size, name: &str) -> PathBuf {
        self.folder.join(format!("{size}/{name}.png"))
    }

    /// So that a picture which fails is not mistaken for an earlier build's.
    pub fn remove_old(&self, names: &[String]) {
        for name in names {
            for &size in &self.choice.sizes {
                fs::remove_file(self.picture(size, name)).ok();
            }
        }
    }

    /// Takes a picture at each of `sizes`, once the window is still in `states`.
    pub fn take(&self, game: &mut Game, name: &str, states: &str, sizes: &[Size]) -> Result<()> {
        for &size in sizes {
            game.resize(size)?;
            game.wait_for_a_calm(states)?;
            fs::create_dir_all(self.folder.join(size.to_string()))?;
            game.photograph(&self.picture(size, name))?;
            eprintln!("{size}/{name}.png");
        }
        Ok(())
    }
}

/// Clicks a control, and waits for the window to rest in `states`.
pub(super) fn press(game: &mut Game, label: &str, states: &str) -> Result<()> {
    game.click(label)?;
    Ok(game.wait_for(states)?)
}

/// Rolls for the people until this many moves have been made.
pub(super) fn play_until(game: &mut Game, moves: usize) -> Result<()> {
    loop {
        let made = game.count("move")?;
        if made >= moves {
            return Ok(());
        }
        game.wait_out_mashing()?;
        game.click("Roll dice")?;
        game.wait_for_count("move", made + 1)?;
        game.wait_for("")?;
    }
}
