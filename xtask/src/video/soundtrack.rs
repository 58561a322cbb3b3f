//! Mixes the film's sound from what the game played, as its speaker would have.

use std::ops::Range;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::cue::{Cue, CueSheet, Mark};
use super::game_log::Piece;

/// That of `snl samples`.
pub(super) const SAMPLE_RATE: f64 = 44_100.0;
/// `QUICK_FADE` in the game's `sound.rs`.
const MUSIC_FADE_SECONDS: f64 = 0.4;
const CLOSING_FADE_SECONDS: f64 = 1.5;
/// Two decibels below full scale, as encoding raises the peaks a little.
const PEAK: f32 = 0.79;

/// Mono samples. `scale` is the seconds of film to a second of the game.
pub(super) fn mix(cues: &CueSheet, scale: f64, snl: &Path) -> Result<Vec<f32>> {
    let began = cues.time_of(Mark::Begin)?;
    let in_film = |time: f64| (time - began) * scale;
    let end = in_film(cues.time_of(Mark::End)?);
    let mut track = vec![0.0; sample_at(end)];
    let pieces = pieces(cues);
    // The game's music comes in at the next section each time.
    for (section, (during, piece)) in pieces.iter().enumerate() {
        let start = in_film(during.start).clamp(0.0, end);
        let length = in_film(during.end).clamp(start, end) - start + MUSIC_FADE_SECONDS;
        let flags = [format!("--seconds={}", length.ceil()), format!("--section={section}")];
        let mut music = samples(snl, &["music", &piece.world, &flags[0], &flags[1]])?;
        music.truncate(sample_at(length));
        fade(music.iter_mut(), MUSIC_FADE_SECONDS);
        fade(music.iter_mut().rev(), MUSIC_FADE_SECONDS);
        add(&mut track, start, &music, piece.gain);
    }
    // One setting gives the music and the sounds their gain, and only the music's is logged.
    let gain = pieces.first().context("the game logged no music")?.1.gain;
    for (time, cue) in cues.0.iter().filter(|(time, _)| *time >= began) {
        if let Cue::Sound(name) = cue {
            add(&mut track, in_film(*time), &samples(snl, &["sound", name])?, gain);
        }
    }
    fade(track.iter_mut().rev(), CLOSING_FADE_SECONDS);
    normalise(&mut track);
    Ok(track)
}

/// Each lasts until the music next changes.
fn pieces(cues: &CueSheet) -> Vec<(Range<f64>, &Piece)> {
    let changes = Vec::from_iter(cues.0.iter().filter_map(|(time, cue)| match cue {
        Cue::Music(piece) => Some((*time, piece)),
        _ => None,
    }));
    let ends = changes.iter().skip(1).map(|change| change.0).chain([f64::INFINITY]);
    let spans = changes.iter().zip(ends);
    spans.filter_map(|(&(start, piece), end)| Some((start..end, piece.as_ref()?))).collect()
}

fn samples(snl: &Path, wanted: &[&str]) -> Result<Vec<f32>> {
    let mut snl = Command::new(snl);
    let output = snl.arg("samples").args(wanted).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{snl:?} failed");
    Ok(output.stdout.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}

fn sample_at(seconds: f64) -> usize {
    (seconds * SAMPLE_RATE).round() as usize
}

fn add(track: &mut [f32], start: f64, samples: &[f32], gain: f32) {
    for (sum, sample) in track.iter_mut().skip(sample_at(start)).zip(samples) {
        *sum += gain * sample;
    }
}

/// Makes these rise from silence.
fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f64) {
    let length = sample_at(seconds);
    for (index, sample) in samples.take(length).enumerate() {
        *sample *= index as f32 / length as f32;
    }
}

/// The game is far quieter than other videos. One gain for the whole keeps its balance.
fn normalise(track: &mut [f32]) {
    let peak = track.iter().fold(f32::EPSILON, |peak, sample| sample.abs().max(peak));
    track.iter_mut().for_each(|sample| *sample *= PEAK / peak);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_lasts_until_the_music_changes() {
        let [garden, night] = ["Garden", "Night"].map(|it| Piece { world: it.into(), gain: 1.0 });
        let cues = CueSheet(vec![
            (0.0, Cue::Music(None)),
            (1.0, Cue::Music(Some(garden.clone()))),
            (2.0, Cue::Click),
            (3.0, Cue::Music(None)),
            (4.0, Cue::Music(Some(night.clone()))),
        ]);
        assert_eq!(pieces(&cues), [(1.0..3.0, &garden), (4.0..f64::INFINITY, &night)]);
    }

    #[test]
    fn sounds_add_up_from_their_moment_and_stop_with_the_film() {
        let mut track = [0.25; 4];
        add(&mut track, 2.0 / SAMPLE_RATE, &[1.0, -1.0, 1.0], 0.5);
        add(&mut track, 1.0, &[1.0], 0.5);
        assert_eq!(track, [0.25, 0.25, 0.75, -0.25]);
    }

    #[test]
    fn a_heap_of_sounds_does_not_clip_and_keeps_its_balance() {
        let mut track = [1.0, -4.0, 0.0];
        normalise(&mut track);
        assert_eq!(track, [PEAK / 4.0, -PEAK, 0.0]);
    }
}
