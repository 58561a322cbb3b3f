//! Sprites that last only as long as their tween.

use bevy_tweening::AnimCompletedEvent;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, despawn_spent);
}

/// Marks an entity to be despawned when its tween ends.
#[derive(Component)]
pub(super) struct Fleeting;

fn despawn_spent(
    mut commands: Commands,
    mut ended: MessageReader<AnimCompletedEvent>,
    fleeting: Query<Entity, With<Fleeting>>,
) {
    for entity in fleeting.iter_many(ended.read().map(|ended| ended.anim_entity)) {
        commands.entity(entity).try_despawn();
    }
}
