//! The game's sounds, synthesised when they are needed.

mod instruments;
#[cfg(test)]
mod tests;
mod track;
mod tunes;

/// Samples a second.
pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// The root mean square of a sound's loudest tenth of a second.
const LOUDNESS: f32 = 0.13;
/// Buttons are pressed often and tell no news, so they are quieter.
const CLICK_LOUDNESS: f32 = 0.07;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    /// A button is pressed.
    Click,
    /// Somebody's turn begins.
    Turn,
    /// The die tumbles and settles.
    Roll,
    /// A counter lands on this step of its walk, counted from 0. Each step is a note higher.
    Hop(u8),
    /// A counter climbs.
    Ladder,
    /// A counter is bitten and slides down.
    Snake,
    /// A roll cannot be played.
    Blocked,
    /// A counter is sent back to the start.
    Bump,
    /// Somebody has won.
    Win,
}

impl Sound {
    /// The sound in mono at [`SAMPLE_RATE`], from silence to silence.
    pub(crate) fn samples(self) -> Vec<f32> {
        let track = match self {
            Self::Click => tunes::click(),
            Self::Turn => tunes::turn(),
            Self::Roll => tunes::roll(),
            Self::Hop(step) => tunes::hop(step),
            Self::Ladder => tunes::ladder(),
            Self::Snake => tunes::snake(),
            Self::Blocked => tunes::blocked(),
            Self::Bump => tunes::bump(),
            Self::Win => tunes::win(),
        };
        track.finish(if self == Self::Click { CLICK_LOUDNESS } else { LOUDNESS })
    }
}
