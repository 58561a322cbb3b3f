//! The page of Settings for those who see, hear or press with difficulty.

use art::{Illustration, Theme};
use store::Settings;

use super::setting_widgets::{less_and_more, stepped, stepper, ticked_tile, toggle};
use super::volume::volume_of;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 760.0, squat: 630.0, tall: 470.0 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 108.0, squat: 96.0, low: 100.0, tall: 96.0, narrow: 80.0 };
/// Each percentage that is offered, and the size of the letters that stand for it.
const TEXT_SIZES: [(u8, Size); 4] =
    [(100, Size::Small), (125, Size::Body), (150, Size::Large), (200, Size::Title)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Access, spawn_page));
}

fn spawn_page(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let columns = |count| grid(if shape.is_upright() { 1 } else { count }).gap(WIDE_GAP);
    let volumes = [
        volume_of("voice-volume", phrase!("menu-voice"), |it| &mut it.voice_volume),
        volume_of("effects-volume", phrase!("access-effects"), |it| &mut it.effects_volume),
        volume_of("music-volume", phrase!("settings-music"), |it| &mut it.music_volume),
    ];
    let seeing = (column(), children![for_seeing(TILE[shape]), text_sizes()]);
    let pressing = children_of([1, 2].map(|count| switches(count, TILE[shape])));
    let pressing = (column(), children![(row().gap(TIGHT_GAP), pressing), pace()]);
    let hearing = (Node { row_gap: px(THIN_GAP), ..columns(3) }, children_of(volumes));
    // An upright phone has no more room for titles than a low one.
    let titles = if shape.is_phone() { Shape::Low } else { shape };
    let above = children![
        group(phrase!("access-seeing"), seeing, titles),
        group(phrase!("access-pressing"), pressing, titles),
    ];
    let page =
        (Spawn((columns(2), above)), Spawn(group(phrase!("access-hearing"), hearing, titles)));
    commands.spawn(dialog(phrase!("access-title"), WIDTH[shape], page));
}

fn for_seeing(height: f32) -> impl Bundle {
    let contrast = |id: &'static str, title, is_dark| {
        let is_on = bind(move |prefs: &Prefs| prefs.theme == id);
        let turn = move |_: On<Activate>, mut prefs: ResMut<Prefs>| turn_contrast(&mut prefs, id);
        ticked_tile(id, title, Illustration::Contrast(is_dark), height, is_on).on_press(turn)
    };
    let (close, calm) = (phrase!("access-close-view"), phrase!("settings-reduced-motion"));
    let tiles = children![
        contrast("contrast", phrase!("access-contrast"), false),
        contrast("contrast-dark", phrase!("access-contrast-dark"), true),
        toggle("close-view", close, Illustration::CloseView, height, |it| &mut it.close_view),
        toggle("reduced-motion", calm, Illustration::Feather, height, |it| &mut it.reduced_motion),
    ];
    (row().gap(TIGHT_GAP), tiles)
}

/// High contrast takes the place of the world, which comes back when it is turned off.
fn turn_contrast(settings: &mut Settings, id: &str) {
    let old = std::mem::replace(&mut settings.theme, id.to_owned());
    if old == id {
        settings.theme = std::mem::take(&mut settings.theme_before_contrast);
    } else if !Theme::named(&old).is_some_and(Theme::is_high_contrast) {
        settings.theme_before_contrast = old;
    }
}

pub(super) fn switches_title(count: u8) -> Phrase {
    if count == 1 { phrase!("access-one-switch") } else { phrase!("access-two-switches") }
}

fn switches(count: u8, height: f32) -> impl Bundle {
    let (id, explanation) = match count {
        1 => ("one-switch", phrase!("access-one-switch-explained")),
        _ => ("two-switches", phrase!("access-two-switches-explained")),
    };
    // A toddler who hammers the screen must not turn every press into a switch's.
    let turn = move |_: On<Activate>,
                     mut commands: Commands,
                     mut prefs: ResMut<Prefs>,
                     presses: Res<Presses>| {
        if prefs.switches == count {
            prefs.switches = 0;
        } else if presses.is_meant(PressKind::Ending) {
            prefs.switches = count;
            commands.trigger(Notice(explanation.clone()));
        }
    };
    let is_on = bind(move |prefs: &Prefs| prefs.switches == count);
    let tile = ticked_tile(id, switches_title(count), Illustration::Switches(count), height, is_on);
    (tile.on_press(turn), Guarded)
}

fn text_sizes() -> impl Bundle {
    let option = |(percent, size): (u8, Size)| {
        let plan = button(("text-size", percent.into()), Phrase::verbatim("Aa")).size(size);
        (percent, plan.named(phrase!("access-text-percent", percent = percent)))
    };
    let in_force = bind(|scale: &TextScale| (100.0 * scale.0).round() as u8);
    let choose = |prefs: &mut Prefs, percent| prefs.text_size = Some(percent);
    let options = segments(TEXT_SIZES.map(option).into(), in_force, choose);
    (options, Section::Group(phrase!("access-text-size")))
}

fn pace() -> impl Bundle {
    let seconds = bind(|prefs: &Prefs| phrase!("access-seconds", seconds = prefs.switch_seconds));
    let middle = children![
        fitted(phrase!("access-pace"), Size::Small, Tone::InkSoft),
        fitted(seconds, Size::Body, Tone::Ink),
    ];
    stepper("pace", less_and_more(phrase!("access-pace")), middle, |it: &mut Settings, way| {
        it.switch_seconds = stepped(it.switch_seconds, way, Settings::SWITCH_SECONDS);
    })
}
