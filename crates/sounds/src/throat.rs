//! A small creature's voice: harmonics, shaped by the two resonances of its mouth.

use std::f32::consts::TAU;

use super::instruments::note;
use super::noise::Noise;
use super::track::{RATE, Track, ease};

/// The pitches in hertz at which a child's mouth resonates.
pub(crate) type Vowel = [f32; 2];

pub(crate) const AH: Vowel = [1_000.0, 1_500.0];
pub(crate) const EE: Vowel = [380.0, 2_900.0];
pub(crate) const EH: Vowel = [680.0, 2_300.0];
pub(crate) const OH: Vowel = [600.0, 1_050.0];
pub(crate) const OO: Vowel = [400.0, 850.0];

const RESONANCE_WIDTHS: [f32; 2] = [170.0, 260.0];
const RESONANCE_STRENGTHS: [f32; 2] = [1.0, 0.8];
/// How much of a harmonic gets through between the resonances.
const LEAK: f32 = 0.1;
const HARMONICS: usize = 16;
/// Harmonics fade out over the octave below this, which keeps a voice soft.
const HIGHEST: f32 = 6_000.0;
/// Pitch and vowel are updated once for this many samples.
const FRAME: usize = 32;
const SILENCE_AFTER: f32 = 0.02;
const ONSET: f32 = 0.018;
/// The share of a syllable over which it dies away.
const TAIL: f32 = 0.35;

#[derive(Clone, Copy)]
pub(crate) struct Throat {
    /// In semitones above middle C.
    pub pitch: f32,
    /// How much higher it resonates than a child's.
    pub smallness: f32,
    /// Each harmonic is weaker by its number to this power.
    pub mellowness: f32,
    /// What is left of the even harmonics. Without them it sounds like a machine.
    pub evens: f32,
    /// Pulses a second, and their depth from 0 to 1.
    pub flutter: (f32, f32),
    pub breath: f32,
}

/// One sung syllable. Its vowels and pitches (semitones from the throat's own) are evenly spaced.
#[derive(Clone, Copy)]
pub(crate) struct Syllable {
    pub start: f32,
    pub length: f32,
    pub pitches: &'static [f32],
    pub vowels: &'static [Vowel],
}

pub(crate) const fn syllable(
    start: f32,
    length: f32,
    pitches: &'static [f32],
    vowels: &'static [Vowel],
) -> Syllable {
    Syllable { start, length, pitches, vowels }
}

/// A silent track that is just long enough for these syllables.
pub(crate) fn track_for(syllables: &[Syllable]) -> Track {
    Track::new(syllables.last().map_or(0.0, |last| last.start + last.length) + SILENCE_AFTER)
}

impl Syllable {
    pub fn pitch_at(&self, time: f32) -> f32 {
        along(self.pitches, time / self.length, |pitch| pitch)
    }

    pub fn vowel_at(&self, time: f32) -> Vowel {
        [0, 1].map(|which| along(self.vowels, time / self.length, |vowel| vowel[which]))
    }
}

impl Throat {
    pub const CHILD: Self = Self {
        pitch: 7.0,
        smallness: 1.0,
        mellowness: 1.0,
        evens: 1.0,
        flutter: (0.0, 0.0),
        breath: 0.05,
    };

    pub fn say(&self, track: &mut Track, syllables: &[Syllable]) {
        for it in syllables {
            self.sing(track, it.start, it.length, |time| (it.pitch_at(time), it.vowel_at(time)));
        }
    }

    /// Adds one syllable to `track`. `mouth` gives the pitch and vowel at each time from `start`.
    pub fn sing(
        &self,
        track: &mut Track,
        start: f32,
        length: f32,
        mouth: impl Fn(f32) -> (f32, Vowel),
    ) {
        let source = std::array::from_fn(|index| {
            let kept = if index % 2 == 1 { self.evens } else { 1.0 };
            kept / (1.0 + index as f32).powf(self.mellowness)
        });
        let (mut air, mut phase, mut pitch, mut sample) = (Noise::default(), 0.0, 0.0, 0);
        let (mut strengths, mut rises) = ([0.0; HARMONICS], [0.0; HARMONICS]);
        track.mix(start, length, |time| {
            if sample % FRAME == 0 {
                let (semitones, vowel) = mouth(time);
                pitch = note(self.pitch + semitones);
                let level = self.level(time, length) * (1.0 + self.breath * air.draw());
                let wanted = self.resonate(source, pitch, vowel);
                rises =
                    std::array::from_fn(|at| (level * wanted[at] - strengths[at]) / FRAME as f32);
            }
            sample += 1;
            phase = (phase + TAU * pitch / RATE) % TAU;
            let (sin, cos) = phase.sin_cos();
            let (mut below, mut wave, mut sum) = (0.0, sin, 0.0);
            for (strength, rise) in strengths.iter_mut().zip(&rises) {
                *strength += rise;
                sum += *strength * wave;
                (below, wave) = (wave, 2.0 * cos * wave - below);
            }
            sum
        });
    }

    fn level(&self, time: f32, length: f32) -> f32 {
        let (rate, depth) = self.flutter;
        let flutter = 1.0 - depth * (0.5 + 0.5 * (TAU * rate * time).cos());
        flutter * ease(time / ONSET) * ease((length - time) / (TAIL * length))
    }

    /// Shapes the harmonics by a vowel's resonances. The total is normalised, so that no harmonic
    /// leaps out as it crosses a resonance.
    fn resonate(
        &self,
        mut strengths: [f32; HARMONICS],
        pitch: f32,
        vowel: Vowel,
    ) -> [f32; HARMONICS] {
        for (index, strength) in strengths.iter_mut().enumerate() {
            let harmonic = pitch * (1.0 + index as f32);
            let resonance = |which: usize| {
                let away = (harmonic / self.smallness - vowel[which]) / RESONANCE_WIDTHS[which];
                RESONANCE_STRENGTHS[which] / (1.0 + away * away)
            };
            *strength *=
                (LEAK + resonance(0) + resonance(1)) * ease(2.0 - 2.0 * harmonic / HIGHEST);
        }
        let total = strengths.iter().map(|it| it * it).sum::<f32>().sqrt().max(f32::EPSILON);
        strengths.map(|strength| strength / total)
    }
}

/// Glides through evenly spaced points as `share` goes from 0 to 1.
fn along<T: Copy>(points: &[T], share: f32, value: impl Fn(T) -> f32) -> f32 {
    let last = points.len() - 1;
    let place = share.clamp(0.0, 1.0) * last as f32;
    let (from, to) = (value(points[place as usize]), value(points[last.min(place as usize + 1)]));
    from + (to - from) * 0.5 * (place.fract() + ease(place.fract()))
}
