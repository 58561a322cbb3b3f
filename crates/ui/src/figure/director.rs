//! Chooses each figure's animation: the one asked for by [`AnimateFigure`], or else its [`IdleLoop`].

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use rules::Counter;
use sounds::{Cry, Sound};

use super::animations::Animation;
use super::rig::{Figure, Posing};
use super::stance::Stance;
use crate::engine::animation::{IdleTween, TweenKind, animation, during, quirk};
use crate::engine::{IdleAnimation, Play, Prefs};

/// Seconds for one animation to blend into the next.
const BLEND: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform)
        .add_observer(answer_poke)
        .add_systems(PostUpdate, keep_habits.before(Posing))
        .add_systems(PostUpdate, yawn.run_if(resource_changed::<IdleAnimation>));
}

/// The animation that a figure repeats when it has no other to play.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct IdleLoop(pub Animation);

/// Has a figure play an animation once. `time` must not be zero.
#[derive(EntityEvent)]
pub struct AnimateFigure {
    pub entity: Entity,
    pub act: Animation,
    pub time: Duration,
    pub kind: TweenKind,
}

/// A figure has been touched.
#[derive(EntityEvent)]
pub struct Poke {
    pub entity: Entity,
}

/// A tween that plays `act`, blended in from `before`. It begins at `start`, from 0 to 1.
fn acting(
    act: Animation,
    counter: Counter,
    before: Stance,
    time: Duration,
    start: f32,
) -> TweenAnim {
    let blend = (BLEND / time.as_secs_f32()).min(0.3);
    animation(time, move |stance: &mut Stance, now| {
        let moment = if start == 0.0 { now } else { (start + now).fract() };
        *stance = act.stance(counter, moment).eased_from(before, during(now, 0.0, blend));
    })
}

fn perform(
    request: On<AnimateFigure>,
    mut commands: Commands,
    figures: Query<(&Figure, &Stance)>,
    prefs: Res<Prefs>,
) {
    let AnimateFigure { entity, act, time, kind } = *request;
    let Ok((Figure(outfit), &before)) = figures.get(entity) else { return };
    let tween = match prefs.reduced_motion {
        true => animation(time, move |stance: &mut Stance, _| *stance = act.still()),
        false => acting(act, outfit.counter, before, time, 0.0),
    };
    kind.start(&mut commands.entity(entity), tween);
}

/// A touched figure giggles, and does its trick unless a move or an earlier trick is playing.
fn answer_poke(
    poke: On<Poke>,
    mut commands: Commands,
    figures: Query<(&Figure, Has<TweenAnim>, Has<IdleTween>)>,
) {
    let Ok((Figure(outfit), is_acting, is_habit)) = figures.get(poke.entity) else {
        return;
    };
    commands.trigger(Play(Sound::Voice(outfit.counter, Cry::Giggle)));
    if is_habit || !is_acting {
        let (entity, act, kind) = (poke.entity, Animation::Trick, TweenKind::Response);
        commands.trigger(AnimateFigure { entity, act, time: act.length(), kind });
    }
}

fn keep_habits(
    mut commands: Commands,
    mut figures: Query<(
        Entity,
        &Figure,
        Ref<IdleLoop>,
        &mut Stance,
        Has<TweenAnim>,
        Has<IdleTween>,
    )>,
    idle: Res<IdleAnimation>,
) {
    for (entity, Figure(outfit), idle_loop, mut stance, is_acting, is_habit) in &mut figures {
        if is_acting && !(is_habit && idle_loop.is_changed()) {
            continue;
        }
        let quirk = quirk(outfit.counter as usize + entity.index_u32() as usize % 2 * 7);
        let (act, pace, start) = match (*idle, idle_loop.0) {
            (IdleAnimation::Still, act) => {
                stance.set_if_neq(act.still());
                continue;
            }
            (IdleAnimation::Asleep, _) => {
                stance.set_if_neq(Animation::Doze.still());
                continue;
            }
            // Slowed so as to outlast nodding off, or it would begin again.
            (IdleAnimation::NoddingOff, _) => (Animation::Doze, 1.02 + 0.1 * quirk, 0.0),
            (IdleAnimation::Running, act @ (Animation::Idle | Animation::Applaud)) => {
                (act, 0.9 + 0.2 * quirk, quirk)
            }
            (IdleAnimation::Running, act) => (act, 0.95 + 0.1 * quirk, 0.0),
        };
        let tween = acting(act, outfit.counter, *stance, act.length().mul_f32(pace), start);
        TweenKind::Idle.start(&mut commands.entity(entity), tween);
    }
}

/// Plays one yawn for all the figures as they nod off.
fn yawn(mut commands: Commands, idle: Res<IdleAnimation>, figures: Query<&Figure>) {
    if let (IdleAnimation::NoddingOff, Some(Figure(outfit))) = (*idle, figures.iter().next()) {
        commands.trigger(Play(Sound::Voice(outfit.counter, Cry::Yawn)));
    }
}
