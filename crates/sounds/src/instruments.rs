//! The instruments of the sound effects, and helpers for their pitches.

use std::f32::consts::TAU;

use super::track::Track;

/// The ways that something rings when struck: multiple of the pitch, strength and decay time.
pub(crate) struct Struck(&'static [(f32, f32, f32)]);

/// A marimba's bars are carved to put the first overtone two octaves up.
pub(crate) const MARIMBA: Struck =
    Struck(&[(1.0, 1.0, 0.085), (4.0, 0.2, 0.025), (9.2, 0.05, 0.006)]);
pub(crate) const BELL: Struck =
    Struck(&[(1.0, 1.0, 0.17), (2.0, 0.16, 0.11), (2.76, 0.09, 0.06), (5.4, 0.03, 0.025)]);
/// A block of wood has no note, because its modes are not in tune with each other.
pub(crate) const WOOD: Struck =
    Struck(&[(1.0, 1.0, 0.009), (1.58, 0.6, 0.006), (2.31, 0.4, 0.004), (3.7, 0.2, 0.002)]);
pub(crate) const TABLE: Struck = Struck(&[(1.0, 1.0, 0.022), (1.9, 0.5, 0.014)]);

/// The strengths of the harmonics of instruments that are blown.
pub(crate) const WHISTLE: &[f32] = &[0.5, 0.04, 0.05];
pub(crate) const HUM: &[f32] = &[0.5, 0.3, 0.1, 0.03];
pub(crate) const HORN: &[f32] = &[0.4, 0.26, 0.15, 0.07, 0.03, 0.01];

impl Struck {
    pub fn strike(&self, track: &mut Track, start: f32, pitch: f32, gain: f32) {
        for &(multiple, strength, decay) in self.0 {
            track.ring(start, pitch * multiple, gain * strength, decay);
        }
    }
}

/// The pitch this many semitones above middle C.
pub(crate) fn note(semitones: f32) -> f32 {
    261.63 * (semitones / 12.0).exp2()
}

/// A pitch that glides between two notes, and wobbles `wobbles` times on the way, ever wider up to
/// `depth` semitones.
pub(crate) fn slide(from: f32, to: f32, wobbles: f32, depth: f32) -> impl Fn(f32) -> f32 {
    move |share| note(from + share * (to - from + depth * (TAU * wobbles * share).sin()))
}

/// A bubble: a pure tone that glides quickly between two notes.
pub(crate) fn bloop(track: &mut Track, start: f32, length: f32, from: f32, to: f32) {
    track.blow(start, length, &[0.8], slide(from, to, 0.0, 0.0));
}

/// Each value with its start, `gap` seconds apart.
pub(crate) fn run(gap: f32, values: &[f32]) -> impl Iterator<Item = (f32, f32)> {
    values.iter().enumerate().map(move |(index, &value)| (gap * index as f32, value))
}
