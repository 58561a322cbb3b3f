//! Moves the painted layers of each snake's head, and hides those that an animated snake has replaced.

use art::Part;
use bevy::math::Affine2;

use super::animated_snake::{AnimateSnakes, AnimatedSnake};
use super::animations::SnakePose;
use crate::board::layers::{BoardLayer, Piece};
use crate::board::map::BoardMap;
use crate::prelude::*;

/// Added to a head's z, to lift it over the picture that lights up its body.
const OVER_THE_LIGHT: f32 = 1.0;
/// A tongue that is further in than this is not drawn.
const SHORTEST_TONGUE: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LitJump>().add_systems(
        PostUpdate,
        move_heads
            .after(AnimateSnakes)
            .before(TransformSystems::Propagate)
            .run_if(resource_exists::<BoardMap>),
    );
}

/// The jump that is highlighted, by a lit picture laid over it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct LitJump(pub Option<Jump>);

fn move_heads(
    snakes: Query<(&Piece, &SnakePose, Option<&AnimatedSnake>, &Children)>,
    mut layers: Query<(&BoardLayer, &mut Transform, &mut Visibility)>,
    map: Res<BoardMap>,
    lit: Res<LitJump>,
) {
    for (&Piece(snake), pose, animated, children) in &snakes {
        let Some(head) = map.head(snake) else { continue };
        let about = |pivot: Vec2, change: Affine2| {
            Affine2::from_translation(pivot) * change * Affine2::from_translation(-pivot)
        };
        let angle = pose.turn.clamp(-0.12, 0.12) * head.facing;
        let turned = about(head.neck, Affine2::from_angle(angle));
        let lift = if lit.0 == Some(snake) { OVER_THE_LIGHT } else { 0.0 };
        let mut layers = layers.iter_many_mut(children);
        while let Some((layer, mut transform, mut visibility)) = layers.fetch_next() {
            let (place, angle, size, shows) = match layer.part {
                Part::Nape(_) | Part::Head(_) => (turned, angle, 1.0, true),
                Part::Lids(_) => (turned, angle, 1.0, pose.has_eyes_shut),
                Part::Tongue(_) => {
                    let size = pose.tongue.max(SHORTEST_TONGUE);
                    let drawn_in = about(head.mouth, Affine2::from_scale(Vec2::splat(size)));
                    (turned * drawn_in, angle, size, pose.tongue > SHORTEST_TONGUE)
                }
                Part::Neck(_) => (Affine2::IDENTITY, 0.0, 1.0, true),
                _ => {
                    visibility.set_if_neq(visible_if(!animated.is_some_and(|it| it.shows_body)));
                    continue;
                }
            };
            visibility.set_if_neq(visible_if(shows && !animated.is_some_and(|it| it.shows_head)));
            transform.set_if_neq(Transform {
                translation: (place.translation - map.centre(snake.from))
                    .extend(layer.height + lift),
                rotation: Quat::from_rotation_z(angle),
                scale: Vec3::new(size, size, 1.0),
            });
        }
    }
}
