//! A die that tumbles and lands on its value. Each frame of the tumble is drawn as a picture.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use crate::art::Icon;
use crate::gui::playback::{Beat, BeatBegan, Pace, Shown};
use crate::gui::state::{GameState, Stage};
use crate::gui::ui::{Picture, covering};

const SHADOW: Color = Color::srgba(0.0, 0.0, 0.0, 0.6);
const SHADOW_PLACE: Val2 = Val2::new(Val::Percent(1.0), Val::Percent(39.0));
const SHADOW_SCALE: Vec2 = Vec2::new(1.2, 0.32);
/// The picture leaves this much room on each side for the cube's corners, which swing only in the air.
const SWING_PERCENT: f32 = 10.0;
/// The die that was not chosen fades to this.
const SPURNED: Color = Color::srgba(0.8, 0.8, 0.8, 0.45);
const TURNS: f32 = 1.6;
const HIGHEST_BOUNCE_PERCENT: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_dice)
        .add_systems(Update, turn_dice.in_set(Stage::Show).run_if(in_state(GameState::Playing)));
}

#[derive(Component)]
struct Die {
    index: usize,
    /// How much of a throw is still to come: 0 at rest.
    tumble: f32,
}

struct Throw;

impl Lens<Die> for Throw {
    fn lerp(&mut self, mut die: Mut<Die>, time: f32) {
        die.tumble = 1.0 - time;
    }
}

/// The first or second die, over its shadow, as large as fits in `room`.
pub(super) fn die(index: usize, room: Node) -> impl Bundle {
    let shadow = (Picture::Icon(Icon::Blob), ImageNode::default().with_color(SHADOW));
    let on_the_ground = UiTransform { translation: SHADOW_PLACE, scale: SHADOW_SCALE, ..default() };
    let (side, offset) = (percent(100.0 + 2.0 * SWING_PERCENT), percent(-SWING_PERCENT));
    let roomy = Node { width: side, height: side, left: offset, top: offset, ..covering() };
    let cube = (Die { index, tumble: 0.0 }, Picture::Icon(Icon::Die), ImageNode::default());
    (room, children![(shadow, covering(), on_the_ground), (cube, roomy)])
}

fn throw_dice(
    began: On<BeatBegan>,
    mut commands: Commands,
    mut dice: Query<(Entity, &mut Die)>,
    pace: Pace,
) {
    if matches!(began.beat, Beat::Throw(_)) && pace.is_lively() {
        for (entity, mut die) in &mut dice {
            die.tumble = 1.0;
            let throw = Tween::new(EaseFunction::Linear, began.time, Throw);
            commands.entity(entity).try_insert(TweenAnim::new(throw));
        }
    }
}

fn turn_dice(
    mut dice: Query<(&Die, &mut Picture, &mut UiTransform, &mut ImageNode)>,
    shown: Res<Shown>,
) {
    for (&Die { index, tumble }, mut picture, transform, image) in &mut dice {
        let way = if index == 0 { 1.0 } else { -1.0 };
        let resting = Quat::from_euler(EulerRot::ZXY, 0.07 * way, 0.2, -0.16 * way);
        let axis = Vec3::new(1.0, 0.7 * way, 0.35).normalize();
        let turned = Quat::from_axis_angle(axis, -TURNS * TAU * tumble.powf(1.7)) * resting;
        picture.set_if_neq(Picture::Die { index, front: shown.dice[index], turned });
        // Three bounces, each lower than the last.
        let lift = HIGHEST_BOUNCE_PERCENT * tumble * (3.0 * PI * tumble).sin().abs();
        transform.map_unchanged(|it| &mut it.translation).set_if_neq(Val2::percent(0.0, -lift));
        let colour = if shown.spurned_die == Some(index) { SPURNED } else { Color::WHITE };
        image.map_unchanged(|image| &mut image.color).set_if_neq(colour);
    }
}
