//! The game's sounds and music, synthesised when they are needed.

mod instruments;
mod music;
mod noise;
mod pokes;
mod snake;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod throat;
mod track;
mod tunes;
mod voices;

pub use music::Music;
pub use voices::Cry;

use art::Thing;
use rules::Counter;
use serde::{Deserialize, Serialize};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// The root mean square of a sound's loudest tenth of a second.
const LOUDNESS: f32 = 0.13;
/// Voices are held, so they seem louder than they are; and a child may poke things all day.
const VOICE_LOUDNESS: f32 = 0.095;
/// Clicks and knocks come often and tell no news, so they are quieter.
const CLICK_LOUDNESS: f32 = 0.07;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sound {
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
    /// A counter steps on this rung, counted from 0. Each is a note higher, up to the eleventh.
    Rung(u8),
    /// A ladder is poked.
    Rattle,
    /// A snake notices a counter.
    Snake,
    /// A snake licks a counter.
    Lick,
    /// A counter slides down, and lands.
    Slide,
    /// A snake is poked.
    Tickle,
    /// A roll cannot be played.
    Blocked,
    /// A counter is sent back to the start.
    Bump,
    /// Somebody has won.
    Win,
    /// Somebody has come second or third.
    Place,
    /// A sticker pops on.
    Sticker,
    /// A character speaks.
    Voice(Counter, Cry),
    /// Something in the scenery is poked.
    Poke(Thing),
}

impl Sound {
    /// The sound in mono at [`SAMPLE_RATE`], from silence to silence.
    pub fn samples(self) -> Vec<f32> {
        let track = match self {
            Self::Click => tunes::click(),
            Self::Turn => tunes::turn(),
            Self::Roll => tunes::roll(),
            Self::Hop(step) => tunes::hop(step),
            Self::Ladder => tunes::ladder(),
            Self::Rung(rung) => tunes::rung(rung),
            Self::Rattle => tunes::rattle(),
            Self::Snake => snake::notice(),
            Self::Lick => snake::lick(),
            Self::Slide => snake::slide_down(),
            Self::Tickle => snake::tickle(),
            Self::Blocked => tunes::blocked(),
            Self::Bump => tunes::bump(),
            Self::Win => tunes::win(),
            Self::Place => tunes::place(),
            Self::Sticker => tunes::sticker(),
            Self::Voice(counter, cry) => voices::voice(counter, cry),
            Self::Poke(thing) => pokes::poke(thing),
        };
        track.finish(match self {
            Self::Click | Self::Rung(_) => CLICK_LOUDNESS,
            Self::Voice(..) | Self::Poke(_) | Self::Tickle | Self::Rattle => VOICE_LOUDNESS,
            _ => LOUDNESS,
        })
    }
}
