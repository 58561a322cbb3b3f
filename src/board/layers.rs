//! The sprites of a board: the ground, a piece for each ladder and snake, and the labels on top.

use art::{LayeredBoard, Part, Patch, Raster};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::sprite::Anchor;

use super::folds::Stretch;
use super::map::BoardMap;
use super::snakes::SnakePose;
use super::view::BoardView;
use crate::prelude::*;

/// A ladder or a snake, whose origin is where it starts. Its `Transform` moves it alone, and nothing
/// is drawn again. It outlasts a resize and a change of theme.
#[derive(Component)]
pub(crate) struct Piece(pub Jump);

/// One painting of one layer: the parent of its patches.
#[derive(Component)]
pub(super) struct BoardLayer {
    pub part: Part,
    pub height: f32,
}

/// Replaces the [`BoardView`] with that of another board, as yet unpainted.
pub(super) fn replace_view(world: &mut World, map: BoardMap) {
    world.run_system_cached(despawn_all::<BoardView>).ok();
    world.insert_resource(map.clone());
    let view = world.spawn(BoardView::default()).id();
    for jump in map.art.board().jumps() {
        let place = Transform::from_translation(map.centre(jump.from).extend(0.0));
        let mut piece = world.spawn((Piece(jump), place, Visibility::default(), ChildOf(view)));
        if map.is_folded(jump) {
            piece.insert(Stretch::default());
        }
        // A snake in somebody's own picture has no head to move.
        if map.head(jump).is_some() {
            piece.insert(SnakePose::STILL);
        }
    }
}

/// Gives every layer its new pixels, all in one frame.
pub(super) fn show_painting(
    In((painting, sampling)): In<(LayeredBoard, Sampling)>,
    mut commands: Commands,
    view: Single<(Entity, &mut Sprite), With<BoardView>>,
    pieces: Query<(Entity, &Piece)>,
    map: Res<BoardMap>,
    mut images: ResMut<Assets<Image>>,
) {
    let LayeredBoard { ground, still_atlas, head_atlas, layers } = painting;
    let (view, mut sprite) = view.into_inner();
    let pixel = map.size() / UVec2::new(ground.width, ground.height).as_vec2();
    sprite.image = images.add(texture(ground, sampling));
    sprite.custom_size = Some(map.size());

    commands.run_system_cached(despawn_all::<BoardLayer>);
    let mut upload = |pages: Vec<Raster>, sampling| -> Vec<_> {
        pages.into_iter().map(|page| images.add(texture(page, sampling))).collect()
    };
    let (still, heads) = (upload(still_atlas, sampling), upload(head_atlas, Sampling::Smooth));
    let count = layers.len();
    for (index, (part, patches)) in layers.into_iter().enumerate() {
        // A folded piece shows while the whole one is shrunk away, so it is no part of that.
        let jump = part.jump().filter(|_| !matches!(part, Part::Folded(_)));
        let piece = pieces.iter().find(|(_, piece)| Some(piece.0) == jump);
        let (parent, origin) =
            piece.map_or((view, Vec2::ZERO), |(entity, piece)| (entity, map.centre(piece.0.from)));
        // All lie between the ground, at 0, and whatever is put on the board, from 1.
        let height = (index + 1) as f32 / (count + 1) as f32;
        let atlas = if part.is_of_a_head() { &heads } else { &still };
        let sprites: Vec<_> = patches.iter().map(|it| patch_sprite(it, atlas, pixel)).collect();
        commands.spawn((
            (BoardLayer { part, height }, Name::new(format!("{part:?}")), ChildOf(parent)),
            (Transform::from_translation((-origin).extend(height)), Visibility::default()),
            Children::spawn(sprites),
        ));
    }
}

fn patch_sprite(
    patch: &Patch,
    atlas: &[Handle<Image>],
    pixel: Vec2,
) -> (Sprite, Anchor, Transform, NoFrustumCulling) {
    let [place, source, size] =
        [patch.place, patch.source, patch.size].map(|it| UVec2::from(it).as_vec2());
    let sprite = Sprite {
        image: atlas[patch.page].clone(),
        rect: Some(Rect::from_corners(source, source + size)),
        custom_size: Some(size * pixel),
        ..default()
    };
    let place = Transform::from_xyz(place.x * pixel.x, -place.y * pixel.y, 0.0);
    // Hundreds of them are nearly always in view, and bounds for each would only cost memory.
    (sprite, Anchor::TOP_LEFT, place, NoFrustumCulling)
}
