//! A buffer of samples that voices are mixed into. Times are in seconds and pitches in hertz.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;
use super::noise::Noise;

pub(crate) const RATE: f32 = SAMPLE_RATE as f32;
/// The fade-in of every voice. A faster start is heard as a click.
const ATTACK: f32 = 0.0015;
/// After this many of its decay times a ringing voice is 70 dB down.
const DECAYS_TO_SILENCE: f32 = 8.0;
/// The share of a track over which it fades out.
const FADE: f32 = 0.12;
/// About how long the ear takes to judge loudness.
const LOUDNESS_WINDOW: f32 = 0.1;

pub(crate) struct Track(Vec<f32>);

impl Track {
    pub fn new(length: f32) -> Self {
        Self(vec![0.0; samples_in(length)])
    }

    /// One mode of something struck: a sine that falls by a factor of e every `decay`.
    pub fn ring(&mut self, start: f32, pitch: f32, gain: f32, decay: f32) {
        // Turning a shrinking vector is several times faster than a sine for each sample.
        let shrink = (-1.0 / (decay * RATE)).exp();
        let (sin, cos) = (TAU * pitch / RATE).sin_cos();
        let (mut x, mut y) = (gain, 0.0);
        self.mix(start, decay * DECAYS_TO_SILENCE, |_| {
            (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            y
        });
    }

    /// A held note with these strengths of harmonics. `pitch` is asked at each share of `length`.
    pub fn blow(&mut self, start: f32, length: f32, harmonics: &[f32], pitch: impl Fn(f32) -> f32) {
        let mut phase = 0.0;
        self.mix(start, length, |time| {
            phase = (phase + TAU * pitch(time / length) / RATE) % TAU;
            // Each harmonic follows from the two below it.
            let (sin, cos) = phase.sin_cos();
            let (mut below, mut wave, mut sum) = (0.0, sin, 0.0);
            for strength in harmonics {
                sum += strength * wave;
                (below, wave) = (wave, 2.0 * cos * wave - below);
            }
            sum * ease(time / 0.02) * ease((length - time) / (0.45 * length))
        });
    }

    /// Noise in a band around `pitch`, which swells and dies away.
    pub fn hiss(&mut self, start: f32, length: f32, pitch: f32, gain: f32) {
        self.whoosh(start, length, pitch, pitch, gain);
    }

    /// A hiss whose band glides between two pitches.
    pub fn whoosh(&mut self, start: f32, length: f32, from: f32, to: f32, gain: f32) {
        const DAMPING: f32 = 0.35;
        let mut tuning = 2.0 * (TAU / 2.0 * from / RATE).sin();
        let glide = (to / from).powf(1.0 / (length * RATE));
        let (mut noise, mut low, mut band, mut soft) = (Noise::default(), 0.0, 0.0, 0.0);
        self.mix(start, length, |time| {
            tuning *= glide;
            low += tuning * band;
            band += tuning * (noise.draw() - low - DAMPING * band);
            // The band alone leaves a harsh top.
            soft += tuning * (band - soft);
            gain * soft * ease(time / (0.3 * length)) * ease((length - time) / (0.6 * length))
        });
    }

    /// Adds a voice, which is asked for a sample at each time from `start`.
    pub fn mix(&mut self, start: f32, length: f32, mut voice: impl FnMut(f32) -> f32) {
        let span = self.0.iter_mut().skip(samples_in(start)).take(samples_in(length));
        for (index, sample) in span.enumerate() {
            let time = index as f32 / RATE;
            *sample += voice(time) * ease(time / ATTACK);
        }
    }

    /// Fades the end out, and scales the loudest stretch to a root mean square of `loudness`.
    pub fn finish(self, loudness: f32) -> Vec<f32> {
        let mut samples = self.0;
        let fade = FADE * samples.len() as f32;
        for (from_end, sample) in samples.iter_mut().rev().take(fade as usize).enumerate() {
            *sample *= ease(from_end as f32 / fade);
        }
        let window = samples_in(LOUDNESS_WINDOW);
        let (mut energy, mut loudest) = (0.0, 0.0_f32);
        for (index, sample) in samples.iter().enumerate() {
            let leaving = index.checked_sub(window).map_or(0.0, |first| samples[first]);
            energy += sample * sample - leaving * leaving;
            loudest = loudest.max(energy);
        }
        let gain = loudness / (loudest / window as f32).sqrt();
        samples.iter().map(|sample| sample * gain).collect()
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Rises smoothly from 0 to 1, and stays there.
pub(crate) fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
