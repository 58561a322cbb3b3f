//! A snake that can bend: its body is a picture on a ribbon of triangles, under a head with three
//! expressions. Each part takes over only when it is ready to be seen.

use art::{BODY_REACH, Expression};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::sprite::Anchor;
use ui::engine::ShadersCompiling;

use super::animations::SnakePose;
use super::director::{Animating, Directing};
use super::ribbon::{material, ribbon};
use crate::board::layers::Piece;
use crate::board::map::BoardMap;
use crate::board::pictures::{Detail, placed};
use crate::board::view::board_sprite;
use crate::prelude::*;

/// The snake's z: over the board's own layers, and under the counters.
const Z: f32 = 3.0;
/// A head is drawn this much too large, to be sharp when it swells.
const HEAD_DETAIL: f32 = 1.5;
const SHADOW: Color = Color::srgba(0.0, 0.0, 0.0, 0.4);
const SHADOW_PLACE: Vec3 = Vec3::new(3.5, -6.5, -0.1);
/// The renderer takes this long to start on a shader that it lacks.
const FRAMES_TO_REACH_THE_SCREEN: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_animated).add_observer(despawn_animated).add_systems(
        PostUpdate,
        (bend_bodies, move_heads)
            .in_set(AnimateSnakes)
            .after(Directing)
            .before(TransformSystems::Propagate)
            .run_if(any_with_component::<AnimatedSnake>),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct AnimateSnakes;

/// On a snake while it is animated: its bending body and its heads, in the board's units.
#[derive(Component)]
pub(crate) struct AnimatedSnake {
    root: Entity,
    /// A hidden sprite, there only so that the body's picture gets painted.
    skin: Entity,
    heads: [(Expression, Entity); 3],
    /// The spine, with a point beyond each end.
    spine: Vec<Vec2>,
    neck: Vec2,
    facing: f32,
    ribbon: Handle<Mesh>,
    frames_shown: u8,
    /// Whether these have taken the place of the painted layers, which are then hidden.
    pub(super) shows_body: bool,
    pub(super) shows_head: bool,
}

fn spawn_animated(
    added: On<Add, Animating>,
    mut commands: Commands,
    pieces: Query<&Piece>,
    map: Res<BoardMap>,
    theme: Res<CurrentTheme>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Ok(&Piece(snake)) = pieces.get(added.entity) else { return };
    let Some(head) = map.head(snake) else { return };
    let place = Transform::from_translation((-map.centre(snake.from)).extend(Z));
    let root = commands.spawn((place, Visibility::default(), ChildOf(added.entity))).id();
    let mut hidden = |picture, size| {
        commands.spawn((board_sprite(picture, size), Visibility::Hidden, ChildOf(root))).id()
    };
    let (picture, bounds) = placed(&map, &theme, Detail::Body(snake));
    let skin = hidden(picture, bounds.size());
    let faces = Expression::ALL
        .map(|expression| (expression, placed(&map, &theme, Detail::Head(snake, expression))));
    let pivot = Anchor((head.neck - faces[0].1.1.center()) / faces[0].1.1.size());
    let heads = faces.map(|(it, (picture, area))| (it, hidden(picture, HEAD_DETAIL * area.size())));
    heads.iter().for_each(|&(_, entity)| _ = commands.entity(entity).insert(pivot));

    let spine = lengthened(map.path(snake));
    let on_skin = |at: Vec2| Vec2::new(at.x - bounds.min.x, bounds.max.y - at.y) / bounds.size();
    let skin_places: Vec<_> = edges(&spine).map(on_skin).collect();
    commands.entity(added.entity).insert(AnimatedSnake {
        root,
        skin,
        heads,
        ribbon: meshes.add(ribbon(skin_places, corners(&spine))),
        spine,
        neck: head.neck,
        facing: head.facing,
        frames_shown: 0,
        shows_body: false,
        shows_head: false,
    });
}

fn despawn_animated(
    removed: On<Remove, Animating>,
    mut commands: Commands,
    snakes: Query<&AnimatedSnake>,
) {
    if let Ok(animated_snake) = snakes.get(removed.entity) {
        commands.entity(animated_snake.root).try_despawn();
        commands.entity(removed.entity).try_remove::<AnimatedSnake>();
    }
}

fn lengthened(mut spine: Vec<Vec2>) -> Vec<Vec2> {
    let beyond = |end: Vec2, next: Vec2| end + (end - next).normalize_or_zero() * BODY_REACH;
    if let [first, second, ..] = spine[..] {
        spine.push(beyond(spine[spine.len() - 1], spine[spine.len() - 2]));
        spine.insert(0, beyond(first, second));
    }
    spine
}

/// The unit vector at right angles to the spine, at one of its points.
fn aside(spine: &[Vec2], index: usize) -> Vec2 {
    let (before, after) = (spine[index.saturating_sub(1)], spine[(index + 1).min(spine.len() - 1)]);
    (after - before).normalize_or_zero().perp()
}

/// The points of the ribbon's two edges, alternately, as a triangle strip needs them.
fn edges(spine: &[Vec2]) -> impl Iterator<Item = Vec2> {
    let both =
        |index| [1.0, -1.0].map(|side| spine[index] + side * BODY_REACH * aside(spine, index));
    (0..spine.len()).flat_map(both)
}

fn corners(spine: &[Vec2]) -> Vec<Vec3> {
    edges(spine).map(|at| at.extend(0.0)).collect()
}

impl AnimatedSnake {
    fn reach(&self, pose: &SnakePose) -> Vec2 {
        pose.reach * Vec2::new(self.facing, 1.0)
    }

    /// The ribbon's vertices in a pose. Both edges move alike, so no bend can fold the ribbon over.
    fn bent_corners(&self, pose: &SnakePose) -> Vec<Vec3> {
        let steps = self.spine.len().saturating_sub(3).max(1) as f32;
        let length =
            self.spine[1..].windows(2).map(|it| it[0].distance(it[1])).sum::<f32>() - BODY_REACH;
        let bend = |(corner, at): (usize, Vec2)| {
            let index = corner / 2;
            let (swing, follows) = pose.bend((index as f32 - 1.0) * length / steps, length);
            (at + swing * aside(&self.spine, index) + follows * self.reach(pose)).extend(0.0)
        };
        edges(&self.spine).enumerate().map(bend).collect()
    }
}

fn bend_bodies(
    mut commands: Commands,
    mut snakes: Query<(&SnakePose, &mut AnimatedSnake)>,
    sprites: Query<&Sprite>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    compiling: Res<ShadersCompiling>,
) {
    for (pose, mut snake) in &mut snakes {
        let Some(skin) = sprites.get(snake.skin).ok().filter(|it| is_painted(it)) else { continue };
        if snake.frames_shown == 0 {
            for (color, place) in [(SHADOW, SHADOW_PLACE), (Color::WHITE, Vec3::ZERO)] {
                let material = materials.add(material(color, skin.image.clone()));
                commands.spawn((
                    (Mesh2d(snake.ribbon.clone()), MeshMaterial2d(material), NoFrustumCulling),
                    (Transform::from_translation(place), ChildOf(snake.root)),
                ));
            }
        }
        snake.frames_shown = snake.frames_shown.saturating_add(1);
        snake.shows_body |= snake.frames_shown > FRAMES_TO_REACH_THE_SCREEN && !compiling.are_any();
        if let Some(mut ribbon) = meshes.get_mut(&snake.ribbon) {
            ribbon.insert_attribute(Mesh::ATTRIBUTE_POSITION, snake.bent_corners(pose));
        }
    }
}

fn move_heads(
    mut snakes: Query<(&SnakePose, &mut AnimatedSnake)>,
    mut heads: Query<(&Sprite, &mut Transform, &mut Visibility)>,
) {
    for (pose, mut snake) in &mut snakes {
        for (expression, entity) in snake.heads {
            let Ok((sprite, mut transform, mut visibility)) = heads.get_mut(entity) else {
                continue;
            };
            visibility.set_if_neq(visible_if(expression == pose.expression));
            if expression == pose.expression {
                snake.shows_head = is_painted(sprite);
                *transform = Transform {
                    translation: (snake.neck + snake.reach(pose)).extend(0.1),
                    rotation: Quat::from_rotation_z(pose.turn * snake.facing),
                    scale: Vec3::splat(pose.head_size / HEAD_DETAIL),
                };
            }
        }
    }
}

fn is_painted(sprite: &Sprite) -> bool {
    sprite.image != TRANSPARENT_IMAGE_HANDLE
}
