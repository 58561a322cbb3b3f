//! Theme, speed, sound and the rest. Each takes effect at once.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Menu, spawns_dialog};
use crate::art::{Icon, Theme};
use crate::gui::prefs::{Look, Prefs};
use crate::gui::widgets::*;
use crate::narration::window as words;
use crate::store::Speed;

const VOLUME_STEP: i8 = 10;
const CHOICES_WIDTH: f32 = 340.0;
const SWITCH_WIDTH: f32 = 168.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawns_dialog(|menu| menu == Menu::Settings, spawn_settings));
}

fn spawn_settings(mut commands: Commands, prefs: Res<Prefs>, look: Res<Look>) {
    dialog(&mut commands, words::SETTINGS, 480.0, |dialog| {
        setting_row(dialog, (words::THEME, None), CHOICES_WIDTH, |controls| {
            let themes = Theme::all()
                .iter()
                .map(|theme| (theme.id.as_str(), button(&theme.name).size(Size::Snug)));
            segments(controls, themes, &look.0.id, |world, id| {
                world.resource_mut::<Prefs>().theme = id.to_owned()
            });
        });
        setting_row(dialog, (words::SPEED, None), CHOICES_WIDTH, |controls| {
            let speeds = [Speed::Relaxed, Speed::Normal, Speed::Fast, Speed::Instant];
            let speeds = speeds.map(|speed| (speed, button(words::speed(speed)).size(Size::Snug)));
            segments(controls, speeds, prefs.speed, |world, speed| {
                world.resource_mut::<Prefs>().speed = speed
            });
        });
        setting_row(dialog, (words::SOUND, None), CHOICES_WIDTH, |controls| {
            spawn_volume(controls, &prefs)
        });
        spawn_switch(dialog, words::REDUCED_MOTION, prefs.reduced_motion, |world, on| {
            world.resource_mut::<Prefs>().reduced_motion = on
        });
        spawn_switch(dialog, words::SHOW_CHANCES, prefs.show_chances, |world, on| {
            world.resource_mut::<Prefs>().show_chances = on
        });
        spawn_switch(dialog, words::FULL_SCREEN, prefs.fullscreen, |world, on| {
            world.resource_mut::<Prefs>().fullscreen = on
        });
    });
}

fn spawn_switch(parent: &mut Parent, title: &str, on: bool, set: fn(&mut World, bool)) {
    setting_row(parent, (title, None), SWITCH_WIDTH, |controls| {
        let option = |on| {
            (
                on,
                button(words::switch(on))
                    .size(Size::Snug)
                    .named(format!("{title}: {}", words::switch(on))),
            )
        };
        segments(controls, [false, true].map(option), on, set);
    });
}

fn spawn_volume(parent: &mut Parent, prefs: &Prefs) {
    let change = |by: i8| {
        move |_: On<Activate>, mut prefs: ResMut<Prefs>| {
            (prefs.volume, prefs.muted) = (prefs.volume.saturating_add_signed(by).min(100), false);
        }
    };
    parent.spawn(row()).with_children(|row| {
        button(words::MUTE)
            .icon(if prefs.muted { Icon::Muted } else { Icon::Sound })
            .wordless()
            .chosen(prefs.muted)
            .spawn(row, |_: On<Activate>, mut prefs: ResMut<Prefs>| prefs.muted = !prefs.muted);
        button(words::QUIETER).icon(Icon::Minus).wordless().spawn(row, change(-VOLUME_STEP));
        let meter = Node {
            height: px(30),
            column_gap: px(3),
            align_items: AlignItems::End,
            ..stretchy(default())
        };
        row.spawn((meter, AccessibleLabel(words::volume(prefs.volume)))).with_children(|meter| {
            for step in 1..=10_u8 {
                let is_lit = !prefs.muted && prefs.volume >= 10 * step;
                let bar = Node {
                    height: percent(30 + 7 * u32::from(step)),
                    ..rounded(4.0, stretchy(default()))
                };
                meter.spawn((bar, Fill(if is_lit { Tone::Selected } else { Tone::Track })));
            }
        });
        button(words::LOUDER).icon(Icon::Plus).wordless().spawn(row, change(VOLUME_STEP));
    });
}
