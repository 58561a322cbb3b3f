//! How each measurement is taken.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use window_driver::{Desktop, Game, Logging, Size};

use super::figures::mean_frame_time;
use super::picture;
use crate::screenshots::fixtures::Fixture;
use crate::tools::words;
use crate::usage;

const TWO_PLAYERS: &str = "--player Red --player Blue --seed 1";
/// For the last window to leave the display.
const BETWEEN_LAUNCHES: Duration = Duration::from_millis(300);
const SETTLING: Duration = Duration::from_secs(6);
const LONGEST_START: Duration = Duration::from_secs(30);
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const DOZING_OFF: Duration = Duration::from_secs(30);
const IDLING: Duration = Duration::from_secs(20);
const MOVING: Duration = Duration::from_secs(12);

pub(super) struct Contender {
    pub program: PathBuf,
    pub is_bare: bool,
}

pub(super) struct Rig(pub Desktop);

impl Rig {
    /// A first launch, on an empty display.
    fn command(&self, contender: &Contender, flags: &str) -> Result<Command> {
        sleep(BETWEEN_LAUNCHES);
        self.0.empty_data()?;
        let mut command = self.0.command(&contender.program)?;
        command.args(words(flags));
        // Unasked, the game would leave room for a task bar.
        if !contender.is_bare && !flags.contains("--size") {
            command.args(["--size", &Size::USUAL.to_string()]);
        }
        Ok(command)
    }

    fn launch(&self, contender: &Contender, flags: &str, logging: Logging) -> Result<Game<'_>> {
        Ok(self.0.launch(&mut self.command(contender, flags)?, logging)?)
    }

    /// The first full picture. With reduced motion it is also the last.
    pub fn settled_picture(&self, contender: &Contender) -> Result<Vec<u8>> {
        let mut command = self.command(contender, "")?;
        Fixture::ReducedMotion.write(self.0.data())?;
        let mut window = self.0.launch(&mut command, Logging::Errors)?;
        window.run_for(SETTLING)?;
        Ok(fs::read(self.0.framebuffer())?)
    }

    /// Milliseconds from launch until the display is as `settled`.
    pub fn time_to_picture(&self, contender: &Contender, settled: &[u8]) -> Result<f64> {
        let mut command = self.command(contender, "")?;
        let is_shown = || picture::matches(fs::File::open(self.0.framebuffer())?, settled);
        let program = contender.program.display();
        ensure!(!is_shown()?, "{program} had drawn nothing after {SETTLING:?}");
        let began = Instant::now();
        let mut window = self.0.launch(&mut command, Logging::Errors)?;
        while !is_shown()? {
            ensure!(began.elapsed() < LONGEST_START, "{program} never showed its picture");
            window.run_for(BETWEEN_LOOKS)?;
        }
        Ok(1000.0 * began.elapsed().as_secs_f64())
    }

    /// In megabytes.
    pub fn memory_awake(&self, contender: &Contender) -> Result<f64> {
        let mut window = self.left_waiting(contender)?;
        window.run_for(SETTLING)?;
        usage::megabytes(window.id())
    }

    /// The percentages of a core that it uses while it waits: at first, and later.
    pub fn idle_usage(&self, contender: &Contender) -> Result<(f64, f64)> {
        let mut window = self.left_waiting(contender)?;
        let mut share_over = |time: Duration| -> Result<f64> {
            let before = usage::processor_seconds(window.id())?;
            window.run_for(time)?;
            Ok(100.0 * (usage::processor_seconds(window.id())? - before) / time.as_secs_f64())
        };
        let awake = share_over(IDLING)?;
        share_over(DOZING_OFF - IDLING)?;
        Ok((awake, share_over(IDLING)?))
    }

    /// A game has just shown a ladder and a snake, so that their pictures are in memory too.
    fn left_waiting(&self, contender: &Contender) -> Result<Game<'_>> {
        const ROLLS: [&str; 3] = ["4", "3", "2"];
        if contender.is_bare {
            return self.launch(contender, "", Logging::Errors);
        }
        let flags = format!("{TWO_PLAYERS} --json --dice {}", ROLLS.join(","));
        let mut game = self.launch(contender, &flags, Logging::Rests)?;
        for moves in 1..=ROLLS.len() {
            game.wait_for_a_calm("Playing Closed Waiting")?;
            game.key("space")?;
            game.wait_for_count("move", moves)?;
        }
        Ok(game)
    }

    /// The mean milliseconds from one frame to the next during moves.
    pub fn frame_time(&self, contender: &Contender) -> Result<f64> {
        let playing = format!("{TWO_PLAYERS} --auto --dice 4,3,2,6,5,6");
        let flags = if contender.is_bare { "moving" } else { &playing };
        let mut window = self.launch(contender, flags, Logging::Frames)?;
        window.run_for(MOVING)?;
        mean_frame_time(window.log()?)
            .with_context(|| format!("{} drew too few frames", contender.program.display()))
    }

    /// Shuffle draws a new board for each game. A small window and a fast clock keep this short.
    pub fn memory_after_each_game(&self, contender: &Contender, games: usize) -> Result<Vec<f64>> {
        let flags =
            format!("{TWO_PLAYERS} --auto --json --mode shuffle --speed fast --size 640x480");
        let mut command = self.command(contender, &flags)?;
        let mut game = self.0.launch(command.env("SNL_CLOCK_RATE", "20"), Logging::Errors)?;
        game.focus()?;
        let mut megabytes = Vec::new();
        for played in 1..=games {
            game.wait_for_count("won", played)?;
            game.wait_out_tapping()?;
            game.wait_out_mashing()?;
            megabytes.push(usage::megabytes(game.id())?);
            game.key("Return")?;
        }
        Ok(megabytes)
    }
}
