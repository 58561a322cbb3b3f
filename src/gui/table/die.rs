//! The die: a cube of six sprites that tumbles and lands on its value.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::{FollowSlots, height, world_centre};
use crate::art::Icon;
use crate::gui::GameState;
use crate::gui::pacing::{self, Pace};
use crate::gui::pictures::{Picture, SpritePixels, blank_sprite};
use crate::gui::playing::{Shown, Turn, TurnOrder};
use crate::rules::Face;

/// The share of its slot that a face takes, leaving room for the cube's corners.
const FACE_SHARE: f32 = 0.72;
/// Fills the gaps between the rounded corners of the faces.
const CORE: (f32, Color) = (0.9, Color::srgb(0.85, 0.8, 0.7));
const SHADOW: Color = Color::srgba(0.0, 0.0, 0.0, 0.6);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_dice)
        .add_systems(OnEnter(Turn::Rolling), throw_dice)
        .add_systems(
            PostUpdate,
            (follow_slots, turn_cubes).in_set(FollowSlots).run_if(in_state(GameState::Playing)),
        );
}

/// The room for the first or second die.
#[derive(Component)]
pub(in crate::gui) struct DieSlot(pub usize);

#[derive(Component)]
struct Die(usize);

/// How much of a throw is still to come: 0 at rest.
#[derive(Component, Default)]
struct Tumble(f32);

struct Throw;

impl Lens<Tumble> for Throw {
    fn lerp(&mut self, mut tumble: Mut<Tumble>, time: f32) {
        tumble.0 = 1.0 - time;
    }
}

/// One side of the cube, or of its core.
#[derive(Component)]
struct Side {
    face: Face,
    size: f32,
    colour: Color,
}

/// Turns a side from the front of the cube to its place. Opposite faces add up to seven.
fn place_of(face: Face) -> Quat {
    match face.get() {
        1 => Quat::IDENTITY,
        2 => Quat::from_rotation_x(-FRAC_PI_2),
        3 => Quat::from_rotation_y(FRAC_PI_2),
        4 => Quat::from_rotation_y(-FRAC_PI_2),
        5 => Quat::from_rotation_x(FRAC_PI_2),
        _ => Quat::from_rotation_y(PI),
    }
}

fn spawn_dice(mut commands: Commands, turns: Res<TurnOrder>) {
    for index in 0..turns.dice_count() {
        let die = (Die(index), Tumble::default(), Transform::default(), Visibility::default());
        commands.spawn((die, DespawnOnExit(GameState::Playing))).with_children(|die| {
            let below =
                Transform::from_xyz(0.03, -0.56, -1.0).with_scale(Vec3::new(1.6, 0.42, 1.0));
            die.spawn((Picture::Icon(Icon::Blob), blank_sprite(Vec2::ONE), below))
                .entry::<Sprite>()
                .and_modify(|mut sprite| sprite.color = SHADOW);
            for face in Face::ALL {
                let side = Side { face, size: 1.0, colour: Color::WHITE };
                die.spawn((side, Picture::DieFace(face), blank_sprite(Vec2::ONE)));
                let core = Side { face, size: CORE.0, colour: CORE.1 };
                die.spawn((core, Sprite::from_color(CORE.1, Vec2::splat(CORE.0))));
            }
        });
    }
}

fn throw_dice(mut commands: Commands, dice: Query<Entity, With<Die>>, pace: Pace) {
    if pace.is_lively() {
        for die in &dice {
            let throw = Tween::new(EaseFunction::Linear, pace.of(pacing::TUMBLE), Throw);
            commands.entity(die).insert((Tumble(1.0), TweenAnim::new(throw)));
        }
    }
}

fn follow_slots(
    window: Single<&Window, With<PrimaryWindow>>,
    slots: Query<(&DieSlot, &ComputedNode, &UiGlobalTransform)>,
    mut dice: Query<(&Die, &Children, &mut Transform)>,
    mut pictures: Query<&mut SpritePixels>,
) {
    for (die, sides, mut transform) in &mut dice {
        let Some((_, node, place)) = slots.iter().find(|(slot, ..)| slot.0 == die.0) else {
            continue;
        };
        let pixels = (node.size.min_element() * FACE_SHARE).round();
        let centre = world_centre(Rect::from_center_size(place.translation, node.size), &window);
        let scale = Vec3::splat(pixels.max(1.0) / window.scale_factor());
        transform
            .set_if_neq(Transform::from_translation(centre.extend(height::DIE)).with_scale(scale));
        let mut pictures = pictures.iter_many_mut(sides);
        while let Some(mut picture) = pictures.fetch_next() {
            picture.0 = UVec2::splat(pixels as u32);
        }
    }
}

fn turn_cubes(
    dice: Query<(&Die, &Tumble, &Children)>,
    mut sides: Query<(&Side, &mut Transform, &mut Sprite, &mut Visibility), Without<Die>>,
    shown: Res<Shown>,
) {
    let light = Vec3::new(-0.15, 0.3, 1.0).normalize();
    for (die, &Tumble(left), children) in &dice {
        let way = if die.0 == 0 { 1.0 } else { -1.0 };
        let resting = Quat::from_euler(EulerRot::ZXY, 0.08 * way, -0.2, -0.17 * way);
        let spin = Quat::from_axis_angle(
            Vec3::new(1.0, 0.7 * way, 0.35).normalize(),
            -1.9 * TAU * left.powf(1.7),
        );
        let turned = spin * resting * place_of(shown.dice[die.0]).inverse();
        // Two and a half bounces, each lower than the last.
        let lift = Vec3::Y * 0.75 * left * (3.0 * PI * left.powf(0.8)).sin().abs();
        let mut sides = sides.iter_many_mut(children);
        while let Some((side, mut transform, sprite, mut visibility)) = sides.fetch_next() {
            let rotation = turned * place_of(side.face);
            let outward = rotation * Vec3::Z;
            transform.set_if_neq(Transform {
                translation: outward * side.size / 2.0 + lift,
                rotation,
                ..default()
            });
            visibility.set_if_neq(if outward.z > 0.0 {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            let lit = if shown.spurned_die == Some(die.0) { 0.35 } else { 1.0 };
            let brightness = lit * (0.55 + 0.52 * outward.dot(light).max(0.0)).min(1.0);
            let colour = Color::from((side.colour.to_linear() * brightness).with_alpha(1.0));
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
        }
    }
}
