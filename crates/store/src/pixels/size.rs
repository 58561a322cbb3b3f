//! A picture's width and height, and the limit on them.

use text::{Phrase, phrase};

const MAX_MEGAPIXELS: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// The size that a header gives, if we will decode so much.
    pub fn checked(width: usize, height: usize) -> Result<Self, Phrase> {
        match width.saturating_mul(height) {
            0 => Err(phrase!("picture-damaged")),
            pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => {
                Err(phrase!("picture-too-many-pixels", megapixels = MAX_MEGAPIXELS))
            }
            _ => Ok(Self { width, height }),
        }
    }

    /// The same shape, made smaller if it has a side over `max_side`.
    pub fn within(self, max_side: u32) -> Self {
        let scale = (f64::from(max_side) / self.width.max(self.height) as f64).min(1.0);
        let [width, height] =
            [self.width, self.height].map(|side| ((side as f64 * scale).round() as usize).max(1));
        Self { width, height }
    }
}
