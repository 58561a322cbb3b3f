//! The players' counters: where they rest, and how they act out each beat of a move.

use bevy_tweening::TweenAnim;
use text::Language;
use ui::engine::animation::TweenKind;

use super::layer::{FollowShown, GameLayer};
use crate::board::{
    AnimateSnake, BoardMap, CounterPose, CounterSprite, Leg, SnakeAnimation, counter_sprite,
};
use crate::playback::{Beat, BeatBegan, Pace, Shown, pacing};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_counters)
        .add_observer(act_out_beat.run_if(any_with_component::<GameLayer>))
        .add_observer(cue_snake)
        .add_systems(Update, make_room.in_set(FollowShown));
}

#[derive(Component)]
pub(crate) struct PlayerCounter {
    pub player: usize,
}

fn spawn_counters(
    layer: On<Add, GameLayer>,
    mut commands: Commands,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    shape: Res<Shape>,
) {
    let is_die_on_the_right = !shape.is_upright() && !Language::in_use().is_right_to_left();
    let gaze = if is_die_on_the_right { Mood::LookingRight } else { Mood::LookingDown };
    for player in 0..shown.positions.len() {
        let idle_loop = bind(move |shown: &Shown| shown.idle_loop(player, gaze));
        let counter_pose = at_rest(&map, &shown, &shown.positions, player);
        let counter = counter_sprite(&map, shown.outfit(player), idle_loop, counter_pose);
        commands.spawn((PlayerCounter { player }, counter, ChildOf(layer.entity)));
    }
}

/// Where a player's counter belongs, among others on `positions`.
fn at_rest(map: &BoardMap, shown: &Shown, positions: &[Cell], player: usize) -> CounterPose {
    if positions[player] != 0 || !shown.waits_by_the_start(player) {
        return CounterPose::resting(map, positions, player);
    }
    let waits = |&other: &usize| positions[other] == 0 && shown.waits_by_the_start(other);
    CounterPose::waiting(map, (0..player).filter(waits).count())
}

/// Moves a counter along a leg. If `time` is zero, it simply arrives.
fn send(counter: &mut EntityCommands, leg: Leg, time: Duration) {
    match time.is_zero() {
        true => counter.insert(leg.to).remove::<TweenAnim>(),
        false => counter.insert(leg.travelled(time)),
    };
}

fn act_out_beat(
    began: On<BeatBegan>,
    mut commands: Commands,
    counters: Query<(Entity, &PlayerCounter, &CounterPose, &Children)>,
    (map, shown): (Res<BoardMap>, Res<Shown>),
    prefs: Res<Prefs>,
) {
    let Some((entity, _, &from, parts)) = counters.iter().find(|it| it.1.player == began.player)
    else {
        return;
    };
    let board = map.art().board();
    let leg = match began.beat {
        Beat::Hop { last, cell, .. } => Leg::step(&map, [last, cell], from),
        Beat::Meet(snake) if !snake.is_ladder() && !prefs.reduced_motion => {
            Leg::licked_by(&map, snake, from)
        }
        Beat::Take(jump) if jump.is_ladder() => {
            Leg::along(&map, jump, Animation::Climb { rungs: pacing::rungs(board, jump) }, from)
        }
        Beat::Take(snake) => Leg::along(&map, snake, Animation::Slide, from),
        Beat::Recover => Leg::on_the_spot(Animation::Dizzy, from),
        Beat::Stay(snake) if !snake.is_ladder() => Leg::on_the_spot(Animation::Trick, from),
        Beat::Refuse | Beat::Stay(_) => Leg::on_the_spot(Animation::Refuse, from),
        Beat::GoHome => Leg::straight(Animation::Tumble, from, CounterPose::new(from.at, 0.0)),
        Beat::Fetch { by_lantern } => {
            let act = if by_lantern { Animation::Carried } else { Animation::Tumble };
            let mut positions = shown.positions.clone();
            positions[began.player] = board.cells();
            Leg::straight(act, from, CounterPose::resting(&map, &positions, began.player))
        }
        Beat::Undergo(Special::MissTurn) | Beat::SitOut => {
            return perform(&mut commands, parts[0], Animation::Refuse, began.time);
        }
        Beat::StepForward => return perform(&mut commands, parts[0], Animation::Hop, began.time),
        Beat::Undergo(_) | Beat::ComeHome => {
            return perform(&mut commands, parts[0], Animation::Trick, began.time);
        }
        _ => return,
    };
    perform(&mut commands, parts[0], leg.act, began.time);
    let leg = if prefs.reduced_motion { leg.gliding() } else { leg };
    send(&mut commands.entity(entity), leg, began.time);
}

fn perform(commands: &mut Commands, entity: Entity, act: Animation, time: Duration) {
    if !time.is_zero() {
        commands.trigger(AnimateFigure { entity, act, time, kind: TweenKind::Move });
    }
}

fn cue_snake(began: On<BeatBegan>, mut commands: Commands) {
    let (snake, act) = match began.beat {
        Beat::Meet(jump) => (jump, SnakeAnimation::Lick),
        Beat::Take(jump) => (jump, SnakeAnimation::Carry),
        Beat::Stay(jump) => (jump, SnakeAnimation::Wriggle),
        _ => return,
    };
    if !snake.is_ladder() && !began.time.is_zero() {
        commands.trigger(AnimateSnake { snake, act, time: began.time });
    }
}

/// Moves resting counters aside for a newcomer, or spreads them out when one leaves.
fn make_room(
    mut commands: Commands,
    mut counters: Query<(Entity, &PlayerCounter, &CounterPose, &mut CounterSprite, Has<TweenAnim>)>,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    pace: Pace,
) {
    // A counter that is only passing through makes nobody move.
    let mut resting = shown.positions.clone();
    if let Some(actor) = shown.acting.filter(|&it| resting[it] != 0) {
        resting[actor] = Cell::MAX;
    }
    for (entity, counter, &counter_pose, mut counter_sprite, is_travelling) in &mut counters {
        let is_mover = shown.acting == Some(counter.player);
        let stands_out = shown.is_next(counter.player) && shown.is_in_a_huddle(counter.player);
        counter_sprite.set_if_neq(CounterSprite { is_in_front: is_mover || stands_out });
        if is_mover || is_travelling {
            continue;
        }
        let rest = at_rest(&map, &shown, &resting, counter.player);
        let is_there = counter_pose.at.abs_diff_eq(rest.at, 0.01)
            && (counter_pose.size - rest.size).abs() < 0.01;
        if !is_there {
            let time = if rest.size == 0.0 { Duration::ZERO } else { pace.of(pacing::MAKE_ROOM) };
            send(
                &mut commands.entity(entity),
                Leg::straight(Animation::Glide, counter_pose, rest),
                time,
            );
        }
    }
}
