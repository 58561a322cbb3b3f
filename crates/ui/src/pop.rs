//! A short swell that draws the eye to a node. It runs on real time, so it works in a paused game.

use bevy::prelude::*;

use crate::engine::{Prefs, stay_awake};

const SECONDS: f32 = 0.28;
const START_SCALE: f32 = 0.82;
/// The most seconds that a frame counts for, so that a pop does not skip the time spent asleep.
const LONGEST_FRAME: f32 = 0.05;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (swell, stay_awake).run_if(any_with_component::<Pop>).before(bevy::ui::UiSystems::Prepare),
    );
}

#[derive(Component, Default)]
pub struct Pop {
    progress: f32,
}

fn swell(
    mut commands: Commands,
    mut nodes: Query<(Entity, &mut Pop, &mut UiTransform)>,
    time: Res<Time<Real>>,
    clock: Res<Time<Virtual>>,
    prefs: Res<Prefs>,
) {
    for (entity, mut pop, mut transform) in &mut nodes {
        pop.progress += time.delta_secs().min(LONGEST_FRAME) * clock.relative_speed() / SECONDS;
        if pop.progress >= 1.0 || prefs.reduced_motion {
            transform.scale = Vec2::ONE;
            commands.entity(entity).try_remove::<Pop>();
        } else {
            let eased = EaseFunction::BackOut.sample_clamped(pop.progress);
            transform.scale = Vec2::splat(START_SCALE.lerp(1.0, eased));
        }
    }
}
