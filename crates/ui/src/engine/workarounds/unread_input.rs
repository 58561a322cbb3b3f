//! On X11, fetches a click that came just as the window fell asleep.
//!
//! The graphics driver shares winit's connection. While it presents the last frame it can read
//! input off the socket, and winit then waits on an empty socket until more comes (winit issue 1985).

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::engine::alarm::Alarm;
use crate::engine::jobs::Workers;
use crate::engine::sleep::{Activity, DecideSleep};

/// The waits between checks for unread input. The last is for a very busy machine.
const LOOKS: [Duration; 3] =
    [Duration::from_millis(80), Duration::from_millis(400), Duration::from_secs(2)];

pub(super) fn plugin(app: &mut App) {
    // A look must draw no frame, or that frame would need a look in its turn. An alarm still
    // wakes the window, by way of the redraw that it asks for.
    let settings = app.world_mut().resource_mut::<WinitSettings>().into_inner();
    for mode in [&mut settings.focused_mode, &mut settings.unfocused_mode] {
        if let UpdateMode::Reactive { react_to_user_events, .. } = mode {
            *react_to_user_events = false;
        }
    }
    app.add_systems(Last, look_after_last_frame.after(DecideSleep));
}

fn look_after_last_frame(
    activity: Res<Activity>,
    workers: Res<Workers>,
    frames: Local<Arc<AtomicU64>>,
) {
    let frame = frames.fetch_add(1, Ordering::Relaxed) + 1;
    if activity.is_last_frame() {
        look_later(&LOOKS, workers.alarm.clone(), frames.clone(), frame);
    }
}

/// Checks for input after each of `waits`, and stops once another frame has been drawn.
fn look_later(waits: &'static [Duration], alarm: Alarm, frames: Arc<AtomicU64>, last_frame: u64) {
    let Some((&wait, later)) = waits.split_first() else { return };
    let look = move || {
        if frames.load(Ordering::Relaxed) == last_frame {
            alarm.look_for_input();
            look_later(later, alarm, frames, last_frame);
        }
    };
    platform::after(wait, Box::new(look));
}
