//! What dresses a move: numbered steps, sparkles on a ladder, and the snake's bite.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{AnimCompletedEvent, Lens, Tween, TweenAnim};

use super::board::{BoardSprite, board_sprite};
use super::height;
use crate::art::{self, CELL, Icon};
use crate::gui::board_map::{BoardMap, area};
use crate::gui::pacing::Pace;
use crate::gui::pictures::Picture;
use crate::gui::playing::{Beat, BeatBegan, Turn, TurnOrder};
use crate::gui::prefs::Look;
use crate::gui::widgets::clear;

const SPARK_COLOURS: [Color; 3] =
    [Color::srgb(1.0, 0.78, 0.1), Color::WHITE, Color::srgb(1.0, 0.55, 0.1)];
const SPARK_SPACING: f32 = 0.2 * CELL;
/// The share of the climb for which each spark shines.
const SPARK_LIFE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(number_step)
        .add_observer(clear_steps)
        .add_observer(sparkle)
        .add_observer(bite)
        .add_systems(Update, despawn_spent);
}

/// Gone when its tween ends.
#[derive(Component)]
struct Fleeting;

fn despawn_spent(
    mut commands: Commands,
    mut ended: MessageReader<AnimCompletedEvent>,
    fleeting: Query<Entity, With<Fleeting>>,
) {
    for entity in fleeting.iter_many(ended.read().map(|ended| ended.anim_entity)) {
        commands.entity(entity).despawn();
    }
}

/// Plays any function of time on a transform.
pub(super) struct Flourish<F>(pub F);

impl<F: FnMut(&mut Transform, f32)> Lens<Transform> for Flourish<F> {
    fn lerp(&mut self, mut transform: Mut<Transform>, time: f32) {
        (self.0)(&mut transform, time);
    }
}

pub(super) fn flourish(
    time: Duration,
    play: impl FnMut(&mut Transform, f32) + Send + Sync + 'static,
) -> TweenAnim {
    TweenAnim::new(Tween::new(EaseFunction::Linear, time, Flourish(play)))
}

#[derive(Component)]
struct StepNumber;

/// The numbers make way for a ladder or a snake.
fn clear_steps(began: On<BeatBegan>, mut commands: Commands) {
    if let Beat::Notice(_) = began.beat {
        commands.run_system_cached(clear::<StepNumber>);
    }
}

/// Leaves a trail of 1, 2, 3 behind the counter, for a child to count along with.
fn number_step(
    began: On<BeatBegan>,
    mut commands: Commands,
    board: Single<Entity, With<BoardSprite>>,
    (map, turns): (Res<BoardMap>, Res<TurnOrder>),
    pace: Pace,
) {
    let Beat::Hop { cell, count } = began.beat else { return };
    if began.time.is_zero() {
        return;
    }
    let counter = turns.game().seats()[began.player].counter();
    let (landed, aloft) = (map.stand(cell), map.stand(cell) + Vec2::new(0.16, 0.56) * CELL);
    let mut step = commands.spawn((
        StepNumber,
        board_sprite(Picture::Step(counter, count), Vec2::splat(0.52 * CELL)),
        Transform::from_translation(aloft.extend(height::SPARK + f32::from(count))),
        ChildOf(*board),
        DespawnOnExit(Turn::Moving),
    ));
    if pace.is_lively() {
        step.insert(flourish(began.time, move |step, time| {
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
    board: Single<Entity, With<BoardSprite>>,
    map: Res<BoardMap>,
    pace: Pace,
) {
    let Beat::Take(ladder) = began.beat else { return };
    if !ladder.is_ladder() || !pace.is_lively() {
        return;
    }
    let (foot, top) = (map.centre(ladder.from), map.centre(ladder.to));
    let count = (foot.distance(top) / SPARK_SPACING).clamp(8.0, 40.0) as usize;
    for index in 0..count + 8 {
        // The last few burst from the top. The golden angle scatters them without a pattern.
        let along = (index as f32 / count as f32).min(1.0);
        let drift =
            Vec2::from_angle(index as f32 * 2.4) * CELL * if along < 1.0 { 0.5 } else { 0.9 };
        let birth = (1.0 - 2.0 * along).acos() / PI;
        let shine = flourish(began.time.mul_f32(1.0 + SPARK_LIFE), move |spark, time| {
            let age = ((time * (1.0 + SPARK_LIFE) - birth) / SPARK_LIFE).clamp(0.0, 1.0);
            spark.translation = (foot.lerp(top, along) + drift * age.sqrt()).extend(height::SPARK);
            spark.rotation = Quat::from_rotation_z(1.5 * age);
            spark.scale = Vec3::splat((PI * age).sin().max(0.0));
        });
        let spark = board_sprite(Picture::Icon(Icon::Sparkle), Vec2::splat(0.46 * CELL));
        commands
            .spawn((spark, Transform::from_scale(Vec3::ZERO), shine, Fleeting, ChildOf(*board)))
            .entry::<Sprite>()
            .and_modify(move |mut sprite| {
                sprite.color = SPARK_COLOURS[index % SPARK_COLOURS.len()]
            });
    }
}

fn bite(
    began: On<BeatBegan>,
    mut commands: Commands,
    board: Single<Entity, With<BoardSprite>>,
    (map, look): (Res<BoardMap>, Res<Look>),
    pace: Pace,
) {
    let Beat::Notice(snake) = began.beat else { return };
    if snake.is_ladder() || began.time.is_zero() || map.art.is_photograph() {
        return;
    }
    let bounds = area(art::biting_head(map.art.layout(), look.0, snake).bounds);
    let vigour = f32::from(u8::from(pace.is_lively()));
    // Drawn at twice the size, so that it is still sharp when it swells.
    commands.spawn((
        board_sprite(Picture::BitingHead(map.art.clone(), snake), 2.0 * bounds.size()),
        Transform::from_translation(bounds.center().extend(height::BITE))
            .with_scale(Vec3::splat(0.5)),
        flourish(began.time.mul_f32(2.4), move |head, time| {
            let swell = vigour * (PI * time).sin().max(0.0).sqrt();
            head.scale = Vec3::splat(0.5 * (1.0 + swell * (0.5 + 0.12 * (3.0 * TAU * time).sin())));
            head.rotation = Quat::from_rotation_z(0.2 * swell * (2.0 * TAU * time).sin());
        }),
        Fleeting,
        ChildOf(*board),
    ));
}
