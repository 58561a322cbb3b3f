//! What can be measured of a pleasant sound.

use super::{SAMPLE_RATE, Sound};

const TENTH: usize = SAMPLE_RATE as usize / 10;

fn every_sound() -> impl Iterator<Item = (Sound, Vec<f32>)> {
    use Sound::*;
    let hops = (0..12).chain([u8::MAX]).map(Hop);
    let sounds = [Click, Turn, Roll, Ladder, Snake, Blocked, Bump, Win].into_iter().chain(hops);
    sounds.map(|sound| (sound, sound.samples()))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The level of the loudest tenth of a second, in decibels.
fn loudness(samples: &[f32]) -> f32 {
    let energy = |start: usize| samples[start..].iter().take(TENTH).map(|x| x * x).sum::<f32>();
    let loudest = (0..samples.len()).step_by(TENTH / 20).map(energy).fold(0.0, f32::max);
    10.0 * (loudest / TENTH as f32).log10()
}

/// The pitch of a nearly pure tone over the tenth of a second from `start`.
fn pitch(samples: &[f32], start: f32) -> usize {
    let stretch = &samples[(start * SAMPLE_RATE as f32) as usize..][..TENTH];
    10 * stretch.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

#[test]
fn no_sound_clips() {
    for (sound, samples) in every_sound() {
        assert!(samples.iter().all(|sample| sample.abs() < 0.9), "{sound:?}: {}", peak(&samples));
    }
}

#[test]
fn every_sound_starts_and_ends_in_silence() {
    for (sound, samples) in every_sound() {
        assert!(peak(&samples[..3]) < 0.005, "{sound:?} starts with a click");
        assert!(peak(&samples[samples.len() - 30..]) < 0.001, "{sound:?} is cut off");
    }
}

#[test]
fn sounds_are_equally_loud_but_for_a_softer_click() {
    let usual = loudness(&Sound::Turn.samples());
    for (sound, samples) in every_sound() {
        let allowed = if sound == Sound::Click { -7.0..-4.0 } else { -0.5..0.5 };
        let difference = loudness(&samples) - usual;
        assert!(allowed.contains(&difference), "{sound:?} is {difference} dB off");
    }
}

#[test]
fn each_hop_of_a_six_is_a_higher_note_of_the_pentatonic_scale() {
    for (step, expected) in (0..).zip([523, 587, 659, 784, 880, 1047]) {
        let heard = pitch(&Sound::Hop(step).samples(), 0.05);
        assert!(heard.abs_diff(expected) <= 10, "step {step} is at {heard} Hz");
    }
}

#[test]
fn a_ladder_rises_and_a_snake_falls() {
    let (ladder, snake) = (Sound::Ladder.samples(), Sound::Snake.samples());
    assert!(pitch(&ladder, 0.5) > 2 * pitch(&ladder, 0.0));
    assert!(pitch(&snake, 0.4) > 2 * pitch(&snake, 0.88));
}
