//! The logo, and the button that opens the menu.

use crate::prelude::*;

const HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 60.0, squat: TARGET, low: TARGET, tall: 56.0, narrow: TARGET };

pub(crate) fn menu_button() -> impl Bundle {
    button("menu", phrase!("menu-title")).only_icon(Icon::Menu).on_press(open(Menu::Pause))
}

/// The logo, beside the button that opens the menu.
pub(crate) fn masthead(shape: Shape) -> impl Bundle {
    let logo =
        (block().stretchy().high(HEIGHT[shape]), children![picture(Picture::Logo, covering())]);
    (row().high(HEIGHT[shape]).rigid(), children![logo, menu_button()])
}
