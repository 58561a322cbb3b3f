//! A soft reverberation: four echoes that feed each other.

use crate::track::RATE;

/// The echoes' delays in samples. They are primes, so that the echoes never fall together.
const ECHOES: [usize; 4] = [1_601, 2_251, 2_927, 3_823];
const SMEARS: [usize; 2] = [241, 613];
const SMEAR: f32 = 0.6;
/// The coefficient of each echo's low-pass filter, which damps what is above about 2.5 kHz.
const BRIGHTNESS: f32 = 0.3;
const WET: f32 = 0.17;
/// Sixty decibels down, where a room is said to have stopped ringing.
const DIED_AWAY: f32 = 0.001;

pub(super) struct Reverb {
    smears: [Delay; 2],
    echoes: [Delay; 4],
    left_each_time: [f32; 4],
    muffled: [f32; 4],
}

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Reverb {
    pub fn new(seconds: f32) -> Self {
        Self {
            smears: SMEARS.map(Delay::new),
            echoes: ECHOES.map(Delay::new),
            left_each_time: ECHOES.map(|length| DIED_AWAY.powf(length as f32 / (seconds * RATE))),
            muffled: [0.0; 4],
        }
    }

    pub fn hear(&mut self, dry: f32) -> f32 {
        let mut smeared = dry;
        for delay in &mut self.smears {
            let kept = smeared + SMEAR * delay.oldest();
            smeared = delay.oldest() - SMEAR * kept;
            delay.push(kept);
        }
        for (index, muffled) in self.muffled.iter_mut().enumerate() {
            let echo = self.left_each_time[index] * self.echoes[index].oldest();
            *muffled += BRIGHTNESS * (echo - *muffled);
        }
        // Half of a Hadamard matrix mixes them without adding energy.
        let [a, b, c, d] = self.muffled;
        let [first, second, third, fourth] = &mut self.echoes;
        first.push(smeared + 0.5 * (a + b + c + d));
        second.push(smeared + 0.5 * (a - b + c - d));
        third.push(smeared + 0.5 * (a + b - c - d));
        fourth.push(smeared + 0.5 * (a - b - c + d));
        dry + WET * 0.5 * (a - b + c - d)
    }
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}
