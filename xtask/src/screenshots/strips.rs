//! Strips of frames from each act, on the Classic board in a window of the usual size.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use window_driver::{Game, Point, Size};

use self::Cue::{Roll, Touch, Wait};
use super::sheets;
use super::studio::{Studio, USUAL_THEME, play_until};
use crate::recorder::Recording;

/// Foxy and Hoppy go to 3 and 2. Foxy climbs from 4, Hoppy hops to 5, and Foxy is bitten on 16.
const GAME: &str = "--player Foxy --player Hoppy --dice 3,2,1,3,2";
/// Foxy rolls too high from 97, and then wins.
const LAST_ROLLS: &str = "--player Foxy --player Hoppy --dice 1,2,6,1,6,2,1,1,4,1,6,1,5,1,3";
const MOVING: &str = "Playing Closed Moving";

const LOWEST_ROWS: Area = [130, 560, 480, 230];
const ROUND_16: Area = [280, 520, 330, 270];
const TOP_ROW: Area = [200, 0, 300, 180];
const DIE: Area = [890, 380, 300, 260];
const WINDOW: Area = [0, 0, Size::USUAL.width, Size::USUAL.height];

pub(super) const ALL: &[Strip] = &[
    strip("strip-waiting", 2, Wait(0), 9.0, LOWEST_ROWS),
    strip("strip-die", 2, Roll("Playing Closed Rolling"), 0.8, DIE),
    strip("strip-climb", 2, Roll(MOVING), 2.6, LOWEST_ROWS),
    strip("strip-hop", 3, Roll(MOVING), 0.9, LOWEST_ROWS),
    strip("strip-bite", 4, Roll(MOVING), 2.3, ROUND_16),
    strip("strip-slide", 4, Roll(MOVING), 4.2, ROUND_16),
    strip("strip-touch-character", 2, Touch(240, 725), 1.2, LOWEST_ROWS),
    strip("strip-touch-snake", 2, Touch(385, 655), 1.4, ROUND_16),
    strip("strip-touch-scenery", 2, Touch(1205, 540), 1.4, [1020, 380, 260, 260]),
    strip("strip-doze", 2, Wait(24), 6.0, LOWEST_ROWS),
    Strip { flags: LAST_ROLLS, ..strip("strip-too-high", 12, Roll(MOVING), 1.1, TOP_ROW) },
    Strip { flags: LAST_ROLLS, ..strip("strip-podium", 14, Roll("Won"), 3.0, WINDOW) },
];

/// A move is filmed in slow motion. A wait is not, since dozing goes by the real clock.
const CLOCK_RATE: f64 = 0.3;
const FRAMES_A_SECOND: f64 = 12.0;
const FRAMES_IN_A_STRIP: usize = 18;
const LAYOUT: &str = "-tile 6x -geometry 480x>+4+4";

/// Left, top, width and height.
type Area = [u32; 4];

pub(super) struct Strip {
    pub name: &'static str,
    flags: &'static str,
    moves_before: usize,
    cue: Cue,
    /// Of the game's time.
    seconds: f64,
    area: Area,
}

enum Cue {
    /// The strip starts with the first frame in these states.
    Roll(&'static str),
    Touch(i32, i32),
    /// For this many seconds.
    Wait(u64),
}

const fn strip(
    name: &'static str,
    moves_before: usize,
    cue: Cue,
    seconds: f64,
    area: Area,
) -> Strip {
    Strip { name, flags: GAME, moves_before, cue, seconds, area }
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|strip| strip.name)
}

impl Strip {
    pub fn film(&self, studio: &Studio) -> Result<()> {
        let rate = if matches!(self.cue, Wait(_)) { 1.0 } else { CLOCK_RATE };
        // The moves before it are made at once, and the game is then gone on with.
        let at_once = format!("--speed instant {}", self.flags);
        let mut earlier = studio.launch(&mut studio.command(Size::USUAL, &at_once)?)?;
        earlier.wait_for("Playing Closed Waiting")?;
        play_until(&mut earlier, self.moves_before)?;
        drop(earlier);
        let mut command = studio.desktop.command(&studio.program)?;
        command.args(["--resume", "--theme", USUAL_THEME, "--size", &Size::USUAL.to_string()]);
        let mut game = studio.launch(command.env("SNL_CLOCK_RATE", rate.to_string()))?;
        game.wait_for("Playing Closed Waiting")?;

        let folder = studio.scratch.path(self.name);
        fs::create_dir(&folder)?;
        let [x, y, width, height] = self.area;
        let recording = Recording {
            corner: Point { x: x as i32, y: y as i32 },
            size: Size { width, height },
            frames_a_second: FRAMES_A_SECOND,
            encoding: "",
            output: &folder.join("%05d.ppm"),
        };
        let mut recorder = recording.start(&studio.desktop)?;
        recorder.wait_until_written(&folder.join("00001.ppm"))?;
        self.cue.give(&mut game)?;
        let before_the_cue = frames_in(&folder)?.len();
        game.run_for(Duration::from_secs_f64(self.seconds / rate))?;
        recorder.stop()?;
        let frames = evenly(&frames_in(&folder)?[before_the_cue..], FRAMES_IN_A_STRIP)
            .context("too few frames were caught: the machine is too busy")?;
        sheets::make(studio, self.name, LAYOUT, &frames)
    }
}

impl Cue {
    fn give(&self, game: &mut Game) -> window_driver::Result {
        match *self {
            Roll(states) => game.key("space").and_then(|()| game.wait_for_frame(states)),
            Touch(x, y) => game.click_at(Point { x, y }),
            Wait(seconds) => game.run_for(Duration::from_secs(seconds)),
        }
    }
}

fn frames_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let frames = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut frames = frames.collect::<Result<Vec<_>>>()?;
    frames.sort();
    Ok(frames)
}

/// `count` of the items, from the first to the last, if there are enough.
fn evenly<T: Clone>(items: &[T], count: usize) -> Option<Vec<T>> {
    let pick = |index: usize| items[index * (items.len() - 1) / (count - 1)].clone();
    (items.len() >= count).then(|| (0..count).map(pick).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strip_runs_from_the_first_frame_to_the_last_and_repeats_none() {
        assert_eq!(evenly(&[1, 2, 3, 4, 5, 6, 7], 3), Some(vec![1, 4, 7]));
        assert_eq!(evenly(&[1, 2, 3], 3), Some(vec![1, 2, 3]));
        assert_eq!(evenly(&[1, 2], 3), None);
    }
}
