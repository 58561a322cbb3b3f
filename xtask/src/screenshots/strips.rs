//! Strips of frames from a climb, a hop and a bite, in the board's two lowest rows.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use window_driver::{Game, Point, Size};

use super::sheets;
use super::studio::{Studio, play_until};
use crate::recorder::Recording;

const GAME: &str = "--player Foxy --player Hoppy --dice 3,2,1,1,2";
const MOVES_BEFORE_THE_FIRST: usize = 2;
/// In the order that they are rolled.
const STRIPS: [Strip; 3] = [
    Strip { name: "strip-climb", first_column: 3, columns: 5 },
    Strip { name: "strip-hop", first_column: 2, columns: 2 },
    Strip { name: "strip-bite", first_column: 5, columns: 3 },
];

const CLOCK_RATE: &str = "0.3";
const FRAMES_A_SECOND: f64 = 12.0;
const FRAMES_IN_A_STRIP: usize = 18;
const LAYOUT: &str = "-tile 6x -geometry +4+4";
/// In pixels. In a window of the usual size the board stands at the left, this far from the edge.
const CELL: u32 = 71;
const CELLS_ABOVE_A_STRIP: u32 = 8;
const CELLS_DOWN_A_STRIP: u32 = 3;

struct Strip {
    name: &'static str,
    first_column: u32,
    columns: u32,
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    STRIPS.iter().map(|strip| strip.name)
}

pub(super) fn film(studio: &Studio) -> Result<()> {
    if !names().any(|name| studio.choice.wants(name)) {
        return Ok(());
    }
    let mut command = studio.command(Size::USUAL, GAME)?;
    let mut game = studio.launch(command.env("SNL_CLOCK_RATE", CLOCK_RATE))?;
    for (made, strip) in (MOVES_BEFORE_THE_FIRST..).zip(&STRIPS) {
        if studio.choice.wants(strip.name) {
            play_until(&mut game, made)?;
            strip.film(studio, &mut game, made + 1).context(strip.name)?;
        }
    }
    Ok(())
}

impl Strip {
    fn film(&self, studio: &Studio, game: &mut Game, move_number: usize) -> Result<()> {
        let folder = studio.scratch.path(self.name);
        fs::create_dir(&folder)?;
        let left = self.first_column * CELL - 2 * CELL / 3;
        let recording = Recording {
            corner: Point { x: left as i32, y: (CELLS_ABOVE_A_STRIP * CELL) as i32 },
            size: Size { width: (self.columns + 1) * CELL, height: CELLS_DOWN_A_STRIP * CELL },
            frames_a_second: FRAMES_A_SECOND,
            encoding: "",
            output: &folder.join("%05d.ppm"),
        };
        game.wait_out_mashing()?;
        game.click("Roll dice")?;
        let recorder = recording.start(&studio.desktop)?;
        game.wait_for_frame("Playing Closed Moving")?;
        let while_the_die_tumbled = frames_in(&folder)?.len();
        game.wait_for_count("move", move_number)?;
        recorder.stop()?;
        let frames = evenly(&frames_in(&folder)?[while_the_die_tumbled..], FRAMES_IN_A_STRIP)
            .context("too few frames were caught: the machine is too busy")?;
        sheets::make(studio, self.name, LAYOUT, &frames)?;
        Ok(game.wait_for("")?)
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
