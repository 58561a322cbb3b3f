//! The time of day in a team game, and how it colours a world.

use serde::{Deserialize, Serialize};

use super::parts::part;
use crate::Rgb;
use crate::drawing::put;
use crate::sheet::part_name;
use crate::theme::Scenery;

/// A step of the day, from the morning, which is the default, to night.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hour(pub(super) u8);

impl Hour {
    pub const NIGHT: Self = Self(16);

    /// The hour when that share of the day is used. It is night only when all of it is.
    pub fn of(used: f32) -> Self {
        Self((used.clamp(0.0, 1.0) * f32::from(Self::NIGHT.0)) as u8)
    }

    /// Every hour, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::NIGHT.0).map(Self)
    }

    /// The share of the day that is used when it begins.
    pub(super) fn used(self) -> f32 {
        f32::from(self.0.min(Self::NIGHT.0)) / f32::from(Self::NIGHT.0)
    }

    /// Its own among colours that are spread evenly over the day.
    fn colour(self, values: &str) -> Rgb {
        let read = |text| colour(text).expect("embedded art has colours");
        Rgb::along(&Vec::from_iter(values.split_whitespace().map(read)), self.used())
    }

    /// The same among numbers.
    fn number(self, values: &str) -> f32 {
        let read = |text: &str| text.parse::<f32>().expect("embedded art has numbers");
        let stops = Vec::from_iter(values.split_whitespace().map(read));
        let place = self.used() * (stops.len() - 1) as f32;
        let (from, to) = (stops[place as usize], stops[place.ceil() as usize]);
        from + (to - from) * place.fract()
    }
}

/// The colour to multiply a world's props by, so that they stand in the light of that hour.
pub fn light(scenery: Scenery, hour: Hour) -> Rgb {
    world_colour(scenery, "light", hour)
}

fn world_colour(scenery: Scenery, name: &str, hour: Hour) -> Rgb {
    hour.colour(part(&format!("{}/{name}", part_name(scenery))))
}

/// A world's SVG at that hour. Each `day(…)` in it, a list of colours or of numbers, becomes its
/// value then. Every other colour is moved into the range between the world's black and its white.
pub(super) fn at_hour(svg: &str, scenery: Scenery, hour: Hour) -> String {
    let [black, white] = ["black", "white"].map(|name| world_colour(scenery, name, hour));
    let mut lit = String::new();
    for piece in svg.replace("\"#fff\"", "\"#ffffff\"").split_inclusive('"') {
        match piece.strip_suffix('"').and_then(colour) {
            Some(plain) => put!(&mut lit, "{}\"", plain.within(black, white)),
            None => lit.push_str(piece),
        }
    }
    let mut pieces = lit.split("day(");
    let mut svg = pieces.next().unwrap_or_default().to_owned();
    for (values, rest) in pieces.filter_map(|piece| piece.split_once(')')) {
        if values.starts_with('#') {
            put!(&mut svg, "{}{rest}", hour.colour(values));
        } else {
            put!(&mut svg, "{}{rest}", hour.number(values));
        }
    }
    svg
}

fn colour(text: &str) -> Option<Rgb> {
    text.starts_with('#').then(|| text.to_owned().try_into().ok())?
}
