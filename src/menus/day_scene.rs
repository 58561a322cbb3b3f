//! A scene of a team's day, which passes over and over.

use bevy_tweening::TweenAnim;
use ui::engine::IdleAnimation;
use ui::engine::animation::{TweenKind, animation, during};

use crate::day_panel::{DayProgress, day_panel};
use crate::prelude::*;

const ASPECT: f32 = 1.6;
const LENGTH: Duration = Duration::from_secs(9);
/// The moment that is shown while nothing may move.
const STILL: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play);
}

#[derive(Component)]
struct DayScene;

pub(crate) fn day_scene(height: f32) -> impl Bundle {
    let friend = |counter| (figure(counter, Animation::Applaud, covering()), Rimmed);
    let node = block().wide(ASPECT * height).high(height).rigid();
    (DayScene, day_panel(node, at(STILL), [Counter::Fox, Counter::Frog].map(friend).into()))
}

/// The friends get home just before night.
fn at(time: f32) -> DayProgress {
    let friends = vec![during(time, 0.1, 0.75), during(time, 0.0, 0.6)];
    DayProgress { used: during(time, 0.0, 0.85), friends }
}

fn play(
    mut commands: Commands,
    scenes: Query<Entity, (With<DayScene>, Without<TweenAnim>)>,
    idle: Res<IdleAnimation>,
) {
    for scene in scenes.iter().filter(|_| *idle == IdleAnimation::Running) {
        let passing = animation(LENGTH, |it: &mut DayProgress, time| *it = at(time));
        TweenKind::Idle.start(&mut commands.entity(scene), passing);
    }
}
