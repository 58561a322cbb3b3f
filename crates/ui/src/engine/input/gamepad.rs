//! Gamepads. Any pad may act for any player, but only while the window has the focus.

use bevy::math::{CompassOctant, CompassQuadrant};
use bevy::prelude::*;

use super::{Intent, ReadDevices};
use crate::engine::Prefs;

/// A stick takes a step when pushed past the first, and must come back inside the second.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.3;

const BUTTONS: [(GamepadButton, Intent); 11] = [
    (GamepadButton::South, Intent::Confirm),
    (GamepadButton::East, Intent::Back),
    (GamepadButton::Start, Intent::Back),
    (GamepadButton::West, Intent::Undo),
    (GamepadButton::North, Intent::Redo),
    (GamepadButton::LeftTrigger, Intent::OtherTool { is_next: false }),
    (GamepadButton::RightTrigger, Intent::OtherTool { is_next: true }),
    (GamepadButton::DPadUp, Intent::Step(CompassOctant::North)),
    (GamepadButton::DPadDown, Intent::Step(CompassOctant::South)),
    (GamepadButton::DPadLeft, Intent::Step(CompassOctant::West)),
    (GamepadButton::DPadRight, Intent::Step(CompassOctant::East)),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (read_buttons, read_sticks).in_set(ReadDevices).run_if(has_focus));
}

/// Whether the window has the focus. Checked because pads report to every program at once.
fn has_focus(windows: Query<&Window>) -> bool {
    windows.iter().any(|window| window.focused)
}

/// Gamepads do not wake a sleeping window, so a thread of ours listens to them too.
#[cfg(not(target_family = "wasm"))]
pub fn wake_on_gamepads(app: &mut App) {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let alarm = app.world().resource::<crate::engine::jobs::Workers>().alarm.clone();
    let is_focused = Arc::new(AtomicBool::new(true));
    let flag = is_focused.clone();
    app.add_systems(Last, has_focus.map(move |has| flag.store(has, Ordering::Relaxed)));
    std::thread::spawn(move || {
        // Bevy reports it if gamepads are unavailable.
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if pads.next_event_blocking(None).is_some() && is_focused.load(Ordering::Relaxed) {
                alarm.ring();
            }
        }
    });
}

fn read_buttons(mut commands: Commands, pads: Query<&Gamepad>, prefs: Res<Prefs>) {
    for &button in pads.iter().flat_map(Gamepad::get_just_pressed) {
        if prefs.switches > 0 && button != GamepadButton::Start {
            commands.trigger(Intent::Switch { is_second: button == GamepadButton::South });
        } else if let Some(&(_, intent)) = BUTTONS.iter().find(|it| it.0 == button) {
            commands.trigger(intent);
        }
    }
}

fn read_sticks(mut commands: Commands, pads: Query<&Gamepad>, mut is_pushed: Local<bool>) {
    let sticks = pads.iter().map(Gamepad::left_stick);
    let stick = sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    *is_pushed &= stick.length() > RELEASED;
    if !*is_pushed
        && stick.length() > PUSHED
        && let Ok(direction) = Dir2::new(stick)
    {
        *is_pushed = true;
        commands.trigger(Intent::Step(Dir2::from(CompassQuadrant::from(direction)).into()));
    }
}
