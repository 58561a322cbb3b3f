//! Theme, speed, sound and the rest. Each takes effect at once.

use bevy::ecs::spawn::SpawnableList;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::art::{Icon, Theme};
use crate::gui::engine::Prefs;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::store::{Settings, Speed};
use crate::text::{Phrase, phrase};

const WIDTH: f32 = 480.0;
const CHOICES_WIDTH: f32 = 340.0;
const SWITCH_WIDTH: f32 = 168.0;
const NARROW_SWITCH_WIDTH: f32 = 128.0;
/// The three switches stand side by side.
const LOW_WIDTH: f32 = 560.0;
const BETWEEN_SWITCHES: f32 = 18.0;
const VOLUME_STEPS: u8 = 10;
const VOLUME_STEP: u8 = 10;
const METER_HEIGHT: f32 = 30.0;
const METER_GAP: f32 = 3.0;
const BAR_RADIUS: f32 = 4.0;
/// The height of a bar for no volume at all, as a percentage of the tallest.
const LOWEST_BAR: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(|menu| menu == Menu::Settings, spawn_settings));
}

fn spawn_settings(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let switches = [
        Switch {
            id: "reduced-motion",
            title: phrase!("settings-reduced-motion"),
            is_on: |it| it.reduced_motion,
            set: |it, on| it.reduced_motion = on,
        },
        Switch {
            id: "show-chances",
            title: phrase!("settings-show-chances"),
            is_on: |it| it.show_chances,
            set: |it, on| it.show_chances = on,
        },
        Switch {
            id: "full-screen",
            title: phrase!("settings-full-screen"),
            is_on: |it| it.fullscreen,
            set: |it, on| it.fullscreen = on,
        },
    ];
    let switch_width = if shape == Shape::Narrow { NARROW_SWITCH_WIDTH } else { SWITCH_WIDTH };
    let switches = Children::spawn(SpawnWith(move |list: &mut ChildSpawner| {
        for switch in switches {
            let (options, title) = (switch.options(), switch.title);
            match shape {
                Shape::Low => list.spawn(titled(title, options)),
                _ => list.spawn(setting_row(title, switch_width, options)),
            };
        }
    }));
    commands.spawn(dialog(
        phrase!("settings-title"),
        if shape == Shape::Low { LOW_WIDTH } else { WIDTH },
        (
            choice(shape, phrase!("settings-theme"), themes()),
            choice(shape, phrase!("settings-speed"), speeds()),
            choice(shape, phrase!("settings-sound"), volume()),
            Spawn((
                if shape == Shape::Low { grid(3).gap(BETWEEN_SWITCHES) } else { column() },
                switches,
            )),
        ),
    ));
}

fn choice(
    shape: Shape,
    title: Phrase,
    options: impl Bundle,
) -> impl SpawnableList<ChildOf> + Send + Sync {
    let options = (Section::Group(title.clone()), options);
    SpawnWith(move |dialog: &mut ChildSpawner| {
        match shape {
            Shape::Narrow => dialog.spawn(titled(title, options)),
            _ => dialog.spawn(setting_row(title, CHOICES_WIDTH, options)),
        };
    })
}

fn themes() -> impl Bundle {
    let option = |theme: &'static Theme| {
        (theme.id.as_str(), button(theme.id.as_str(), theme.name()).size(Size::Snug))
    };
    segments(
        Theme::all().iter().map(option).collect(),
        bind(|theme: &CurrentTheme| theme.0.id.as_str()),
        |prefs: &mut Prefs, id| id.clone_into(&mut prefs.theme),
    )
}

fn speeds() -> impl Bundle {
    let speeds = [
        (Speed::Relaxed, phrase!("settings-relaxed")),
        (Speed::Normal, phrase!("settings-normal")),
        (Speed::Fast, phrase!("settings-fast")),
        (Speed::Instant, phrase!("settings-instant")),
    ];
    let option =
        |(speed, words)| (speed, button(("speed", speed as usize), words).size(Size::Snug));
    segments(
        speeds.map(option).into(),
        bind(|prefs: &Prefs| prefs.speed),
        |prefs: &mut Prefs, speed| prefs.speed = speed,
    )
}

struct Switch {
    id: &'static str,
    title: Phrase,
    is_on: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
}

impl Switch {
    fn options(&self) -> impl Bundle + use<> {
        let &Self { id, ref title, is_on, set } = self;
        let option = |(on, words): (bool, Phrase)| {
            let spoken = phrase!("ui-setting", title = title.clone(), value = words.clone());
            (on, button((id, usize::from(on)), words).size(Size::Snug).named(spoken))
        };
        let options =
            [(false, phrase!("settings-off")), (true, phrase!("settings-on"))].map(option);
        let current = bind(move |prefs: &Prefs| is_on(prefs));
        segments(options.into(), current, move |it: &mut Prefs, on| set(it, on))
    }
}

fn volume() -> impl Bundle {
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
