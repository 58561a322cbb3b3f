//! Tweens made from plain functions of time, and markers for those that play does not wait for.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim};

use super::idle::IdleAnimation;
use crate::Stage;

/// The most that one frame advances a tween by, so that the time spent asleep is not skipped over.
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let is_paused = |time: Res<Time<Virtual>>| time.is_paused();
    app.add_systems(
        Update,
        (
            go_on_beneath_dialogs.run_if(is_paused).before(AnimationSystem::AnimationUpdate),
            stop_idle_tweens.run_if(resource_changed::<IdleAnimation>).in_set(Stage::Play),
        ),
    );
}

/// Marks a tween as no part of the game: it goes on in a pause, and the window counts as settled.
#[derive(Component, Default)]
pub struct Ambient;

/// Marks an idle animation: an ambient tween that ends as soon as [`IdleAnimation`] changes.
#[derive(Component)]
#[require(Ambient)]
pub struct IdleTween;

/// Plays a function of time, from 0 to 1, on a component. `time` must not be zero.
pub fn animation<C: Component<Mutability = Mutable>>(
    time: Duration,
    play: impl FnMut(&mut C, f32) + Send + Sync + 'static,
) -> TweenAnim {
    TweenAnim::new(Tween::new(EaseFunction::Linear, time, Playing(play, PhantomData)))
}

struct Playing<C, F>(F, PhantomData<fn(C)>);

impl<C, F: FnMut(&mut C, f32)> Lens<C> for Playing<C, F> {
    fn lerp(&mut self, mut target: Mut<C>, time: f32) {
        (self.0)(&mut target, time);
    }
}

/// Why an entity is given a tween.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TweenKind {
    Idle,
    /// A response to a touch, or an animation in a dialog.
    Response,
    /// A move of the game.
    Move,
}

impl TweenKind {
    pub fn start(self, entity: &mut EntityCommands, tween: TweenAnim) {
        entity.try_remove::<(Ambient, IdleTween)>();
        match self {
            Self::Idle => entity.try_insert((tween, IdleTween)),
            Self::Response => entity.try_insert((tween, Ambient)),
            Self::Move => entity.try_insert(tween),
        };
    }
}

fn go_on_beneath_dialogs(
    world: &mut World,
    tweens: &mut QueryState<Entity, (With<Ambient>, With<TweenAnim>)>,
) {
    let step = world.resource::<Time<Real>>().delta().min(LONGEST_STEP);
    let step = step.mul_f32(world.resource::<Time<Virtual>>().relative_speed());
    let tweens: Vec<_> = tweens.iter(world).collect();
    TweenAnim::step_many(world, step, &tweens);
}

fn stop_idle_tweens(mut commands: Commands, habits: Query<Entity, With<IdleTween>>) {
    for entity in &habits {
        commands.entity(entity).try_remove::<TweenAnim>();
    }
}

/// 0 before `from`, 1 after `to`, and even between.
pub fn during(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from)).clamp(0.0, 1.0)
}

/// Like [`during`], but starting and ending gently.
pub fn easing(time: f32, from: f32, to: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(during(time, from, to))
}

/// Rises from 0 to 1 and returns, between `from` and `to`.
pub fn swell(time: f32, from: f32, to: f32) -> f32 {
    (std::f32::consts::PI * during(time, from, to)).sin().max(0.0)
}

/// Rises within `edge` of `from`, holds at 1, and is back by `to`.
pub fn plateau(time: f32, from: f32, to: f32, edge: f32) -> f32 {
    easing(time, from, from + edge) - easing(time, to - edge, to)
}

/// Swings between -1 and 1, `count` times as `time` goes from 0 to 1.
pub fn wave(time: f32, count: f32) -> f32 {
    (std::f32::consts::TAU * count * time).sin()
}

/// A share from 0 to 1 that differs between neighbours, so that no two things move in step.
pub fn quirk(index: usize) -> f32 {
    (index as f32 * 0.618_034).fract()
}
