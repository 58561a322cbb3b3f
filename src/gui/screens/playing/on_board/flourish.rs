//! Short animations of a sprite's transform.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{AnimCompletedEvent, Lens, Tween, TweenAnim};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, despawn_spent);
}

/// Gone when its tween ends.
#[derive(Component)]
pub(super) struct Fleeting;

/// Plays any function of time, from 0 to 1, on a transform.
pub(super) fn flourish(
    time: Duration,
    play: impl FnMut(&mut Transform, f32) + Send + Sync + 'static,
) -> TweenAnim {
    TweenAnim::new(Tween::new(EaseFunction::Linear, time, Flourish(play)))
}

struct Flourish<F>(F);

impl<F: FnMut(&mut Transform, f32)> Lens<Transform> for Flourish<F> {
    fn lerp(&mut self, mut transform: Mut<Transform>, time: f32) {
        (self.0)(&mut transform, time);
    }
}

fn despawn_spent(
    mut commands: Commands,
    mut ended: MessageReader<AnimCompletedEvent>,
    fleeting: Query<Entity, With<Fleeting>>,
) {
    for entity in fleeting.iter_many(ended.read().map(|ended| ended.anim_entity)) {
        commands.entity(entity).try_despawn();
    }
}
