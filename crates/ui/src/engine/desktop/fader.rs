//! Music as an audio source whose volume changes smoothly, and which ends when that reaches 0.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use sounds::SAMPLE_RATE;

use crate::engine::sound::QUICK_FADE;

pub(super) const MONO: ChannelCount = ChannelCount::MIN;
pub(super) const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();

/// Sets the volume of a source that is playing on another thread.
pub(super) struct Fader {
    shared: Arc<Glide>,
    gain: f32,
}

/// The gain to reach and the step towards it, each as the bits of an `f32`.
#[derive(Default)]
struct Glide {
    target: AtomicU32,
    per_sample: AtomicU32,
}

impl Fader {
    /// `samples` rise from silence to `gain`, which is more than 0.
    pub fn new<S: Iterator<Item = f32>>(samples: S, gain: f32) -> (Self, Faded<S>) {
        let mut fader = Self { shared: Arc::default(), gain: 0.0 };
        fader.glide_to(gain, QUICK_FADE);
        let shared = fader.shared.clone();
        (fader, Faded { samples, shared, gain: 0.0 })
    }

    /// Moves to `gain` over `time`. The source ends once it has come to a gain of 0.
    pub fn glide_to(&mut self, gain: f32, time: Duration) {
        let per_sample = gain.max(self.gain) / (time.as_secs_f32() * SAMPLE_RATE as f32);
        self.shared.per_sample.store(per_sample.to_bits(), Ordering::Relaxed);
        self.shared.target.store(gain.to_bits(), Ordering::Relaxed);
        self.gain = gain;
    }
}

pub(super) struct Faded<S> {
    samples: S,
    shared: Arc<Glide>,
    gain: f32,
}

impl<S: Iterator<Item = f32>> Iterator for Faded<S> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let [target, step] = [&self.shared.target, &self.shared.per_sample]
            .map(|bits| f32::from_bits(bits.load(Ordering::Relaxed)));
        self.gain += (target - self.gain).clamp(-step, step);
        self.samples.next().filter(|_| self.gain > 0.0).map(|sample| sample * self.gain)
    }
}

impl<S: Iterator<Item = f32>> Source for Faded<S> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        MONO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_glides_in_holds_its_volume_and_ends_when_faded_out() {
        let second = SAMPLE_RATE as usize;
        let (mut fader, mut faded) = Fader::new(std::iter::repeat(1.0), 0.5);
        assert!(faded.next().unwrap() < 0.001);
        assert_eq!(faded.nth(second), Some(0.5));

        fader.glide_to(0.0, Duration::from_secs(2));
        let tail: Vec<f32> = faded.take(3 * second).collect();
        assert!(tail.len().abs_diff(2 * second) < second / 20, "{} samples", tail.len());
        assert!(tail.is_sorted_by(|louder, softer| louder > softer));
    }
}
