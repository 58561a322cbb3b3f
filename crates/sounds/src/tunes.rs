//! The sounds of play. All are in C major, so that they agree when they overlap.

use super::instruments::{BELL, HORN, HUM, MARIMBA, TABLE, WOOD, bloop, note, run, slide};
use super::track::Track;

/// Two octaves of the five-note scale, in semitones above middle C.
const PENTATONIC: [f32; 11] = [12.0, 14.0, 16.0, 19.0, 21.0, 24.0, 26.0, 28.0, 31.0, 33.0, 36.0];

pub(crate) fn click() -> Track {
    let mut track = Track::new(0.08);
    WOOD.strike(&mut track, 0.0, note(19.0), 1.0);
    TABLE.strike(&mut track, 0.0, note(7.0), 0.4);
    track
}

pub(crate) fn turn() -> Track {
    let mut track = Track::new(0.65);
    BELL.strike(&mut track, 0.0, note(7.0), 0.8);
    BELL.strike(&mut track, 0.11, note(12.0), 1.0);
    track
}

pub(crate) fn roll() -> Track {
    // Bounces come ever closer and softer; the last knock is the die falling flat.
    #[rustfmt::skip]
    const KNOCKS: [(f32, f32, f32); 12] = [
        (0.000, 1130.0, 0.9), (0.031, 1480.0, 0.5), (0.096, 980.0, 1.0), (0.139, 1340.0, 0.6),
        (0.205, 1090.0, 0.8), (0.271, 1420.0, 0.7), (0.327, 1020.0, 0.6), (0.374, 1270.0, 0.5),
        (0.412, 1160.0, 0.4), (0.443, 1360.0, 0.3), (0.468, 1230.0, 0.25), (0.497, 860.0, 0.6),
    ];
    let mut track = Track::new(0.6);
    for (start, pitch, gain) in KNOCKS {
        WOOD.strike(&mut track, start, pitch, gain);
        TABLE.strike(&mut track, start, 150.0 + pitch / 12.0, 0.45 * gain);
    }
    track
}

pub(crate) fn hop(step: u8) -> Track {
    let mut track = Track::new(0.35);
    let degree = usize::from(step).min(PENTATONIC.len() - 1);
    MARIMBA.strike(&mut track, 0.0, note(PENTATONIC[degree]), 1.0);
    track
}

pub(crate) fn ladder() -> Track {
    let mut track = Track::new(1.25);
    for (start, semitones) in run(0.08, &[7.0, 12.0, 16.0, 19.0, 24.0, 28.0, 31.0]) {
        MARIMBA.strike(&mut track, start, note(semitones), 0.8);
        BELL.strike(&mut track, start, note(semitones + 12.0), 0.2);
    }
    sparkle(&mut track, 0.56);
    track
}

pub(crate) fn rung(rung: u8) -> Track {
    let mut track = Track::new(0.16);
    knock(&mut track, 0.0, usize::from(rung));
    track
}

pub(crate) fn rattle() -> Track {
    let mut track = Track::new(0.48);
    (0..7).for_each(|rung| knock(&mut track, 0.052 * rung as f32, rung));
    track
}

/// Adds the knock of a step on a rung, an octave below a hop.
fn knock(track: &mut Track, start: f32, rung: usize) {
    let pitch = note(PENTATONIC[rung.min(PENTATONIC.len() - 1)] - 12.0);
    TABLE.strike(track, start, pitch, 1.0);
    WOOD.strike(track, start, 2.0 * pitch, 0.5);
}

pub(crate) fn sticker() -> Track {
    let mut track = Track::new(0.6);
    bloop(&mut track, 0.0, 0.07, 7.0, 24.0);
    TABLE.strike(&mut track, 0.06, note(7.0), 0.7);
    BELL.strike(&mut track, 0.1, note(24.0), 0.4);
    BELL.strike(&mut track, 0.17, note(31.0), 0.35);
    track
}

/// The fanfare for second or third place: lower and shorter than the winner's.
pub(crate) fn place() -> Track {
    let mut track = Track::new(1.1);
    for (start, length, semitones) in [(0.0, 0.12, 7.0), (0.14, 0.12, 12.0), (0.28, 0.6, 16.0)] {
        track.blow(start, length, HORN, slide(semitones, semitones, 3.0, 0.15));
        MARIMBA.strike(&mut track, start, note(semitones), 0.3);
    }
    for (start, semitones) in run(0.04, &[0.0, 7.0, 19.0, 24.0]) {
        BELL.strike(&mut track, 0.28 + start, note(semitones), 0.2);
    }
    track
}

pub(crate) fn blocked() -> Track {
    let mut track = Track::new(0.55);
    track.blow(0.0, 0.15, HUM, slide(6.6, 7.2, 0.0, 0.0));
    track.blow(0.2, 0.32, HUM, slide(4.3, 3.3, 0.0, 0.0));
    track
}

pub(crate) fn bump() -> Track {
    let mut track = Track::new(0.5);
    WOOD.strike(&mut track, 0.0, note(12.0), 0.7);
    TABLE.strike(&mut track, 0.0, note(-5.0), 0.8);
    track.blow(0.03, 0.44, HUM, slide(-3.0, 9.0, 7.0, 2.5));
    track
}

pub(crate) fn win() -> Track {
    #[rustfmt::skip]
    const CALL: [(f32, f32, f32); 5] = [
        (0.0, 0.12, 7.0), (0.13, 0.12, 12.0), (0.26, 0.12, 16.0), (0.39, 0.25, 19.0), (0.65, 0.12, 16.0),
    ];
    const CHORD_START: f32 = 0.78;
    let mut track = Track::new(1.9);
    for (start, length, semitones) in CALL {
        let pitch = note(semitones);
        track.blow(start, length, HORN, |_| pitch);
        MARIMBA.strike(&mut track, start, pitch, 0.3);
    }
    track.blow(CHORD_START, 1.0, HORN, slide(24.0, 24.0, 6.0, 0.25));
    for (start, semitones) in run(0.015, &[0.0, 7.0, 16.0, 19.0]) {
        BELL.strike(&mut track, CHORD_START + start, note(semitones), 0.2);
    }
    sparkle(&mut track, CHORD_START + 0.2);
    track
}

/// A few tiny high bells, each softer than the last.
fn sparkle(track: &mut Track, start: f32) {
    for (index, semitones) in [36.0, 43.0, 40.0, 48.0].into_iter().enumerate() {
        let index = index as f32;
        track.ring(start + 0.07 * index, note(semitones), 0.3 / (1.0 + index), 0.13);
    }
}
