//! Keeps the window when its monitor goes, as when a lid is closed.
//!
//! Bevy links a window to its monitor, and despawns the two together (Bevy issue 24867).

use bevy::prelude::*;
use bevy::window::OnMonitor;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).try_remove::<OnMonitor>();
    });
}
