//! The disc under each counter that makes it easy to find, and the burst under whoever is next.

use art::CELL;

use super::counters::PlayerCounter;
use super::layer::{GameLayer, height};
use crate::board::{CounterPose, board_sprite};
use crate::playback::Shown;
use crate::prelude::*;

const SIDE: f32 = 1.3 * CELL;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_bases)
        .add_systems(PostUpdate, follow_counters.before(TransformSystems::Propagate));
}

/// No part of its counter, so that in a huddle it lies under all of them.
#[derive(Component)]
struct Base {
    player: usize,
    is_a_burst: bool,
}

fn spawn_bases(layer: On<Add, GameLayer>, mut commands: Commands, shown: Res<Shown>) {
    for (player, is_a_burst) in (0..shown.positions.len()).flat_map(|it| [(it, false), (it, true)])
    {
        // A counter that is tossed by a snake would leave a bare disc behind.
        let is_shown = bind(move |shown: &Shown| {
            let is_on_a_jump = shown.acting == Some(player) && shown.jump.is_some();
            visible_if(is_a_burst == shown.is_next(player) && !is_on_a_jump)
        });
        commands.spawn((
            (Base { player, is_a_burst }, is_shown, ChildOf(layer.entity)),
            board_sprite(Picture::Base(shown.counter(player), is_a_burst), Vec2::splat(SIDE)),
        ));
    }
}

fn follow_counters(
    mut bases: Query<(&Base, &mut Transform)>,
    counters: Query<(&PlayerCounter, &CounterPose)>,
) {
    for (&Base { player, is_a_burst }, mut transform) in &mut bases {
        let Some((_, pose)) = counters.iter().find(|it| it.0.player == player) else { continue };
        let over = if is_a_burst { 0.0 } else { 0.1 * (player + 1) as f32 };
        let place = Transform::from_translation(pose.at.extend(height::BASE + over));
        transform.set_if_neq(place.with_scale(Vec3::new(pose.size, pose.size, 1.0)));
    }
}
