//! Asks before a game is ended. The big button keeps it, and the other waits for the tapping to stop.

use crate::prelude::*;

const WIDTH: f32 = 440.0;
const PORTRAIT: f32 = 84.0;

pub(crate) fn confirm_new_game(reason: Phrase, start: fn(&mut Commands)) -> impl Bundle {
    confirm(phrase!("menu-confirm-title"), reason, phrase!("menu-confirm-yes"), start)
}

pub(crate) fn confirm(
    title: Phrase,
    reason: Phrase,
    yes: Phrase,
    action: impl Fn(&mut Commands) + Send + Sync + 'static,
) -> impl Bundle {
    let answer = |id, words| button(id, words).high(BIG_TARGET).stretchy();
    let agree = move |_: On<Activate>, mut commands: Commands, presses: Res<Presses>| {
        if presses.is_meant(PressKind::Ending) {
            commands.set_state(Menu::Closed);
            action(&mut commands);
        }
    };
    let stay = answer("go-back", phrase!("menu-confirm-no")).primary().icon(Icon::Left);
    let answers = children![
        (stay.on_press(open(Menu::Closed)), DefaultFocus(true)),
        (answer("agree", yes).kind(guarded_look()).on_press(agree), Guarded),
    ];
    let reason = children![
        picture(Picture::Counter(Counter::Chick.into(), Mood::LookingRight), square(PORTRAIT)),
        rest_of_row(reason, Size::Body, Tone::Ink),
    ];
    dialog(title, WIDTH, (Spawn((row().padded(GAP), reason)), Spawn((row(), answers))))
}
