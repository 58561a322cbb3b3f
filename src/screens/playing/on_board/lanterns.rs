//! The lanterns that come at nightfall, to carry home whoever is still out.

use art::{CELL, Illustration};
use ui::engine::animation::{animation, easing, wave};

use super::counters::PlayerCounter;
use super::fleeting::Fleeting;
use super::layer::{FollowShown, GameLayer, height};
use crate::board::{CounterPose, board_sprite};
use crate::playback::{Beat, BeatBegan};
use crate::prelude::*;

const SIDE: f32 = 1.1 * CELL;
/// From a counter's middle to that of the lantern which carries it.
const ABOVE: f32 = 0.85 * CELL;
/// How much higher the lantern is as it appears, and as it goes.
const DESCENT: f32 = 1.6 * CELL;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_lantern.run_if(any_with_component::<GameLayer>))
        .add_systems(Update, carry.in_set(FollowShown));
}

#[derive(Component)]
struct Lantern {
    player: usize,
    /// How far its journey has come, from 0 to 1.
    time: f32,
}

fn send_lantern(
    began: On<BeatBegan>,
    mut commands: Commands,
    layer: Single<Entity, With<GameLayer>>,
) {
    if began.beat == (Beat::Fetch { by_lantern: true }) && !began.time.is_zero() {
        commands.spawn((
            (Lantern { player: began.player, time: 0.0 }, Fleeting, ChildOf(*layer)),
            board_sprite(Picture::Illustration(Illustration::Lantern), Vec2::splat(SIDE)),
            Transform::from_scale(Vec3::ZERO),
            animation(began.time, |lantern: &mut Lantern, time| lantern.time = time),
        ));
    }
}

fn carry(
    mut lanterns: Query<(&Lantern, &mut Transform)>,
    counters: Query<(&PlayerCounter, &CounterPose)>,
) {
    for (&Lantern { player, time }, mut transform) in &mut lanterns {
        let Some((_, pose)) = counters.iter().find(|it| it.0.player == player) else { continue };
        let [lifts, lands] = Animation::CARRIED;
        let away = 1.0 - easing(time, 0.0, lifts) + easing(time, lands, 1.0);
        let at = pose.at + Vec2::Y * (ABOVE * pose.size + DESCENT * away);
        *transform = Transform {
            translation: at.extend(height::SPARK),
            rotation: Quat::from_rotation_z(0.08 * wave(time, 2.0)),
            scale: Vec3::splat((1.0 - away * away) * pose.size.max(1.0)),
        };
    }
}
