//! Tells a deliberate press from one more in a run of them.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

const QUIET: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mashing>()
        .add_observer(|_: On<Activate>, mashing: ResMut<Mashing>| note_press(mashing))
        .add_observer(|_: On<Pointer<Release>>, mashing: ResMut<Mashing>| note_press(mashing))
        .add_systems(First, time_presses.after(bevy::time::TimeSystems));
}

/// What presses came before this frame's.
#[derive(Resource, Default)]
pub(crate) struct Mashing {
    pressed_this_frame: bool,
    /// How much longer there must be no press.
    quiet_needed: Duration,
}

impl Mashing {
    /// Whether a press now follows 400 ms without one.
    pub fn has_stopped(&self) -> bool {
        self.quiet_needed.is_zero()
    }
}

fn note_press(mut mashing: ResMut<Mashing>) {
    mashing.pressed_this_frame = true;
}

fn time_presses(mut mashing: ResMut<Mashing>, time: Res<Time<Real>>) {
    if std::mem::take(&mut mashing.pressed_this_frame) {
        mashing.quiet_needed = QUIET;
    }
    mashing.quiet_needed = mashing.quiet_needed.saturating_sub(time.delta());
}
