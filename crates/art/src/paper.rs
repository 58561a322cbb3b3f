//! The sizes of paper, and what lies where on a sheet.

use serde::{Deserialize, Serialize};

use super::geometry::{Point, Rect, point, rect};

/// A millimetre, in points.
pub(crate) const MILLIMETRE: f32 = 72.0 / 25.4;
/// What printers cannot reach, in points.
pub(crate) const UNPRINTABLE: f32 = 18.0;
/// The countries that use Letter, as the Unicode CLDR lists them.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    A3,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::A4, Self::A3, Self::Letter];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::A3 => "a3",
            Self::Letter => "letter",
        }
    }

    /// The usual paper in a locale such as `en-US` or `fr_CA.UTF-8`.
    pub fn usual_in(locale: &str) -> Self {
        let mut after_language = locale.split(['-', '_', '.', '@']).skip(1);
        if after_language.any(|it| LETTER_REGIONS.contains(&it)) { Self::Letter } else { Self::A4 }
    }

    /// The sheet held upright, in points.
    pub(crate) fn upright(self) -> Rect {
        let Point { x: width, y: height } = match self {
            Self::A4 => point(210.0, 297.0) * MILLIMETRE,
            Self::A3 => point(297.0, 420.0) * MILLIMETRE,
            Self::Letter => point(612.0, 792.0),
        };
        rect(0.0, 0.0, width, height)
    }

    /// The sheet, turned whichever way shows `picture` larger, and where that then lies on it.
    pub(crate) fn filled_by(self, picture: Rect) -> (Rect, Rect) {
        let upright = self.upright();
        let turned = rect(0.0, 0.0, upright.height, upright.width);
        let sheet = if picture.width > picture.height { turned } else { upright };
        let room = sheet.grown(-UNPRINTABLE);
        let scale = (room.width / picture.width).min(room.height / picture.height);
        let half = point(picture.width, picture.height) * (scale / 2.0);
        (sheet, Rect::around([sheet.centre() - half, sheet.centre() + half]))
    }
}
