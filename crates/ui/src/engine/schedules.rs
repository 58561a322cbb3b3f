//! Runs each schedule's systems one after another.
//!
//! They are so small that handing them to other threads takes longer than running them.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// Makes every schedule single-threaded. Call it after every plugin: it misses later schedules.
pub fn run_systems_in_turn(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
