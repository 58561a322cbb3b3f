//! Colours, and mixing them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An sRGB colour. In a theme and in SVG it is `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub(crate) const WHITE: Self = Self([255; 3]);

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The colour `share` of the way, from 0 to 1, through evenly spaced `stops`.
    pub(crate) fn along(stops: &[Self], share: f32) -> Self {
        let place = share * (stops.len() - 1) as f32;
        stops[place as usize].mix(stops[place.ceil() as usize], place.fract())
    }

    /// As it looks in a light that turns black into `black` and white into `white`.
    pub(crate) fn within(self, black: Self, white: Self) -> Self {
        Self(std::array::from_fn(|at| black.mix(white, f32::from(self.0[at]) / 255.0).0[at]))
    }

    pub(crate) fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    /// Darkens towards plum rather than black, which keeps shadows rich.
    pub fn darker(self, share: f32) -> Self {
        self.mix(Self([0x1c, 0x08, 0x20]), share)
    }
}

impl From<Rgb> for String {
    fn from(colour: Rgb) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(|value| Self([(value >> 16) as u8, (value >> 8) as u8, value as u8]))
            .ok_or_else(|| format!("a colour is written #rrggbb, not {text:?}"))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
