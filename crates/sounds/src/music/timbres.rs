//! What each instrument of the music is made of. Times are in seconds.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Instrument {
    Air,
    Bass,
    Celesta,
    Clarinet,
    Drum,
    Flute,
    Harp,
    Kalimba,
    Marimba,
    MusicBox,
    Ocarina,
    Pad,
    Ukulele,
    Vibraphone,
    Whistle,
}

#[derive(Clone, Copy)]
pub(super) struct Timbre {
    /// The sines that make up a note, each as (multiple of the pitch, strength, decay time).
    pub partials: &'static [(f32, f32, f32)],
    pub attack: f32,
    /// The decay time once the note is let go.
    pub release: f32,
    /// How far from its pitch a note starts, as a share of it.
    pub bend: f32,
    /// How far the pitch of a long note sways, as a share of it.
    pub vibrato: f32,
    /// How much the level flutters, which is heard as air.
    pub breath: f32,
}

const STRUCK: Timbre =
    Timbre { partials: &[], attack: 0.004, release: 0.3, bend: 0.0, vibrato: 0.0, breath: 0.0 };
const BLOWN: Timbre =
    Timbre { attack: 0.045, release: 0.045, vibrato: 0.005, breath: 0.04, ..STRUCK };
const HELD: Timbre = Timbre { attack: 0.7, release: 0.22, ..STRUCK };

impl Instrument {
    #[rustfmt::skip]
    pub fn timbre(self) -> Timbre {
        match self {
            // Partials that are slightly apart beat slowly, like a section of players.
            Self::Air => Timbre { attack: 1.0, breath: 0.08, partials: &[
                (0.999, 0.6, 9.0), (1.002, 0.3, 9.0), (2.003, 0.25, 6.0)], ..HELD },
            Self::Pad => Timbre { partials: &[
                (0.999, 0.6, 6.0), (1.002, 0.3, 6.0), (2.0, 0.3, 4.0), (3.003, 0.08, 3.0)], ..HELD },
            // A small speaker plays only its overtones.
            Self::Bass => Timbre { attack: 0.01, release: 0.08, partials: &[
                (1.0, 0.8, 0.9), (2.0, 0.6, 0.6), (3.0, 0.32, 0.35), (4.0, 0.14, 0.2), (5.0, 0.05, 0.1)], ..STRUCK },
            Self::Celesta => Timbre { attack: 0.006, release: 0.35, partials: &[
                (1.0, 0.95, 0.8), (2.0, 0.14, 0.35), (3.0, 0.03, 0.15), (4.0, 0.06, 0.08)], ..STRUCK },
            Self::Clarinet => Timbre { vibrato: 0.002, breath: 0.02, partials: &[
                (1.0, 0.54, 3.0), (2.0, 0.03, 3.0), (3.0, 0.13, 1.5), (5.0, 0.02, 1.0)], ..BLOWN },
            // A skin is stretched by the hand, so it starts sharp.
            Self::Drum => Timbre { bend: 0.16, attack: 0.003, partials: &[
                (1.0, 1.0, 0.08), (1.59, 0.4, 0.04), (2.14, 0.3, 0.025), (2.92, 0.2, 0.014), (4.1, 0.1, 0.008)], ..STRUCK },
            Self::Flute => Timbre { attack: 0.035, breath: 0.06, partials: &[
                (1.0, 0.58, 2.5), (2.0, 0.15, 2.0), (3.0, 0.05, 1.0), (4.0, 0.012, 0.3)], ..BLOWN },
            Self::Harp => Timbre { release: 0.2, partials: &[
                (1.0, 0.9, 0.8), (2.0, 0.36, 0.4), (3.0, 0.14, 0.2), (4.0, 0.05, 0.1), (5.0, 0.025, 0.06)], ..STRUCK },
            Self::Kalimba => Timbre { release: 0.22, bend: 0.006, partials: &[
                (1.0, 1.05, 0.45), (2.0, 0.08, 0.2), (5.9, 0.1, 0.03)], ..STRUCK },
            Self::Marimba => Timbre { attack: 0.003, partials: &[
                (1.0, 1.2, 0.24), (4.0, 0.2, 0.05), (9.2, 0.04, 0.012)], ..STRUCK },
            Self::MusicBox => Timbre { attack: 0.003, release: 0.4, partials: &[
                (1.0, 0.8, 0.75), (1.002, 0.18, 0.9), (3.0, 0.07, 0.25), (6.27, 0.1, 0.06)], ..STRUCK },
            Self::Ocarina => Timbre { attack: 0.07, release: 0.08, bend: -0.012, partials: &[
                (1.0, 0.6, 2.5), (2.0, 0.04, 2.0), (3.0, 0.03, 1.5)], ..BLOWN },
            Self::Ukulele => Timbre { attack: 0.003, release: 0.07, bend: 0.003, partials: &[
                (1.0, 1.0, 0.38), (2.0, 0.5, 0.2), (3.0, 0.26, 0.11), (4.0, 0.1, 0.07), (6.0, 0.05, 0.035)], ..STRUCK },
            Self::Vibraphone => Timbre { attack: 0.007, partials: &[
                (1.0, 0.78, 1.1), (1.006, 0.12, 1.1), (4.0, 0.08, 0.2)], ..STRUCK },
            Self::Whistle => Timbre { bend: -0.035, vibrato: 0.008, partials: &[
                (1.0, 0.62, 2.0), (2.0, 0.025, 2.0)], ..BLOWN },
        }
    }
}
