//! The sprites of a board: the ground, a piece for each ladder and snake, and the labels on top.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::map::BoardMap;
use super::view::BoardView;
use crate::art::{LayeredBoard, Part, Patch};
use crate::gui::ui::{Sampling, despawn_all, texture};
use crate::rules::Jump;

/// A ladder or a snake, whose origin is where it starts. Its `Transform` moves it alone, and nothing
/// is drawn again. It outlasts a resize and a change of theme.
#[derive(Component)]
pub(crate) struct Piece(pub Jump);

/// One painting of one layer: the parent of its patches.
#[derive(Component)]
struct BoardLayer;

/// Puts up the view of another board, as yet unpainted.
pub(super) fn replace_view(world: &mut World, map: BoardMap) {
    world.run_system_cached(despawn_all::<BoardView>).ok();
    let view = world.spawn(BoardView::default()).id();
    for jump in map.art.board().jumps() {
        let place = Transform::from_translation(map.centre(jump.from).extend(0.0));
        world.spawn((Piece(jump), place, Visibility::default(), ChildOf(view)));
    }
    world.insert_resource(map);
}

/// Gives every layer its new pixels, all in one frame.
pub(super) fn show_painting(
    In(LayeredBoard { ground, atlas, layers }): In<LayeredBoard>,
    mut commands: Commands,
    view: Single<(Entity, &mut Sprite), With<BoardView>>,
    pieces: Query<(Entity, &Piece)>,
    map: Res<BoardMap>,
    mut images: ResMut<Assets<Image>>,
) {
    let (view, mut sprite) = view.into_inner();
    let pixel = map.size() / UVec2::new(ground.width, ground.height).as_vec2();
    sprite.image = images.add(texture(ground, Sampling::Nearest));
    sprite.custom_size = Some(map.size());

    commands.run_system_cached(despawn_all::<BoardLayer>);
    let atlas: Vec<_> =
        atlas.into_iter().map(|it| images.add(texture(it, Sampling::Smooth))).collect();
    let count = layers.len();
    for (index, (part, patches)) in layers.into_iter().enumerate() {
        let piece = match part {
            Part::Ladder(jump) | Part::Body(jump) | Part::Head(jump) => {
                pieces.iter().find(|(_, piece)| piece.0 == jump)
            }
            Part::Ground | Part::Labels => None,
        };
        let (parent, origin) =
            piece.map_or((view, Vec2::ZERO), |(entity, piece)| (entity, map.centre(piece.0.from)));
        // All lie between the ground, at 0, and whatever is put on the board, from 1.
        let height = (index + 1) as f32 / (count + 1) as f32;
        let sprites: Vec<_> = patches.iter().map(|it| patch_sprite(it, &atlas, pixel)).collect();
        commands.spawn((
            (BoardLayer, Name::new(format!("{part:?}")), ChildOf(parent)),
            (Transform::from_translation((-origin).extend(height)), Visibility::default()),
            Children::spawn(sprites),
        ));
    }
}

fn patch_sprite(
    patch: &Patch,
    atlas: &[Handle<Image>],
    pixel: Vec2,
) -> (Sprite, Anchor, Transform) {
    let [place, source, size] =
        [patch.place, patch.source, patch.size].map(|it| UVec2::from(it).as_vec2());
    let sprite = Sprite {
        image: atlas[patch.page].clone(),
        rect: Some(Rect::from_corners(source, source + size)),
        custom_size: Some(size * pixel),
        ..default()
    };
    (sprite, Anchor::TOP_LEFT, Transform::from_xyz(place.x * pixel.x, -place.y * pixel.y, 0.0))
}
