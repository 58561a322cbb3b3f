//! The sound device. It is open only while there is something to hear, because an open stream
//! keeps a laptop awake, and stays with headphones that have been unplugged.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::mixer::{Mixer, mixer};
use rodio::source::{LimitSettings, Zero};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::sound::Audible;
use crate::platform::{self, Runner};
use crate::sounds::{SAMPLE_RATE, Sound};

const MONO: ChannelCount = ChannelCount::MIN;
const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();
/// Longer than any pause within a turn: a wireless speaker misses the start of a new stream.
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(3);
/// Looking for a device that is not there is slow, and on Linux fills the terminal.
const BEFORE_LOOKING_AGAIN: Duration = Duration::from_secs(10);
/// A sound that has waited longer than this would belong to the wrong move.
const LATEST_START: Duration = Duration::from_millis(500);
/// In decibels below full scale.
const CEILING: f32 = -2.0;

thread_local! {
    /// A stream cannot leave its thread.
    static OUTPUT: RefCell<Output> = RefCell::default();
}

/// Plays on a thread of its own, so that no frame waits for a device.
pub(super) fn plugin(app: &mut App) {
    let runner = platform::background(1);
    app.add_observer(move |audible: On<Audible>| {
        let (Audible { sound, gain }, asked, own_runner) =
            (*audible, Instant::now(), runner.clone());
        debug!(target: "sound", "{sound:?}");
        runner.run(Box::new(move || {
            if OUTPUT.with_borrow_mut(|output| output.play(sound, gain, asked)) {
                close_when_silent(own_runner);
            }
        }));
    });
}

fn close_when_silent(runner: Arc<dyn Runner>) {
    let closes = OUTPUT.with_borrow(|output| output.stream.as_ref().map(|it| it.closes));
    match closes.and_then(|closes| closes.checked_duration_since(Instant::now())) {
        Some(wait) => {
            let look_again = move || runner.clone().run(Box::new(|| close_when_silent(runner)));
            platform::after(wait, Box::new(look_again));
        }
        None => OUTPUT.with_borrow_mut(|output| output.stream = None),
    }
}

#[derive(Default)]
struct Output {
    stream: Option<Stream>,
    last_failure: Option<Instant>,
    clips: HashMap<Sound, SamplesBuffer>,
}

struct Stream {
    voices: Mixer,
    closes: Instant,
    _device: MixerDeviceSink,
}

impl Output {
    /// Tells whether it opened a stream.
    fn play(&mut self, sound: Sound, gain: f32, asked: Instant) -> bool {
        let should_open = self.stream.is_none()
            && self.last_failure.is_none_or(|failure| failure.elapsed() > BEFORE_LOOKING_AGAIN);
        if should_open {
            self.stream = Stream::open();
            self.last_failure = self.stream.is_none().then(Instant::now);
        }
        let Some(stream) = &mut self.stream else { return false };
        if asked.elapsed() < LATEST_START {
            let clip = self.clips.entry(sound).or_insert_with(|| clip(sound));
            let ends = Instant::now() + clip.total_duration().unwrap_or_default();
            stream.closes = stream.closes.max(ends + SILENCE_BEFORE_CLOSING);
            stream.voices.add(clip.clone().amplify(gain));
        }
        should_open
    }
}

impl Stream {
    /// On whichever device is the usual one now.
    fn open() -> Option<Self> {
        let opened = DeviceSinkBuilder::open_default_sink();
        let device = opened.inspect_err(|why| info!("no sound: {why}")).ok()?;
        let (voices, mix) = limited_mixer();
        device.mixer().add(mix);
        Some(Self { voices, closes: Instant::now() + SILENCE_BEFORE_CLOSING, _device: device })
    }
}

fn clip(sound: Sound) -> SamplesBuffer {
    SamplesBuffer::new(MONO, RATE, sound.samples())
}

/// However many sounds come at once, their sum does not clip.
fn limited_mixer() -> (Mixer, impl Source + Send) {
    let (voices, mix) = mixer(MONO, RATE);
    // A mixer with no voices would end.
    voices.add(Zero::new(MONO, RATE));
    let at_once = LimitSettings::default().with_threshold(CEILING).with_attack(Duration::ZERO);
    (voices, mix.limit(at_once))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.take(SAMPLE_RATE as usize).map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn a_heap_of_sounds_does_not_clip_and_one_alone_is_untouched() {
        let (voices, mut mix) = limited_mixer();
        voices.add(clip(Sound::Turn));
        assert!((peak(&mut mix) - peak(clip(Sound::Turn))).abs() < 0.001);

        assert!(6.0 * peak(clip(Sound::Win)) > 1.0);
        (0..6).for_each(|_| voices.add(clip(Sound::Win)));
        assert!((0.5..0.9).contains(&peak(&mut mix)));
    }
}
