//! The players' counters: where they rest, and how they act out each beat of a move.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Tween, TweenAnim};

use super::layer::{FollowShown, GameLayer, height};
use super::motion::{Gait, Pose, Travel};
use crate::art::{CELL, Icon};
use crate::gui::board::{BoardMap, board_sprite, tinted_board_sprite};
use crate::gui::playback::{Beat, BeatBegan, Pace, Shown, pacing};
use crate::gui::ui::{Picture, bind, visible_if};
use crate::rules::Cell;

const SIDE: f32 = 1.06 * CELL;
/// From a counter's centre down to its feet.
const FEET: f32 = 0.44 * SIDE;
const SHADOW: Color = Color::srgba(0.0, 0.0, 0.0, 0.8);
/// Dims the board behind a counter, so that its white rim stands out among the snakes.
const HALO: Color = Color::srgba(0.0, 0.0, 0.02, 0.85);
const HALO_SIDE: f32 = 1.55 * SIDE;
const HALO_PLACE: Vec3 = Vec3::new(0.0, -0.04 * SIDE, -0.5);
const CHEER: Duration = Duration::from_millis(2200);

/// For 2, 3 and 4 counters on a cell: their size, and each one's offset in cells.
const HUDDLES: [(f32, &[[f32; 2]]); 3] = [
    (0.78, &[[-0.27, 0.02], [0.27, -0.06]]),
    (0.68, &[[0.04, 0.3], [-0.3, -0.17], [0.3, -0.17]]),
    (0.62, &[[-0.27, 0.3], [0.27, 0.3], [-0.27, -0.22], [0.27, -0.22]]),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_counters)
        .add_observer(act_out_beat.run_if(any_with_component::<GameLayer>))
        .add_systems(Update, (make_room, place_counters).chain().in_set(FollowShown));
}

#[derive(Component)]
pub(crate) struct PlayerCounter {
    pub player: usize,
    body: Entity,
    shadow: Entity,
}

/// Where a player's counter belongs, given who else is on its cell.
fn resting_pose(map: &BoardMap, positions: &[Cell], player: usize) -> Pose {
    let cell = positions[player];
    if cell == 0 {
        return Pose::standing(map.stand(1) - Vec2::X * CELL, 0.0);
    }
    let count_here = |positions: &[Cell]| positions.iter().filter(|&&other| other == cell).count();
    match count_here(positions).checked_sub(2).map(|crowd| HUDDLES[crowd]) {
        Some((size, offsets)) => {
            let offset = Vec2::from(offsets[count_here(&positions[..player])]);
            Pose::standing(map.centre(cell) + offset * CELL, size)
        }
        None => Pose::standing(map.stand(cell), 1.0),
    }
}

fn spawn_counters(
    layer: On<Add, GameLayer>,
    mut commands: Commands,
    map: Res<BoardMap>,
    shown: Res<Shown>,
) {
    let blob = |side, tint| tinted_board_sprite(Picture::Icon(Icon::Blob), Vec2::splat(side), tint);
    for player in 0..shown.positions.len() {
        let face = bind(move |it: &Shown| Picture::Counter(it.counter(player), it.moods[player]));
        let halo = (blob(HALO_SIDE, HALO), Transform::from_translation(HALO_PLACE));
        let body = commands.spawn((board_sprite(face, Vec2::splat(SIDE)), children![halo])).id();
        let shadow = commands.spawn(blob(SIDE, SHADOW)).id();
        commands
            .spawn((
                (
                    PlayerCounter { player, body, shadow },
                    resting_pose(&map, &shown.positions, player),
                ),
                (Transform::default(), Visibility::Hidden, ChildOf(layer.entity)),
            ))
            .add_children(&[shadow, body]);
    }
}

/// Starts a tween, or with no time to take simply arrives.
fn send(
    counter: &mut EntityCommands,
    from: Pose,
    to: Pose,
    by: Vec<Vec2>,
    gait: Gait,
    time: Duration,
) {
    if time.is_zero() {
        counter.insert(to).remove::<TweenAnim>();
    } else {
        let path = if by.is_empty() { vec![from.at, to.at] } else { by };
        let travel = Travel { path, gait, sizes: (from.size, to.size) };
        counter.insert(TweenAnim::new(Tween::new(EaseFunction::Linear, time, travel)));
    }
}

/// A jump's own curve, bent at its ends to meet where the counter stands.
fn joined(mut path: Vec<Vec2>, from: Vec2, to: Vec2) -> Vec<Vec2> {
    let last = path.len() - 1;
    let (start_gap, end_gap) = (from - path[0], to - path[last]);
    for (index, point) in path.iter_mut().enumerate() {
        let along = index as f32 / last as f32;
        *point += start_gap * (1.0 - along).powi(6) + end_gap * along.powi(6);
    }
    path
}

fn act_out_beat(
    began: On<BeatBegan>,
    mut commands: Commands,
    counters: Query<(Entity, &PlayerCounter, &Pose)>,
    map: Res<BoardMap>,
    pace: Pace,
) {
    let Some((entity, _, &from)) = counters.iter().find(|(_, it, _)| it.player == began.player)
    else {
        return;
    };
    let alone_on = |cell| Pose::standing(map.stand(cell), 1.0);
    let (to, by, gait) = match began.beat {
        Beat::Hop { cell, .. } => (alone_on(cell), vec![], Gait::Hop),
        Beat::Meet(jump) if !jump.is_ladder() => (alone_on(jump.from), vec![], Gait::Tremble),
        Beat::Take(jump) => {
            let to = alone_on(jump.to);
            let gait = if jump.is_ladder() { Gait::Climb } else { Gait::Slide };
            (to, joined(map.path(jump), from.at, to.at), gait)
        }
        Beat::Refuse => (Pose::standing(from.at, from.size), vec![], Gait::Refuse),
        Beat::GoHome => (Pose::standing(from.at, 0.0), vec![], Gait::Vanish),
        Beat::Win { .. } if pace.is_lively() => {
            let there = alone_on(map.art().board().cells());
            return send(&mut commands.entity(entity), there, there, vec![], Gait::Cheer, CHEER);
        }
        _ => return,
    };
    let gait = if pace.is_lively() { gait } else { Gait::Glide };
    send(&mut commands.entity(entity), from, to, by, gait, began.time);
}

/// Counters that are not acting shuffle aside for a newcomer, or spread out when one leaves.
fn make_room(
    mut commands: Commands,
    counters: Query<(Entity, &PlayerCounter, &Pose), Without<TweenAnim>>,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    pace: Pace,
) {
    // A counter that is only passing through makes nobody move.
    let mut resting = shown.positions.clone();
    if let Some(actor) = shown.acting {
        resting[actor] = 0;
    }
    for (entity, counter, &pose) in &counters {
        let rest = resting_pose(&map, &resting, counter.player);
        let is_there = pose.at.abs_diff_eq(rest.at, 0.01) && (pose.size - rest.size).abs() < 0.01;
        if !is_there && shown.acting != Some(counter.player) {
            let time = if rest.size == 0.0 { Duration::ZERO } else { pace.of(pacing::MAKE_ROOM) };
            send(&mut commands.entity(entity), pose, rest, vec![], Gait::Glide, time);
        }
    }
}

fn place_counters(
    mut counters: Query<(&PlayerCounter, &Pose, &mut Transform, &mut Visibility), Changed<Pose>>,
    mut parts: Query<(&mut Transform, &mut Sprite), Without<PlayerCounter>>,
    shown: Res<Shown>,
) {
    for (counter, pose, mut transform, mut visibility) in &mut counters {
        let layer =
            if shown.acting == Some(counter.player) { height::MOVER } else { height::COUNTER };
        // Lower on the board is nearer, so it is in front.
        transform.translation = pose.at.extend(layer - pose.at.y / (30.0 * CELL));
        transform.scale = Vec3::new(pose.size, pose.size, 0.001);
        visibility.set_if_neq(visible_if(pose.size > 0.01));
        if let Ok([(mut body, _), (mut shadow, mut shade)]) =
            parts.get_many_mut([counter.body, counter.shadow])
        {
            *body = Transform::from_xyz(0.0, pose.lift - FEET * pose.squash, 1.0)
                .with_rotation(Quat::from_rotation_z(pose.tilt))
                .with_scale(Vec3::new(1.0 + pose.squash, 1.0 - pose.squash, 1.0));
            let nearness = 1.0 / (1.0 + pose.lift / CELL);
            *shadow = Transform::from_xyz(0.0, -FEET + 3.0, 0.0).with_scale(Vec3::new(
                nearness,
                0.34 * nearness,
                1.0,
            ));
            shade.color = SHADOW.with_alpha(SHADOW.alpha() * nearness);
        }
    }
}
