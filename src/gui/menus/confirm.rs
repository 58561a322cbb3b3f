//! Asks before a new game takes the place of an unfinished one.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::text::phrase;

const WIDTH: f32 = 440.0;

pub(crate) fn confirm_new_game(start: fn(&mut Commands)) -> impl Bundle {
    let answer = |id, words| button(id, words).node(block().high(BIG_TARGET)).stretchy();
    let agree = move |_: On<Activate>, mut commands: Commands| {
        commands.set_state(Menu::Closed);
        start(&mut commands);
    };
    let reason = paragraph(phrase!("menu-confirm-body"), Size::Body, Tone::Ink);
    let answers = children![
        (answer("go-back", phrase!("menu-confirm-no")).on_press(go_back), DefaultFocus(true)),
        answer("start-new", phrase!("menu-confirm-yes")).primary().on_press(agree),
    ];
    dialog(
        phrase!("menu-confirm-title"),
        WIDTH,
        (Spawn((block().padded(GAP), children![reason])), Spawn((row(), answers))),
    )
}
