//! The page of Settings for those who see, hear or press with difficulty.

use art::{Illustration, Theme};
use store::Settings;

use super::setting_widgets::{Toggle, less_and_more, stepped, stepper};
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
    let seeing = children_of(for_seeing().map(|it| it.tile(TILE[shape])));
    let seeing = (column(), children![(row().gap(TIGHT_GAP), seeing), text_sizes()]);
    let pressing = children_of([1, 2].map(|count| (switches(count).tile(TILE[shape]), Guarded)));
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

fn for_seeing() -> [Toggle; 4] {
    let contrast = |id: &'static str, title, is_dark| Toggle {
        id,
        title,
        subject: Illustration::Contrast(is_dark),
        is_on: bind(move |prefs: &Prefs| prefs.theme == id),
        turn: Box::new(move |settings, _| turn_contrast(settings, id)),
    };
    [
        contrast("contrast", phrase!("access-contrast"), false),
        contrast("contrast-dark", phrase!("access-contrast-dark"), true),
        Toggle::of("close-view", phrase!("access-close-view"), Illustration::CloseView, |it| {
            &mut it.close_view
        }),
        Toggle::of(
            "reduced-motion",
            phrase!("settings-reduced-motion"),
            Illustration::Feather,
            |it| &mut it.reduced_motion,
        ),
    ]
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

fn switches(count: u8) -> Toggle {
    let (id, title, explanation) = match count {
        1 => ("one-switch", phrase!("access-one-switch"), phrase!("access-one-switch-explained")),
        _ => (
            "two-switches",
            phrase!("access-two-switches"),
            phrase!("access-two-switches-explained"),
        ),
    };
    // A toddler who hammers the screen must not turn every press into a switch's.
    let turn = move |settings: &mut Settings, (commands, presses): (&mut Commands, &Presses)| {
        if settings.switches == count {
            settings.switches = 0;
        } else if presses.is_meant(PressKind::Ending) {
            settings.switches = count;
            commands.trigger(Notice(explanation.clone()));
        }
    };
    let is_on = bind(move |prefs: &Prefs| prefs.switches == count);
    Toggle { id, title, subject: Illustration::Switches(count), is_on, turn: Box::new(turn) }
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
