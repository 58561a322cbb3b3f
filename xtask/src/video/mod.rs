//! Films the window while its clock runs slow, then retimes the footage and adds the sound.

mod clock;
mod cue;
mod director;
mod editing;
mod format;
mod game_log;
mod overlay;
mod scenes;
mod soundtrack;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use window_driver::{Desktop, Logging, Point, Tool};

use self::clock::GameClock;
use self::cue::{CueSheet, Mark};
use self::director::Director;
use self::editing::{Cut, Limits};
use self::format::{FRAMES_A_SECOND, WINDOW};
use self::scenes::Scene;
use crate::project::{self, GameFlag};
use crate::recorder::Recording;
use crate::scratch::Scratch;
use crate::tools::{self, FFMPEG, FFPROBE};

/// Lossless and barely compressed, to leave the processor to the game. Frames keep the time of day.
const FOOTAGE_ENCODING: &str = "-copyts -enc_time_base 1:1000 \
    -c:v libx264rgb -preset ultrafast -qp 0 -threads 1 -flush_packets 1";
/// With a choice of pictures for each frame of the film, motion is more even.
const PICTURES_A_FRAME: f64 = 2.0;
/// The game dozes off, and its music with it, after 25 real seconds: a few of the film's.
const BETWEEN_NUDGES: Duration = Duration::from_secs(15);
/// So that the footage reaches past the last cue.
const RUN_ON_SECONDS: f64 = 0.2;
const TARGET_SECONDS: f64 = 119.0;
const GREATEST_SPEED_UP: f64 = 1.1;
const VIDEO_LIMITS: Limits = Limits { seconds: 100.0..=120.0, megabytes: 10.0 };
const GIF_LIMITS: Limits = Limits { seconds: 6.0..=11.0, megabytes: 1.5 };

#[derive(clap::Args)]
pub struct Flags {
    /// Where to put video.mp4 and images/play.gif [default: docs]
    folder: Option<PathBuf>,

    #[command(flatten)]
    game: GameFlag,

    /// The speed of the game's clock; lower is smoother, and takes longer
    #[arg(long, default_value_t = 0.2, value_parser = parse_rate)]
    rate: f64,

    /// Stop after this scene, and write only excerpt.mp4
    #[arg(long, value_name = "SCENE")]
    excerpt: Option<Scene>,
}

fn parse_rate(typed: &str) -> Result<f64> {
    let rate = typed.parse().ok().filter(|rate| (0.05..=1.0).contains(rate));
    rate.context("give a number from 0.05 to 1")
}

pub fn run(Flags { folder, game, rate, excerpt }: Flags) -> Result<()> {
    tools::require(&[Tool::XVFB, Tool::XDOTOOL, FFMPEG, FFPROBE])?;
    let [program, snl] = game.with_snl()?;
    let folder = folder.unwrap_or_else(|| project::path("docs"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let scratch = Scratch::claim("video")?;
    let footage = scratch.path("footage.nut");
    let (cues, clock) = film(&program, rate, excerpt.unwrap_or(Scene::Ending), &footage)?;
    let mut cut =
        Cut { scratch: &scratch, footage: &footage, cues: &cues, clock: &clock, scale: 1.0 };
    if excerpt.is_some() {
        return deliver(&cut.make_video(&snl)?, &folder.join("excerpt.mp4"));
    }

    let filmed = cues.time_of(Mark::End)? - cues.time_of(Mark::Begin)?;
    let speed = speed_up(filmed)?;
    eprintln!("Filmed {filmed:.1} seconds; encoding at {speed:.3} times the speed");
    cut.scale /= speed;
    let (video, gif) = (cut.make_video(&snl)?, cut.make_gif()?);
    VIDEO_LIMITS.check(&video)?;
    GIF_LIMITS.check(&gif)?;
    fs::create_dir_all(folder.join("images"))?;
    deliver(&video, &folder.join("video.mp4"))?;
    deliver(&gif, &folder.join("images/play.gif"))
}

fn film(
    program: &Path,
    rate: f64,
    last_scene: Scene,
    footage: &Path,
) -> Result<(CueSheet, GameClock)> {
    let desktop = Desktop::open(WINDOW)?;
    desktop.park_pointer()?;
    let mut command = desktop.command(program)?;
    command.args(["--json", "--seed", "1", "--dice", &scenes::ROUNDS.join(",")]);
    command.args(["--size", &WINDOW.to_string()]).env("SNL_CLOCK_RATE", rate.to_string());
    let mut game = desktop.launch(&mut command, Logging::FramesAndSounds)?;
    game.wait_for("Setup")?;

    let recording = Recording {
        corner: Point { x: 0, y: 0 },
        size: WINDOW,
        frames_a_second: PICTURES_A_FRAME * FRAMES_A_SECOND * rate,
        encoding: FOOTAGE_ENCODING,
        output: footage,
    };
    let mut recorder = recording.start(&desktop)?;
    recorder.wait_until_written(footage)?;
    let mut director = Director::new(game, rate);
    director.mark(Mark::Begin)?;
    keeping_awake(&desktop, || last_scene.play_from_the_start(&mut director))?;
    director.mark(Mark::End)?;
    director.pause(RUN_ON_SECONDS)?;
    recorder.stop()?;
    Ok(director.finish())
}

fn keeping_awake(desktop: &Desktop, work: impl FnOnce() -> Result<()>) -> Result<()> {
    thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(BETWEEN_NUDGES) == Err(RecvTimeoutError::Timeout) {
                desktop.nudge_pointer().ok();
            }
        });
        work()
    })
}

/// Every wait for the game overruns by a few frames. A little of that can be taken back.
fn speed_up(filmed_seconds: f64) -> Result<f64> {
    let speed = (filmed_seconds / TARGET_SECONDS).max(1.0);
    ensure!(
        speed <= GREATEST_SPEED_UP,
        "the film ran to {filmed_seconds:.1} seconds: shorten a scene or try a lower --rate"
    );
    Ok(speed)
}

fn deliver(made: &Path, to: &Path) -> Result<()> {
    fs::copy(made, to).with_context(|| format!("cannot write {}", to.display()))?;
    eprintln!("Wrote {}", to.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_film_is_sped_up_only_a_little_and_a_short_one_not_at_all() {
        assert_eq!(speed_up(105.0).ok(), Some(1.0));
        assert_eq!(speed_up(1.0625 * TARGET_SECONDS).ok(), Some(1.0625));
        assert_eq!(speed_up(150.0).ok(), None);
    }
}
