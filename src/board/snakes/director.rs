//! Chooses each snake's animation: the one asked for by [`AnimateSnake`], or else its idle one.

use bevy_tweening::TweenAnim;
use ui::engine::animation::{TweenKind, animation, easing, quirk};
use ui::engine::{IdleAnimation, NODDING_OFF};

use super::animations::{SnakeAnimation, SnakePose, idle};
use crate::board::layers::Piece;
use crate::prelude::*;

const IDLE_ROUND: Duration = Duration::from_secs(9);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act).add_systems(PostUpdate, keep_habits.in_set(Directing));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Directing;

/// Has a snake play an animation once. `time` must not be zero.
#[derive(Event)]
pub(crate) struct AnimateSnake {
    pub snake: Jump,
    pub act: SnakeAnimation,
    pub time: Duration,
}

/// Marks a snake while it plays a [`SnakeAnimation`].
#[derive(Component)]
pub(crate) struct Animating;

fn act(
    request: On<AnimateSnake>,
    mut commands: Commands,
    snakes: Query<(Entity, &Piece, Has<Animating>), With<SnakePose>>,
    prefs: Res<Prefs>,
) {
    let &AnimateSnake { snake, act, time } = &*request;
    let Some((entity, _, is_acting)) = snakes.iter().find(|it| it.1.0 == snake) else { return };
    let kind = if act == SnakeAnimation::Wriggle { TweenKind::Response } else { TweenKind::Move };
    if is_acting && kind == TweenKind::Response {
        return;
    }
    let holds_still = prefs.reduced_motion;
    let tween = animation(time, move |pose: &mut SnakePose, now| {
        *pose = if holds_still { SnakePose::STILL } else { act.pose(now) };
    });
    kind.start(commands.entity(entity).try_insert(Animating), tween);
}

fn keep_habits(
    mut commands: Commands,
    mut snakes: Query<
        (Entity, &Piece, &mut SnakePose, Has<Animating>, &InheritedVisibility),
        Without<TweenAnim>,
    >,
    idling: Res<IdleAnimation>,
) {
    for (entity, Piece(snake), mut pose, is_acting, visibility) in &mut snakes {
        if is_acting {
            commands.entity(entity).try_remove::<Animating>();
        }
        let (before, quirk) = (*pose, quirk(snake.from.into()));
        let eased = move |now: SnakePose, share: f32| SnakePose {
            turn: before.turn.lerp(now.turn, share),
            tongue: before.tongue.lerp(now.tongue, share),
            ..now
        };
        let tween = match *idling {
            IdleAnimation::Running if visibility.get() => animation(
                IDLE_ROUND.mul_f32(0.8 + 0.4 * quirk),
                move |pose: &mut SnakePose, time| {
                    *pose = eased(idle((time + quirk).fract()), easing(time, 0.0, 0.03));
                },
            ),
            IdleAnimation::NoddingOff => {
                animation(NODDING_OFF.mul_f32(1.05), move |pose: &mut SnakePose, time| {
                    *pose = eased(SnakePose::ASLEEP, easing(time, 0.0, 0.8));
                    pose.has_eyes_shut = time > 0.2 + 0.5 * quirk;
                })
            }
            other => {
                let is_asleep = other == IdleAnimation::Asleep;
                pose.set_if_neq(if is_asleep { SnakePose::ASLEEP } else { SnakePose::STILL });
                continue;
            }
        };
        TweenKind::Idle.start(&mut commands.entity(entity), tween);
    }
}
