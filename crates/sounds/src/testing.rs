//! Measures of sound, for tests.

use super::SAMPLE_RATE;

pub const TENTH: usize = SAMPLE_RATE as usize / 10;

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The level of the loudest tenth of a second, in decibels.
pub fn loudness(samples: &[f32]) -> f32 {
    let slices: Vec<f32> = samples.chunks(TENTH / 45).map(energy).collect();
    let from = |start: usize| slices[start..].iter().take(45).sum::<f32>();
    let loudest = (0..slices.len()).map(from).fold(0.0, f32::max);
    10.0 * (loudest / TENTH as f32).log10()
}

/// The pitch of a nearly pure tone over the tenth of a second from `start`.
pub fn pitch(samples: &[f32], start: f32) -> usize {
    let stretch = &samples[(start * SAMPLE_RATE as f32) as usize..][..TENTH];
    10 * stretch.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

/// The pitch of the pure tone that would be as bright.
pub fn brightness(samples: &[f32]) -> f32 {
    let changes: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (energy(&changes) / energy(samples)).sqrt() * SAMPLE_RATE as f32 / std::f32::consts::TAU
}

pub fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

/// How sharply the wave ever turns. A click is a corner.
pub fn sharpest_turn(samples: &[f32]) -> f32 {
    samples.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs()).fold(0.0, f32::max)
}

pub fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}
