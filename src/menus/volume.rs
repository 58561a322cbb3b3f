//! The rows of Settings that set how loud the game is, and each kind of sound in it.

use store::Settings;

use super::setting_widgets::{Field, less_and_more, of_field, stepped, stepper};
use crate::prelude::*;

const VOLUME_STEPS: u8 = 10;
const VOLUME_STEP: u8 = 10;
const METER_HEIGHT: f32 = 26.0;
const METER_GAP: f32 = 3.0;
const BAR_RADIUS: f32 = 4.0;
/// The height of a bar for no volume at all, as a percentage of the tallest.
const LOWEST_BAR: f32 = 30.0;

pub(super) fn whole_volume() -> impl Bundle {
    let mute = button("mute", phrase!("settings-mute"))
        .only_icon(bind(|it: &Prefs| if it.muted { Icon::Muted } else { Icon::Sound }))
        .chosen(bind(|prefs: &Prefs| prefs.muted))
        .on_press(|_: On<Activate>, mut prefs: ResMut<Prefs>| prefs.muted = !prefs.muted);
    let names = [phrase!("settings-quieter"), phrase!("settings-louder")];
    let field: Field<u8> = |it| &mut it.volume;
    (row(), children![mute, stepper("volume", names, children![meter(field)], change(field))])
}

pub(super) fn volume_of(id: &'static str, what: Phrase, field: Field<u8>) -> impl Bundle {
    let middle = children![fitted(what.clone(), Size::Snug, Tone::Ink), meter(field)];
    stepper(id, less_and_more(what), middle, change(field))
}

fn change(field: Field<u8>) -> impl Fn(&mut Settings, i8) + Copy {
    move |settings, way| {
        *field(settings) = stepped(*field(settings), way * VOLUME_STEP as i8, Settings::VOLUMES);
        settings.muted = false;
    }
}

fn meter(field: Field<u8>) -> impl Bundle {
    let bar = move |step: u8| {
        let height = percent(LOWEST_BAR.lerp(100.0, f32::from(step) / f32::from(VOLUME_STEPS)));
        let fill = of_field(field).with(bind(|prefs: &Prefs| prefs.muted), move |volume, muted| {
            let is_lit = muted != Some(true) && volume >= step * VOLUME_STEP;
            Fill(if is_lit { Tone::Selected } else { Tone::Track })
        });
        (Node { height, ..block().stretchy().rounded(BAR_RADIUS) }, fill)
    };
    (
        block().full_width().high(METER_HEIGHT).gap(METER_GAP).aligned(AlignItems::End),
        of_field(field).map(|it| Spoken::from(phrase!("settings-volume", percent = it))),
        children_of((1..=VOLUME_STEPS).map(bar)),
    )
}
