//! What goes with a move: numbered steps, sparkles on a ladder, and the sign of a special square or a charm.

use std::f32::consts::PI;

use art::{CELL, Illustration};
use session::{Awaited, Task};
use ui::engine::Voice;
use ui::engine::animation::{animation, easing, plateau};

use super::fleeting::Fleeting;
use super::layer::{GameLayer, height};
use crate::board::{BoardMap, board_sprite, tinted_board_sprite};
use crate::playback::{Beat, BeatBegan, Pace, Shown};
use crate::prelude::*;

const STEP_BADGE: f32 = 0.52 * CELL;
/// From where a counter lands to where its step's number floats.
const STEP_RISE: Vec2 = Vec2::new(0.16 * CELL, 0.56 * CELL);
const SPARK: f32 = 0.46 * CELL;
const SPARK_COLOURS: [Color; 3] =
    [Color::srgb(1.0, 0.78, 0.1), Color::WHITE, Color::srgb(1.0, 0.55, 0.1)];
const SPARK_SPACING: f32 = 0.3 * CELL;
/// The share of the climb for which each spark shines.
const SPARK_LIFE: f32 = 0.35;

const SIGN: f32 = 0.9 * CELL;

pub(super) fn plugin(app: &mut App) {
    let has_board = || any_with_component::<GameLayer>;
    app.add_observer(clear_steps)
        .add_observer(number_step.run_if(has_board()))
        .add_observer(sparkle.run_if(has_board()))
        .add_observer(raise_sign.run_if(has_board()));
}

#[derive(Component)]
struct StepNumber;

/// Clears the step numbers away, for a ladder or a snake and for the next turn.
fn clear_steps(began: On<BeatBegan>, mut commands: Commands) {
    let is_next_hop = matches!(began.beat, Beat::Await(Awaited { task: Task::Hop, .. }));
    if !is_next_hop
        && matches!(
            began.beat,
            Beat::Meet(_) | Beat::Await(_) | Beat::Finish { .. } | Beat::ComeHome | Beat::Close(_)
        )
    {
        commands.run_system_cached(despawn_all::<StepNumber>);
    }
}

/// Leaves a trail behind the counter, for a child to count along with: 1, 2, 3, or the squares'
/// own numbers where the voice or the child is counting on.
fn number_step(
    began: On<BeatBegan>,
    mut commands: Commands,
    layer: Single<Entity, With<GameLayer>>,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    pace: Pace,
    voice: Res<Voice>,
) {
    let Beat::Hop { cell, count, .. } = began.beat else { return };
    if began.time.is_zero() {
        return;
    }
    let counter = shown.counter(began.player);
    let number = if voice.is_on() || shown.counting.is_some() { cell } else { count.into() };
    let (landed, aloft) = (map.stand(cell), map.stand(cell) + STEP_RISE);
    let mut step = commands.spawn((
        StepNumber,
        board_sprite(Picture::Step(counter, number), Vec2::splat(STEP_BADGE)),
        Transform::from_translation(aloft.extend(height::STEP + 0.1 * f32::from(count))),
        ChildOf(*layer),
    ));
    if pace.is_lively() {
        step.insert(animation(began.time, move |step: &mut Transform, time| {
            let rise = EaseFunction::BackOut.sample_clamped((time - 0.45) / 0.55);
            step.translation = landed.lerp(aloft, rise).extend(step.translation.z);
            step.scale = Vec3::new(rise, rise, 1.0);
        }));
        step.entry::<Transform>().and_modify(|mut step| step.scale = Vec3::ZERO);
    }
}

fn sparkle(
    began: On<BeatBegan>,
    mut commands: Commands,
    layer: Single<Entity, With<GameLayer>>,
    map: Res<BoardMap>,
    pace: Pace,
) {
    let Beat::Take(ladder) = began.beat else { return };
    if !ladder.is_ladder() || !pace.is_lively() {
        return;
    }
    let (foot, top) = (map.centre(ladder.from), map.centre(ladder.to));
    let count = (foot.distance(top) / SPARK_SPACING).clamp(5.0, 24.0) as usize;
    for index in 0..count + 8 {
        // The last few burst from the top. The golden angle scatters them without a pattern.
        let along = (index as f32 / count as f32).min(1.0);
        let drift =
            Vec2::from_angle(index as f32 * 2.4) * CELL * if along < 1.0 { 0.5 } else { 0.9 };
        let shine =
            animation(began.time.mul_f32(1.0 + SPARK_LIFE), move |spark: &mut Transform, time| {
                let age = ((time * (1.0 + SPARK_LIFE) - along) / SPARK_LIFE).clamp(0.0, 1.0);
                spark.translation =
                    (foot.lerp(top, along) + drift * age.sqrt()).extend(height::SPARK);
                spark.rotation = Quat::from_rotation_z(1.5 * age);
                spark.scale = Vec3::splat((PI * age).sin().max(0.0));
            });
        let colour = SPARK_COLOURS[index % SPARK_COLOURS.len()];
        let spark = tinted_board_sprite(Picture::Icon(Icon::Sparkle), Vec2::splat(SPARK), colour);
        commands.spawn((
            spark,
            Transform::from_scale(Vec3::ZERO),
            shine,
            Fleeting,
            ChildOf(*layer),
        ));
    }
}

/// Raises a special square's sign, or a charm, over the counter, which would hide it, and spins it.
fn raise_sign(
    began: On<BeatBegan>,
    mut commands: Commands,
    layer: Single<Entity, With<GameLayer>>,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    pace: Pace,
) {
    let sign = match began.beat {
        _ if !pace.is_lively() => return,
        Beat::Undergo(special) => Picture::Emblem(special),
        Beat::SitOut => Picture::Emblem(Special::MissTurn),
        Beat::Stay(_) if shown.game.has_a_charm(shown.player) => {
            Picture::Illustration(Illustration::Charm)
        }
        _ => return,
    };
    let counter = map.stand(shown.positions[began.player]);
    let rise = if counter.y > -CELL { -SIGN } else { SIGN };
    let rising = animation(began.time, move |sign: &mut Transform, time| {
        sign.translation =
            (counter + Vec2::Y * rise * easing(time, 0.0, 0.25)).extend(height::SPARK);
        sign.rotation = Quat::from_rotation_z(-2.0 * PI * easing(time, 0.25, 0.75));
        sign.scale = Vec3::splat(plateau(time, 0.0, 1.0, 0.15));
    });
    let sign = board_sprite(sign, Vec2::splat(SIGN));
    commands.spawn((sign, Transform::from_scale(Vec3::ZERO), rising, Fleeting, ChildOf(*layer)));
}
