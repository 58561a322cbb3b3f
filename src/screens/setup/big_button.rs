//! The size of the buttons that leave Setup.

use crate::prelude::*;

pub(super) const BUTTON_HEIGHT: ByShape<f32> = ByShape { wide: 72.0, squat: 52.0, tall: 56.0 };

pub(super) fn big_button(id: &'static str, words: Phrase, shape: Shape) -> ButtonPlan {
    button(id, words).high(BUTTON_HEIGHT[shape]).stretchy()
}
