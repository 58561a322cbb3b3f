//! The Settings dialog: world, speed, sound and the rest. They take effect at once.

use art::{Illustration, Theme};
use store::{Settings, Speed};

use super::volume::volume;
use crate::prelude::*;

const WIDTH: ByShape<f32> = ByShape { wide: 620.0, squat: 620.0, tall: 470.0 };
const WORLD_COLUMNS: ByShape<u16> = ByShape { wide: 4, squat: 8, tall: 4 };
const WORLD_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 96.0, low: 96.0, tall: 104.0, narrow: 84.0 };
const SPEED_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 80.0, squat: 76.0, low: 96.0, tall: 88.0, narrow: 68.0 };
const SWITCH_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 84.0, squat: 92.0, low: 96.0, tall: 104.0, narrow: 88.0 };
const TWO_LINES: f32 = 30.0;
const ONE_LINE: f32 = 18.0;
const TICK: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Settings, spawn_settings));
}

fn spawn_settings(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let speeds_and_switches =
        if shape == Shape::Low { grid(2).gap(3.0 * GAP) } else { column().gap(2.0 * GAP) };
    commands.spawn(dialog(
        phrase!("settings-title"),
        WIDTH[shape],
        (
            Spawn(group(phrase!("settings-theme"), worlds(shape), shape)),
            Spawn((
                speeds_and_switches,
                children![group(phrase!("settings-speed"), speeds(shape), shape), switches(shape)],
            )),
            Spawn((Section::Group(phrase!("settings-sound")), volume())),
        ),
    ));
}

fn tile(id: Control, words: Phrase, subject: Picture, height: f32, caption: f32) -> ButtonPlan {
    button(id, words).tile(subject).size(Size::Small).wrapping(caption).node(block().high(height))
}

fn worlds(shape: Shape) -> impl Bundle {
    let caption = if shape == Shape::Wide || shape == Shape::Tall { ONE_LINE } else { TWO_LINES };
    let option = |(index, theme): (usize, Option<&'static Theme>)| {
        let (words, subject) = match theme {
            Some(theme) => (theme.name(), Picture::Postcard(CurrentTheme(theme))),
            None => {
                (phrase!("settings-boards-world"), Picture::Illustration(Illustration::Palette))
            }
        };
        let id = theme.map_or("", |theme| theme.id.as_str());
        tile(("world", index).into(), words, subject, WORLD_TILE[shape], caption)
            .chosen(bind(move |prefs: &Prefs| Theme::named(&prefs.theme) == theme))
            .on_press(move |_: On<Activate>, mut prefs: ResMut<Prefs>| {
                id.clone_into(&mut prefs.theme)
            })
    };
    let options = [None].into_iter().chain(Theme::all().iter().map(Some)).enumerate().map(option);
    (grid(WORLD_COLUMNS[shape]).gap(TIGHT_GAP), children_of(options.collect::<Vec<_>>()))
}

fn speeds(shape: Shape) -> impl Bundle {
    let speeds = [
        (Speed::Relaxed, phrase!("settings-relaxed"), Illustration::Tortoise),
        (Speed::Normal, phrase!("settings-normal"), Illustration::Walker),
        (Speed::Fast, phrase!("settings-fast"), Illustration::Hare),
        (Speed::Instant, phrase!("settings-instant"), Illustration::Lightning),
    ];
    let caption = if shape == Shape::Low { TWO_LINES } else { ONE_LINE };
    let option = |(speed, words, subject)| {
        (
            speed,
            tile(
                ("speed", speed as usize).into(),
                words,
                Picture::Illustration(subject),
                SPEED_TILE[shape],
                caption,
            ),
        )
    };
    segments(
        speeds.map(option).into(),
        bind(|prefs: &Prefs| prefs.speed),
        |prefs: &mut Prefs, speed| {
            prefs.speed = speed;
        },
    )
}

/// What a screen reader says of a switch.
pub(super) fn on_or_off(label: Phrase, is_on: Bound<bool>) -> Bound<Spoken> {
    is_on.map(move |is_on| Spoken {
        label: label.clone(),
        setting: Some(if is_on { phrase!("settings-on") } else { phrase!("settings-off") }),
    })
}

type Flag = fn(&mut Settings) -> &mut bool;

fn switches(shape: Shape) -> impl Bundle {
    let switches: [(_, _, _, Flag); 4] = [
        ("music", phrase!("settings-music"), Illustration::Notes, |it| &mut it.music),
        ("reduced-motion", phrase!("settings-reduced-motion"), Illustration::Feather, |it| {
            &mut it.reduced_motion
        }),
        ("show-chances", phrase!("settings-show-chances"), Illustration::Chances, |it| {
            &mut it.show_chances
        }),
        ("full-screen", phrase!("settings-full-screen"), Illustration::Screen, |it| {
            &mut it.fullscreen
        }),
    ];
    let caption = if shape == Shape::Wide { ONE_LINE } else { TWO_LINES };
    let switch = |(id, title, subject, flag): (&'static str, Phrase, _, Flag)| {
        let is_on = bind(move |prefs: &Prefs| *flag(&mut prefs.0.clone()));
        let spoken = on_or_off(title.clone(), is_on.clone());
        let corner = Node { top: px(GAP), right: px(GAP), ..floating() };
        let tick = (
            corner,
            is_on.clone().map(visible_if),
            children![icon(Icon::Check, TICK, Tone::OnSelected)],
        );
        tile(id.into(), title, Picture::Illustration(subject), SWITCH_TILE[shape], caption)
            .spoken(spoken)
            .chosen(is_on)
            .holding(tick)
            .stretchy()
            .on_press(move |_: On<Activate>, mut prefs: ResMut<Prefs>| *flag(&mut prefs) ^= true)
    };
    (Node { min_width: px(0), ..row().gap(TIGHT_GAP) }, children_of(switches.map(switch)))
}
