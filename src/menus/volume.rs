//! The row of Settings that sets how loud the game is.

use crate::prelude::*;

const VOLUME_STEPS: u8 = 10;
const VOLUME_STEP: u8 = 10;
const METER_HEIGHT: f32 = 30.0;
const METER_GAP: f32 = 3.0;
const BAR_RADIUS: f32 = 4.0;
/// The height of a bar for no volume at all, as a percentage of the tallest.
const LOWEST_BAR: f32 = 30.0;

pub(super) fn volume() -> impl Bundle {
    let change = |by: fn(u8, u8) -> u8| {
        move |_: On<Activate>, mut prefs: ResMut<Prefs>| {
            prefs.volume = by(prefs.volume, VOLUME_STEP).min(VOLUME_STEPS * VOLUME_STEP);
            prefs.muted = false;
        }
    };
    (
        row(),
        children![
            button("mute", phrase!("settings-mute"))
                .only_icon(bind(|it: &Prefs| if it.muted { Icon::Muted } else { Icon::Sound }))
                .chosen(bind(|prefs: &Prefs| prefs.muted))
                .on_press(|_: On<Activate>, mut prefs: ResMut<Prefs>| prefs.muted = !prefs.muted),
            button("quieter", phrase!("settings-quieter"))
                .only_icon(Icon::Minus)
                .on_press(change(u8::saturating_sub)),
            meter(),
            button("louder", phrase!("settings-louder"))
                .only_icon(Icon::Plus)
                .on_press(change(u8::saturating_add)),
        ],
    )
}

fn meter() -> impl Bundle {
    let bar = |step: u8| {
        let height = percent(LOWEST_BAR.lerp(100.0, f32::from(step) / f32::from(VOLUME_STEPS)));
        let fill = bind(move |prefs: &Prefs| {
            let is_lit = !prefs.muted && prefs.volume >= step * VOLUME_STEP;
            Fill(if is_lit { Tone::Selected } else { Tone::Track })
        });
        (Node { height, ..block().stretchy().rounded(BAR_RADIUS) }, fill)
    };
    (
        block().stretchy().high(METER_HEIGHT).gap(METER_GAP).aligned(AlignItems::End),
        bind(|prefs: &Prefs| Spoken::from(phrase!("settings-volume", percent = prefs.volume))),
        children_of((1..=VOLUME_STEPS).map(bar)),
    )
}
