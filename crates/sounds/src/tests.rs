//! What can be measured of a pleasant sound.

use std::sync::LazyLock;

use art::Thing;
use rules::Counter;

use super::testing::{TENTH, brightness, energy, loudness, mean, peak, pitch, sharpest_turn};
use super::{Cry, SAMPLE_RATE, Sound};

static EVERY_SOUND: LazyLock<Vec<(Sound, Vec<f32>)>> = LazyLock::new(|| {
    use Sound::*;
    use Thing::*;
    #[rustfmt::skip]
    let things = [
        Alien, Balloon, Bee, Bird, Bubble, Bunny, Butterfly, Carrot, Cloud, Comet, Crab, Elephant,
        Firefly, Fish, Flower, Jellyfish, Leaf, Monkey, Moon, Octopus, Owl, Parrot, Planet, Rocket,
        Seaweed, Star, Sun, Toadstool, Tree,
    ];
    let of_play = [Click, Turn, Roll, Ladder, Rattle, Blocked, Bump, Win, Place, Sticker];
    let steps = (0..12).chain([u8::MAX]).flat_map(|step| [Hop(step), Rung(step)]);
    let voices = Counter::ALL.into_iter().flat_map(|who| Cry::ALL.map(|cry| Voice(who, cry)));
    let sounds = of_play.into_iter().chain([Snake, Lick, Slide, Tickle]).chain(steps);
    sounds.chain(voices).chain(things.map(Poke)).map(|sound| (sound, sound.samples())).collect()
});

fn those(wanted: impl Fn(Sound) -> bool) -> Vec<&'static (Sound, Vec<f32>)> {
    EVERY_SOUND.iter().filter(|(sound, _)| wanted(*sound)).collect()
}

/// No two have much the same level and brightness from moment to moment.
fn assert_distinct(sounds: &[&(Sound, Vec<f32>)]) {
    let outline = |samples: &[f32]| -> Vec<Option<f32>> {
        let octaves = |it| (energy(it) > 0.1).then(|| brightness(it).log2());
        samples.chunks(TENTH / 4).map(octaves).chain([None; 40]).take(40).collect()
    };
    let outlines: Vec<_> =
        sounds.iter().map(|(sound, samples)| (sound, outline(samples))).collect();
    for (index, (one, first)) in outlines.iter().enumerate() {
        for (other, second) in &outlines[..index] {
            let moments = first.iter().zip(second).filter(|(a, b)| a.is_some() || b.is_some());
            let gaps: Vec<f32> =
                moments.map(|(a, b)| a.zip(*b).map_or(1.0, |(a, b)| (a - b).abs())).collect();
            assert!(mean(&gaps) > 0.2, "{one:?} is like {other:?}: {}", mean(&gaps));
        }
    }
}

#[test]
fn no_sound_clips_or_leans_to_one_side() {
    for (sound, samples) in &*EVERY_SOUND {
        assert!(samples.iter().all(|sample| sample.abs() < 0.9), "{sound:?}: {}", peak(samples));
        assert!(mean(samples).abs() < 0.002, "{sound:?}: {}", mean(samples));
    }
}

#[test]
fn every_sound_starts_and_ends_in_silence() {
    for (sound, samples) in &*EVERY_SOUND {
        assert!(peak(&samples[..3]) < 0.005, "{sound:?} starts with a click");
        assert!(peak(&samples[samples.len() - 30..]) < 0.001, "{sound:?} is cut off");
    }
}

#[test]
fn news_is_equally_loud_and_voices_pokes_and_clicks_are_softer() {
    let usual = loudness(&Sound::Turn.samples());
    for (sound, samples) in &*EVERY_SOUND {
        let allowed = match sound {
            Sound::Click | Sound::Rung(_) => -7.0..-4.0,
            Sound::Voice(..) | Sound::Poke(_) | Sound::Tickle | Sound::Rattle => -3.5..-2.0,
            _ => -0.5..0.5,
        };
        let difference = loudness(samples) - usual;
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
fn each_rung_is_higher_up_to_a_limit() {
    let heights = [0, 1, 2, 5, 10].map(|rung| brightness(&Sound::Rung(rung).samples()));
    assert!(heights.is_sorted_by(|lower, higher| lower < higher), "{heights:?}");
    assert_eq!(Sound::Rung(10).samples(), Sound::Rung(u8::MAX).samples());
}

#[test]
fn a_ladder_rises_and_a_slide_falls() {
    let (ladder, slide) = (Sound::Ladder.samples(), Sound::Slide.samples());
    assert!(pitch(&ladder, 0.5) > 2 * pitch(&ladder, 0.0));
    assert!(pitch(&slide, 0.1) > 2 * pitch(&slide, 0.7));
}

#[test]
fn a_snake_asks_a_question() {
    let snake = Sound::Snake.samples();
    assert!(pitch(&snake, 0.49) > pitch(&snake, 0.32) + 50);
}

#[test]
fn voices_are_short_and_soft_edged() {
    for (sound, samples) in those(|sound| matches!(sound, Sound::Voice(..))) {
        let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
        assert!((0.2..=0.9).contains(&seconds), "{sound:?} lasts {seconds} s");
        assert!(brightness(samples) < 2_500.0, "{sound:?} is shrill: {}", brightness(samples));
        assert!(sharpest_turn(samples) < 0.06, "{sound:?} clicks: {}", sharpest_turn(samples));
    }
}

#[test]
fn no_two_characters_say_a_cry_alike() {
    for cry in Cry::ALL {
        assert_distinct(&those(|sound| matches!(sound, Sound::Voice(_, it) if it == cry)));
    }
}

#[test]
fn no_two_cries_of_a_character_are_alike() {
    for counter in Counter::ALL {
        assert_distinct(&those(|sound| matches!(sound, Sound::Voice(it, _) if it == counter)));
    }
}

#[test]
fn no_two_things_answer_a_poke_alike() {
    assert_distinct(&those(|sound| matches!(sound, Sound::Poke(_))));
}
