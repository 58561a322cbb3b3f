//! A character as sprites on the board, with its shadow.

use art::CELL;

use super::counter_pose::CounterPose;
use super::map::BoardMap;
use super::view::{OnBoard, tinted_board_sprite};
use crate::prelude::*;

/// The side of the box that a character is drawn in.
pub(crate) const COUNTER_SPRITE: f32 = CELL;
/// The distance from a character's middle down to its feet.
const FEET: f32 = 0.41 * COUNTER_SPRITE;
const SHADOW: Color = Color::srgba(0.08, 0.03, 0.1, 0.7);
const SHADOW_SIZE: Vec2 = Vec2::new(0.74, 0.22);
/// A counter's z, over the board's own layers and what lights them up.
const Z: f32 = 10.0;
const FRONT_Z: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (stand, cast_shadows).before(TransformSystems::Propagate));
}

#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility::Hidden)]
pub(crate) struct CounterSprite {
    /// Whether it is drawn in front of the others, as the one that moves is.
    pub is_in_front: bool,
}

#[derive(Component)]
struct Shadow;

/// A counter on the board: its figure, which is the first child, and its shadow.
pub(crate) fn counter_sprite(
    map: &BoardMap,
    outfit: Outfit,
    idle_loop: Bound<Animation>,
    counter_pose: CounterPose,
) -> impl Bundle + use<> {
    let side = Vec2::splat(COUNTER_SPRITE);
    let figure = (
        Figure(outfit),
        Rimmed,
        Stature::of(COUNTER_SPRITE),
        OnBoard(side * map.counter_size()),
        idle_loop.map(IdleLoop),
    );
    let shadow = (Shadow, tinted_board_sprite(Picture::Icon(Icon::Blob), side, SHADOW));
    (
        CounterSprite::default(),
        counter_pose,
        children![(figure, Transform::from_xyz(0.0, 0.0, 0.1)), shadow],
    )
}

fn stand(
    mut counter_sprites: Query<
        (&CounterSprite, &CounterPose, &mut Transform, &mut Visibility),
        Or<(Changed<CounterPose>, Changed<CounterSprite>)>,
    >,
) {
    for (counter_sprite, counter_pose, mut transform, mut visibility) in &mut counter_sprites {
        let layer = if counter_sprite.is_in_front { FRONT_Z } else { Z };
        // Lower on the board is nearer, so it is in front. No two share a height, or their parts
        // would mingle.
        let nearness = (counter_pose.at.x / 50.0 - counter_pose.at.y) / (2.0 * CELL);
        transform.translation = counter_pose.at.extend(layer + nearness);
        transform.rotation = Quat::from_rotation_z(-counter_pose.lean);
        transform.scale = Vec3::new(counter_pose.size, counter_pose.size, 0.003);
        visibility.set_if_neq(visible_if(counter_pose.size > 0.01));
    }
}

/// Sizes each shadow. It shrinks as its figure leaves the ground, and there is none on a ladder.
fn cast_shadows(
    figures: Query<(&Stance, &ChildOf), Changed<Stance>>,
    counter_sprites: Query<&Children, With<CounterSprite>>,
    mut shadows: Query<&mut Transform, With<Shadow>>,
) {
    for (stance, counter_sprite) in &figures {
        let Ok(parts) = counter_sprites.get(counter_sprite.parent()) else { continue };
        if let Some(mut shadow) = shadows.iter_many_mut(parts).fetch_next() {
            let size = if stance.is_turned_away { 0.01 } else { 1.0 / (1.0 + stance.lift / 70.0) };
            *shadow = Transform::from_xyz(stance.sway, -FEET, 0.0)
                .with_scale((SHADOW_SIZE * size).extend(1.0));
        }
    }
}
