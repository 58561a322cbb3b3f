//! The sound that each thing in the scenery makes when it is poked.

use art::Thing;

use super::instruments::{BELL, HUM, MARIMBA, TABLE, WHISTLE, WOOD, bloop, note, run, slide};
use super::throat::{AH, EE, EH, OH, OO, Syllable, Throat, syllable, track_for};
use super::track::Track;

const ALIEN: Throat = Throat { pitch: 16.0, evens: 0.2, flutter: (24.0, 0.6), ..Throat::CHILD };
const BEE: Throat = Throat { pitch: -3.0, mellowness: 0.2, flutter: (9.0, 0.25), ..Throat::CHILD };
const ELEPHANT: Throat =
    Throat { pitch: 4.0, mellowness: 0.1, flutter: (47.0, 0.35), breath: 0.2, ..Throat::CHILD };
const MONKEY: Throat = Throat { pitch: 9.0, breath: 0.25, ..Throat::CHILD };
const OWL: Throat = Throat { pitch: 7.0, mellowness: 3.5, breath: 0.1, ..Throat::CHILD };
const PARROT: Throat =
    Throat { pitch: 15.0, smallness: 1.3, mellowness: 0.5, flutter: (75.0, 0.55), ..Throat::CHILD };
const SUN: Throat = Throat { pitch: 0.0, mellowness: 1.3, ..Throat::CHILD };

#[rustfmt::skip]
pub(crate) fn poke(thing: Thing) -> Track {
    match thing {
        Thing::Alien => call(ALIEN, &[
            syllable(0.0, 0.14, &[0.0, 8.0], &[OO, EE]),
            syllable(0.17, 0.12, &[5.0, -4.0], &[EE, OH]),
            syllable(0.33, 0.26, &[-2.0, 3.0, 0.0, 10.0], &[OO, AH, OO, EE])]),
        Thing::Bee => call(BEE, &[syllable(0.0, 0.6, &[0.0, 3.0, 1.0, 4.0, -1.0], &[EE, EH, EE])]),
        Thing::Elephant => call(ELEPHANT, &[
            syllable(0.0, 0.13, &[-4.0, 0.0], &[OH, AH]),
            syllable(0.17, 0.55, &[0.0, 7.0, 8.0, 8.0, 5.0], &[OH, AH, EH, AH])]),
        Thing::Monkey => call(MONKEY, &[
            syllable(0.0, 0.11, &[-4.0, 0.0, -2.0], &[OO]),
            syllable(0.16, 0.11, &[-3.0, 2.0, 0.0], &[OO]),
            syllable(0.33, 0.12, &[4.0, 10.0, 7.0], &[AH]),
            syllable(0.49, 0.15, &[5.0, 11.0, 7.0], &[AH])]),
        Thing::Owl => call(OWL, &[
            syllable(0.0, 0.17, &[0.5, 2.0, 1.0], &[OO]),
            syllable(0.3, 0.46, &[0.0, 2.0, 0.5, 0.0, -1.5], &[OO])]),
        Thing::Parrot => call(PARROT, &[
            syllable(0.0, 0.12, &[0.0, 4.0], &[EH, AH]),
            syllable(0.17, 0.3, &[3.0, 6.0, 4.0, -2.0], &[AH, AH, OH])]),
        Thing::Sun => call(SUN, &[
            syllable(0.0, 0.14, &[6.0, 7.0], &[OH]),
            syllable(0.19, 0.14, &[4.5, 4.0], &[OH]),
            syllable(0.38, 0.24, &[1.0, 0.0, -1.0], &[OH, OO])]),

        Thing::Balloon => made(0.5, |track| {
            TABLE.strike(track, 0.0, note(2.0), 0.9);
            track.blow(0.05, 0.42, HUM, slide(16.0, 26.0, 9.0, 0.9));
        }),
        Thing::Bird => made(0.55, |track| {
            track.blow(0.0, 0.1, WHISTLE, slide(31.0, 39.0, 0.0, 0.0));
            track.blow(0.14, 0.1, WHISTLE, slide(31.0, 40.0, 0.0, 0.0));
            track.blow(0.29, 0.24, WHISTLE, slide(38.0, 33.0, 5.0, 2.0));
        }),
        Thing::Bubble => made(0.22, |track| {
            bloop(track, 0.0, 0.09, 12.0, 31.0);
            bloop(track, 0.11, 0.05, 28.0, 36.0);
        }),
        Thing::Bunny => made(0.5, |track| {
            track.blow(0.0, 0.17, WHISTLE, slide(7.0, 19.0, 4.0, 1.5));
            track.blow(0.22, 0.25, WHISTLE, slide(9.0, 24.0, 6.0, 1.5));
        }),
        Thing::Butterfly => made(0.65, |track| {
            for (start, key) in run(0.05, &[24.0, 28.0, 24.0, 28.0, 26.0, 31.0, 26.0, 31.0, 33.0]) {
                track.ring(start, note(key), 0.6, 0.045);
            }
        }),
        Thing::Carrot => made(0.5, |track| {
            for (start, pitch) in run(0.14, &[2_100.0, 1_700.0, 1_900.0]) {
                WOOD.strike(track, start + 0.01, 0.4 * pitch, 0.5);
                track.hiss(start, 0.08, pitch, 0.9);
            }
        }),
        Thing::Cloud => made(0.75, |track| {
            track.whoosh(0.0, 0.35, 900.0, 450.0, 0.9);
            run(0.11, &[31.0, 26.0, 28.0]).for_each(|(at, key)| track.ring(0.3 + at, note(key), 0.22, 0.035));
        }),
        Thing::Comet => made(0.85, |track| {
            track.whoosh(0.0, 0.6, 3_000.0, 900.0, 0.3);
            for (start, key) in run(0.06, &[38.0, 36.0, 33.0, 31.0, 28.0, 26.0, 24.0]) {
                track.ring(start, note(key), 0.35, 0.11);
            }
        }),
        Thing::Crab => made(0.42, |track| {
            for (start, key) in [(0.0, 26.0), (0.06, 22.0), (0.2, 26.0), (0.26, 22.0), (0.32, 28.0)] {
                WOOD.strike(track, start, note(key), 1.0);
                TABLE.strike(track, start, note(key - 5.0), 0.5);
            }
        }),
        Thing::Firefly => made(0.5, |track| {
            run(0.13, &[33.0, 36.0]).for_each(|(at, key)| track.ring(at, note(key), 1.0, 0.07));
        }),
        Thing::Fish => made(0.45, |track| {
            run(0.13, &[2.0, 7.0, 4.0]).for_each(|(at, key)| bloop(track, at, 0.11, key, key + 12.0));
        }),
        Thing::Flower => made(0.8, |track| {
            track.blow(0.0, 0.2, WHISTLE, slide(12.0, 19.0, 0.0, 0.0));
            run(0.03, &[24.0, 28.0, 31.0]).for_each(|(at, key)| BELL.strike(track, 0.17 + at, note(key), 0.4));
        }),
        Thing::Jellyfish => made(0.7, |track| track.blow(0.0, 0.68, WHISTLE, slide(16.0, 9.0, 5.0, 5.0))),
        Thing::Leaf => made(0.45, |track| {
            track.whoosh(0.0, 0.17, 1_800.0, 3_000.0, 0.7);
            track.whoosh(0.16, 0.27, 2_800.0, 1_500.0, 0.6);
        }),
        Thing::Moon => made(0.95, |track| {
            run(0.19, &[19.0, 16.0, 12.0]).for_each(|(at, key)| BELL.strike(track, at, note(key), 1.0));
        }),
        Thing::Octopus => made(0.65, |track| {
            for (start, key) in run(0.07, &[0.0, 7.0, 2.0, 9.0, 4.0, 12.0, 7.0, 16.0]) {
                bloop(track, start, 0.08, key + 7.0, key);
            }
        }),
        Thing::Planet => made(0.95, |track| {
            // Two pitches close together throb.
            for (pitch, gain) in [(262.0, 0.7), (268.0, 0.6), (392.0, 0.6), (398.0, 0.5), (659.0, 0.4)] {
                track.ring(0.0, pitch, gain, 0.27);
            }
        }),
        Thing::Rocket => made(0.9, |track| {
            track.whoosh(0.0, 0.88, 280.0, 2_200.0, 1.3);
            track.blow(0.1, 0.75, &[0.13], slide(0.0, 28.0, 0.0, 0.0));
        }),
        Thing::Seaweed => made(0.7, |track| {
            track.whoosh(0.0, 0.36, 400.0, 1_000.0, 1.0);
            track.whoosh(0.3, 0.38, 1_000.0, 380.0, 0.9);
            track.blow(0.0, 0.68, &[0.2], slide(7.0, 7.0, 2.0, 4.0));
        }),
        Thing::Star => made(0.8, |track| {
            run(0.07, &[24.0, 31.0, 36.0]).for_each(|(at, key)| BELL.strike(track, at, note(key), 1.0));
        }),
        Thing::Toadstool => made(0.5, |track| {
            MARIMBA.strike(track, 0.0, note(0.0), 0.6);
            // A spring, whose wobble settles.
            track.blow(0.0, 0.48, HUM, |share| slide(9.0, 4.0, 8.0, 4.0)(1.0 - share));
        }),
        Thing::Tree => made(0.7, |track| {
            for (start, key) in run(0.13, &[4.0, 0.0]) {
                WOOD.strike(track, start, note(key + 12.0), 0.7);
                TABLE.strike(track, start, note(key), 1.0);
            }
            track.whoosh(0.2, 0.48, 2_400.0, 1_600.0, 0.25);
        }),
    }
}

fn made(length: f32, make: impl FnOnce(&mut Track)) -> Track {
    let mut track = Track::new(length);
    make(&mut track);
    track
}

fn call(throat: Throat, syllables: &[Syllable]) -> Track {
    let mut track = track_for(syllables);
    throat.say(&mut track, syllables);
    track
}
