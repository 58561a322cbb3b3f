//! Measures the window beside a bare Bevy one, `examples/bare_window.rs`.

mod figures;
mod picture;
mod rig;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use window_driver::{Desktop, Size, Tool};

use self::figures::{median, print_heading, print_rows};
use self::rig::{Contender, Rig};
use crate::project::{self, parse_program};
use crate::tools;

const RUNS: usize = 5;
const GAMES: usize = 50;
/// Games 6 to 15, once the first few have filled the caches.
const EARLY_GAMES: std::ops::Range<usize> = 5..15;
const LATE_GAMES: std::ops::Range<usize> = 40..GAMES;

#[derive(clap::Args)]
pub struct Flags {
    /// What to measure [default: all]
    #[arg(value_name = "PART")]
    parts: Vec<Part>,

    /// A game that is already built, in place of a fresh release build; repeat it to compare builds
    #[arg(long = "game", value_name = "PATH", value_parser = parse_program)]
    games: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The time to the first full picture
    Start,
    /// Memory while waiting for a roll, awake
    Memory,
    /// Processor while waiting for a roll, awake and after dozing off
    Idle,
    /// The time from frame to frame in a move
    Frames,
    /// Whether memory grows over 50 games
    Games,
}

pub fn run(Flags { parts, games }: Flags) -> Result<()> {
    tools::require(&[Tool::XVFB, Tool::XDOTOOL])?;
    let contenders = contenders(games)?;
    let rig = Rig(Desktop::open(Size::USUAL)?);
    print_heading(contenders.iter().map(|contender| contender.program.as_path()));
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Start => start(&rig, &contenders)?,
            Part::Memory => memory(&rig, &contenders)?,
            Part::Idle => idle(&rig, &contenders)?,
            Part::Frames => frames(&rig, &contenders)?,
            Part::Games => many_games(&rig, &contenders)?,
        }
    }
    Ok(())
}

/// The games, then the bare window: the one beside a game, or else a fresh one.
fn contenders(mut games: Vec<PathBuf>) -> Result<Vec<Contender>> {
    let bare = match games.iter().find_map(|game| project::bare_window_beside(game)) {
        Some(bare) => bare,
        None => {
            let [game, bare] = project::build_game_and_bare_window()?;
            if games.is_empty() {
                games.push(game);
            }
            bare
        }
    };
    let games = games.into_iter().map(|program| Contender { program, is_bare: false });
    Ok(games.chain([Contender { program: bare, is_bare: true }]).collect())
}

fn start(rig: &Rig, contenders: &[Contender]) -> Result<()> {
    let pictures = contenders.iter().map(|contender| rig.settled_picture(contender));
    let pictures = pictures.collect::<Result<Vec<_>>>()?;
    let times = interleaved(contenders.len(), RUNS, |index| {
        rig.time_to_picture(&contenders[index], &pictures[index])
    })?;
    print_beside_bare("first full picture, ms", &times);
    Ok(())
}

fn memory(rig: &Rig, contenders: &[Contender]) -> Result<()> {
    let sizes = interleaved(contenders.len(), RUNS, |index| rig.memory_awake(&contenders[index]))?;
    print_beside_bare("resident memory awake, MB", &sizes);
    Ok(())
}

fn idle(rig: &Rig, contenders: &[Contender]) -> Result<()> {
    let usages = contenders.iter().map(|contender| rig.idle_usage(contender));
    let (awake, dozing): (Vec<f64>, Vec<f64>) = usages.collect::<Result<_>>()?;
    print_rows("waiting awake, % of a core", awake[..awake.len() - 1].iter().map(|&it| (it, 0.0)));
    print_beside_bare("after 30 s of waiting, % of a core", &dozing);
    Ok(())
}

fn frames(rig: &Rig, contenders: &[Contender]) -> Result<()> {
    let times = interleaved(contenders.len(), RUNS, |index| rig.frame_time(&contenders[index]))?;
    print_beside_bare("frame time in a move, ms", &times);
    Ok(())
}

fn many_games(rig: &Rig, contenders: &[Contender]) -> Result<()> {
    let mut rows = Vec::new();
    for game in contenders.iter().filter(|contender| !contender.is_bare) {
        let memory = rig.memory_after_each_game(game, GAMES)?;
        rows.push((median(&memory[LATE_GAMES]), median(&memory[EARLY_GAMES])));
    }
    print_rows("MB after games 41-50, beside games 6-15", rows);
    Ok(())
}

/// Each contender's median. They take turns, so that a change in the machine's load hits all alike.
fn interleaved(
    contenders: usize,
    runs: usize,
    mut measure: impl FnMut(usize) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut samples = vec![Vec::new(); contenders];
    for index in (0..runs).flat_map(|_| 0..contenders) {
        samples[index].push(measure(index)?);
    }
    Ok(samples.iter().map(|samples| median(samples)).collect())
}

fn print_beside_bare(measure: &str, figures: &[f64]) {
    if let [games @ .., bare] = figures {
        print_rows(measure, games.iter().map(|&game| (game, *bare)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contenders_take_turns_and_each_gets_its_own_median() -> Result<()> {
        let mut order = Vec::new();
        let medians = interleaved(2, 3, |index| {
            order.push(index);
            Ok(order.len() as f64)
        })?;
        assert_eq!((order, medians), (vec![0, 1, 0, 1, 0, 1], vec![3.0, 4.0]));
        Ok(())
    }
}
