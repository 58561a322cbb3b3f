//! The logo, and the button that opens the menu.

use super::voice_button::voice_button;
use crate::game::CurrentRoom;
use crate::prelude::*;

const HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 60.0, squat: TARGET, low: TARGET, tall: 56.0, narrow: TARGET };

pub(crate) fn menu_button() -> impl Bundle {
    let plan = button("menu", phrase!("menu-title")).only_icon(Icon::Menu);
    (plan.on_press(open(Menu::Pause)), ScannedLast)
}

/// The logo, beside the menu's button. Setup has the voice's too, and a host one for visitors.
pub(crate) fn masthead(shape: Shape, screen: GameState) -> impl Bundle {
    let logo =
        (block().stretchy().high(HEIGHT[shape]), children![picture(Picture::Logo, covering())]);
    let has_visitors = bind(|room: &CurrentRoom| !room.roster.visitors.is_empty());
    let visitors = || {
        let count = bind(|room: &CurrentRoom| Phrase::from(room.roster.visitors.len()));
        let plan = button("visitors", count).named(phrase!("visitors-title")).icon(Icon::Eye);
        plan.on_press(open(Menu::Visitors))
    };
    let voice = voice_button(button("voice", phrase!("menu-voice")).only_icon(Icon::Voice));
    let parts = (
        Spawn(logo),
        Spawn((block(), when(has_visitors, visitors))),
        spawn_all((screen == GameState::Setup).then_some(voice)),
        Spawn(menu_button()),
    );
    (row().high(HEIGHT[shape]).rigid(), Children::spawn(parts))
}
