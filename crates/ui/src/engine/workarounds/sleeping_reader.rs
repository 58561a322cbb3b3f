//! Wakes the window for a screen reader.
//!
//! Bevy notes that a reader has started, and queues what it asks for, without waking the event
//! loop. It offers nothing to wait on, so a thread looks.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::engine::jobs::Workers;

const LOOK_FOR_A_READER: Duration = Duration::from_secs(1);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_reader.run_if(on_message::<WindowCreated>));
}

fn watch_reader(
    has_reader: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
    workers: Res<Workers>,
) {
    let Some(requests) = queues.values().next().cloned() else { return };
    let (has_reader, alarm) = (has_reader.clone(), workers.alarm.clone());
    std::thread::spawn(move || {
        while !has_reader.get() {
            std::thread::sleep(LOOK_FOR_A_READER);
        }
        alarm.ring();
        loop {
            std::thread::sleep(LOOK_FOR_REQUESTS);
            if !platform::locked(&requests).is_empty() {
                alarm.ring();
            }
        }
    });
}
