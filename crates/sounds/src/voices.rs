//! The characters' voices. A cry has the same intonation from all of them, each in its own accent.

use std::f32::consts::TAU;

use rules::Counter;
use serde::{Deserialize, Serialize};

use super::throat::{AH, EE, EH, OH, OO, Syllable, Throat, Vowel, syllable, track_for};
use super::track::{Track, ease};

/// What a character has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cry {
    /// It is my turn.
    Hello,
    /// Poked.
    Giggle,
    Hooray,
    /// Sliding down a snake.
    Whee,
    UhOh,
    Dizzy,
    Yawn,
}

impl Cry {
    #[cfg(test)]
    pub const ALL: [Self; 7] =
        [Self::Hello, Self::Giggle, Self::Hooray, Self::Whee, Self::UhOh, Self::Dizzy, Self::Yawn];
}

const CHEEPS_A_SECOND: f32 = 11.0;
const BLEEPS_A_SECOND: f32 = 14.0;

const FOX: Throat =
    Throat { pitch: 14.0, smallness: 1.15, mellowness: 0.8, breath: 0.22, ..Throat::CHILD };
const FROG: Throat =
    Throat { pitch: -3.0, smallness: 0.85, mellowness: 0.4, flutter: (36.0, 0.9), ..Throat::CHILD };
const CHICK: Throat = Throat {
    pitch: 33.0,
    smallness: 2.0,
    mellowness: 4.5,
    flutter: (CHEEPS_A_SECOND, 0.85),
    ..Throat::CHILD
};
const BUNNY: Throat = Throat { pitch: 28.0, smallness: 1.6, mellowness: 2.4, ..Throat::CHILD };
const CAT: Throat = Throat { pitch: 9.0, smallness: 1.2, mellowness: 0.3, ..Throat::CHILD };
const ROBOT: Throat =
    Throat { pitch: 12.0, mellowness: 1.5, evens: 0.0, breath: 0.0, ..Throat::CHILD };

#[rustfmt::skip]
fn syllables(counter: Counter, cry: Cry) -> Vec<Syllable> {
    match (cry, counter) {
        // Each greets in its own language: yip yip, ribbit, cheep cheep, eek eek, meow, bee-doo-beep.
        (Cry::Hello, Counter::Fox) => vec![
            syllable(0.0, 0.11, &[2.0, 3.0, -2.0], &[EH, AH]),
            syllable(0.17, 0.14, &[4.0, 6.0, 1.0], &[EH, AH])],
        (Cry::Hello, Counter::Frog) => vec![
            syllable(0.0, 0.19, &[-2.0, 1.0], &[OH, EH]),
            syllable(0.24, 0.14, &[2.0, 7.0], &[EH, EE])],
        (Cry::Hello, Counter::Chick) => vec![
            syllable(0.0, 0.1, &[1.0, 3.0, 0.0], &[AH]),
            syllable(0.17, 0.1, &[2.0, 5.0, 2.0], &[AH])],
        (Cry::Hello, Counter::Bunny) => vec![
            syllable(0.0, 0.08, &[-1.0, 2.0], &[EH]),
            syllable(0.12, 0.17, &[0.0, 5.0, 6.0], &[EH, EE])],
        (Cry::Hello, Counter::Cat) => vec![
            syllable(0.0, 0.52, &[0.0, 4.0, 3.0, 0.0], &[EE, EH, AH, AH, OH, OO])],
        (Cry::Hello, Counter::Robot) => vec![
            syllable(0.0, 0.09, &[4.0], &[EH]),
            syllable(0.11, 0.09, &[-5.0], &[OH]),
            syllable(0.22, 0.15, &[7.0], &[EH])],
        (Cry::Giggle, _) => vec![
            syllable(0.0, 0.085, &[5.0, 7.0, 5.0], &[EE]),
            syllable(0.11, 0.08, &[6.0, 7.0, 4.0], &[EE]),
            syllable(0.215, 0.08, &[4.0, 5.0, 2.0], &[EH]),
            syllable(0.32, 0.08, &[2.0, 3.0, 0.0], &[EH]),
            syllable(0.43, 0.12, &[1.0, 2.0, 3.0], &[EH, EE])],
        (Cry::Hooray, _) => vec![
            syllable(0.0, 0.14, &[-1.0, 0.0], &[OO]),
            syllable(0.18, 0.47, &[2.0, 7.0, 7.5, 7.0], &[AH, EH, EH, EE])],
        (Cry::Whee, _) => vec![
            syllable(0.0, 0.87, &[0.0, 8.0, 7.0, 5.0, 2.0, -1.0, -4.0], &[OO, EH, EE, EE, EE, EE])],
        (Cry::UhOh, _) => vec![
            syllable(0.0, 0.13, &[3.0, 3.5], &[AH]),
            syllable(0.23, 0.3, &[-0.5, -1.0, -2.5], &[OH, OH, OO])],
        (Cry::Dizzy, _) => vec![
            syllable(0.0, 0.8, &[1.0, 5.0, -1.0, 3.5, -2.5, 2.0, -4.0, 0.0, -5.0],
                &[OO, AH, OO, AH, OO, AH, OO, OH, OO])],
        (Cry::Yawn, _) => vec![
            syllable(0.0, 0.68, &[-3.0, 1.0, 0.0, -4.0, -8.0], &[OH, AH, AH, OH, OO]),
            syllable(0.74, 0.13, &[-6.0, -7.0], &[OH, OO])],
    }
}

pub(crate) fn voice(counter: Counter, cry: Cry) -> Track {
    let throat = match counter {
        Counter::Fox => FOX,
        Counter::Frog => FROG,
        Counter::Chick => CHICK,
        Counter::Bunny => BUNNY,
        Counter::Cat => CAT,
        Counter::Robot => ROBOT,
    };
    let syllables = syllables(counter, cry);
    let mut track = track_for(&syllables);
    for it in syllables {
        throat.sing(&mut track, it.start, it.length, |time| accent(counter, &it, time));
    }
    track
}

/// The pitch and the vowel that a character makes of a syllable.
fn accent(counter: Counter, syllable: &Syllable, time: f32) -> (f32, Vowel) {
    let (pitch, vowel) = (syllable.pitch_at(time), syllable.vowel_at(time));
    let share = time / syllable.length;
    let sway = |rate: f32| (TAU * rate * time).sin();
    match counter {
        // Leaps up to every note through a "y", and drops it at the end.
        Counter::Fox => {
            let (leap, drop) =
                (1.0 - ease(time / 0.04), ease((time - syllable.length) / 0.05 + 1.0));
            (pitch - 7.0 * leap - 4.0 * drop, towards(vowel, EE, leap))
        }
        Counter::Frog => (pitch + 2.0 * share, vowel),
        // Every pulse is a little arch.
        Counter::Chick => (0.6 * pitch - 1.5 * (TAU * CHEEPS_A_SECOND * time).cos(), vowel),
        // Trembles, and turns up at the end.
        Counter::Bunny => (0.75 * pitch + 0.35 * sway(19.0) + 2.0 * share.powi(4), vowel),
        // Opens from an "m" and closes to a "w".
        Counter::Cat => {
            let (opening, closing) = (1.0 - ease(share / 0.3), ease(2.5 * share - 1.5));
            let pitch = pitch - 2.5 * opening - 1.5 * closing + 0.25 * sway(7.0);
            (pitch, towards(towards(vowel, EE, opening), OO, closing))
        }
        // Cannot glide, so it steps through the five-note scale.
        Counter::Robot => {
            let held = ((time * BLEEPS_A_SECOND).floor() + 0.5) / BLEEPS_A_SECOND;
            (pentatonic(1.3 * syllable.pitch_at(held)), EH)
        }
    }
}

fn towards(from: Vowel, to: Vowel, share: f32) -> Vowel {
    [0, 1].map(|which| from[which] + share * (to[which] - from[which]))
}

/// The note of the five-note scale that is at about this many semitones from C.
fn pentatonic(semitones: f32) -> f32 {
    const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
    let degree = (semitones * 5.0 / 12.0).round();
    12.0 * degree.div_euclid(5.0) + SCALE[degree.rem_euclid(5.0) as usize]
}
