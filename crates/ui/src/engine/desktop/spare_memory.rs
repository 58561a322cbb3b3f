//! Gives memory back whenever the window settles, when nobody can see a frame run late.

use bevy::prelude::*;
use platform::give_back_spare_memory;

use crate::engine::sleep::{Activity, DecideSleep};

pub(super) fn plugin(app: &mut App) {
    let has_settled = |activity: Res<Activity>| activity.has_just_settled();
    app.add_systems(Last, give_back_spare_memory.after(DecideSleep).run_if(has_settled));
}
