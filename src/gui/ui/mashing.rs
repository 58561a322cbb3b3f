//! Tells a deliberate press from one more in a run of them.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::gui::engine::{InputQueue, stay_awake};

const QUIET: Duration = Duration::from_millis(400);
/// The slowest double click, by the usual setting of every system.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    // Only a frame without a press shows that there was none, so frames go on for that long.
    let is_unsure = |mashing: Res<Mashing>| mashing.is_double_click();
    app.init_resource::<Mashing>()
        .add_observer(|_: On<Activate>, mut mashing: ResMut<Mashing>| mashing.note_press())
        .add_systems(
            PreUpdate,
            measure_quiet
                .before(bevy::input::InputSystems)
                .before(bevy::picking::PickingSystems::Hover),
        )
        .add_systems(PostUpdate, stay_awake.run_if(is_unsure));
}

/// How long before this frame's press the last one was. A slow frame never makes it seem longer.
#[derive(Resource, Default)]
pub(crate) struct Mashing {
    pressed_this_frame: bool,
    /// The latest that this frame's press, and the last one, can have been made.
    now: Duration,
    last_press: Option<Duration>,
    /// The least time that there can have been between them.
    quiet: Duration,
}

impl Mashing {
    /// Whether a press now follows 400 ms without one.
    pub fn has_stopped(&self) -> bool {
        self.quiet >= QUIET
    }

    /// The same for a longer time, which is judged only roughly.
    pub fn has_stopped_for(&self, time: Duration) -> bool {
        self.has_stopped() && self.last_press.is_none_or(|last| last + time <= self.now)
    }

    pub(super) fn is_double_click(&self) -> bool {
        self.quiet < DOUBLE_CLICK
    }

    pub(super) fn note_press(&mut self) {
        self.pressed_this_frame = true;
    }
}

fn measure_quiet(mut mashing: ResMut<Mashing>, input: Res<InputQueue>) {
    if std::mem::take(&mut mashing.pressed_this_frame) {
        mashing.last_press = Some(mashing.now);
    }
    let happened = input.happened();
    mashing.now = happened.end;
    mashing.quiet =
        mashing.last_press.map_or(Duration::MAX, |it| happened.start.saturating_sub(it));
}
