//! The snakes' sounds, which are playful and not frightening.

use super::instruments::{MARIMBA, TABLE, WHISTLE, bloop, note, slide};
use super::throat::{AH, EE, EH, OH, OO, Throat, syllable};
use super::track::Track;

const HISS: f32 = 4_200.0;
const SNAKE: Throat = Throat { pitch: 4.0, mellowness: 1.4, breath: 0.15, ..Throat::CHILD };
const TONGUE: Throat = Throat { pitch: 0.0, mellowness: 0.6, flutter: (27.0, 0.8), ..SNAKE };

/// "Sss... ooh?"
pub(crate) fn notice() -> Track {
    let mut track = Track::new(0.62);
    track.hiss(0.0, 0.3, HISS, 0.9);
    SNAKE.say(&mut track, &[syllable(0.26, 0.34, &[0.0, -1.0, 2.0, 8.0], &[OH, OO, OO])]);
    track
}

pub(crate) fn tickle() -> Track {
    const GIGGLES: [&[f32]; 4] = [&[12.0, 10.0], &[11.0, 8.0], &[9.0, 6.0], &[7.0, 11.0]];
    let mut track = Track::new(0.68);
    for (index, pitches) in GIGGLES.into_iter().enumerate() {
        let start = 0.16 * index as f32;
        track.hiss(start, 0.1, HISS, 1.2);
        SNAKE.say(&mut track, &[syllable(start + 0.07, 0.08, pitches, &[EH, EE])]);
    }
    track
}

pub(crate) fn lick() -> Track {
    let mut track = Track::new(0.42);
    track.whoosh(0.0, 0.32, 600.0, 3_000.0, 1.0);
    TONGUE.say(&mut track, &[syllable(0.0, 0.31, &[0.0, 4.0, 16.0], &[OO, AH, EE])]);
    bloop(&mut track, 0.32, 0.07, 16.0, 31.0);
    track
}

pub(crate) fn slide_down() -> Track {
    const LANDING: f32 = 0.86;
    let mut track = Track::new(1.12);
    track.blow(0.0, 0.92, WHISTLE, slide(28.0, 2.0, 6.0, 1.3));
    MARIMBA.strike(&mut track, LANDING, note(0.0), 0.55);
    TABLE.strike(&mut track, LANDING, note(-5.0), 0.3);
    track
}
