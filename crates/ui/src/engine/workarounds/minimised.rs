//! Notices that the window is minimised, which winit reports as an event on macOS alone.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{PrimaryWindow, WindowFocused};

use crate::engine::idle::{Attention, Wakefulness};
use crate::engine::jobs::Workers;
use crate::engine::window::ask_winit;

/// How often to check. On X11 each check waits for the server.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let is_awake = |it: Res<Wakefulness>| matches!(*it, Wakefulness::Awake | Wakefulness::Drowsy);
    let is_hidden = |it: Res<Attention>| it.is_hidden;
    let is_due = is_hidden.or_else(is_awake.and_then(on_real_timer(BETWEEN_LOOKS)));
    app.add_systems(
        PreUpdate,
        (look.run_if(is_due), look_soon.run_if(on_message::<WindowFocused>)),
    );
}

/// Wakes the window to check again, since it loses the focus before it is minimised.
fn look_soon(workers: Res<Workers>) {
    workers.alarm.ring_after(2 * BETWEEN_LOOKS);
}

fn look(
    window: Single<Entity, With<PrimaryWindow>>,
    mut attention: ResMut<Attention>,
    mut was_away: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let is_away = ask_winit(*window, |window| window.is_minimized()).flatten() == Some(true);
    if std::mem::replace(&mut *was_away, is_away) || is_away {
        attention.is_hidden = is_away;
    }
}
