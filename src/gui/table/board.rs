//! The board's sprite, which follows the room that the interface leaves for it.

use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::window::PrimaryWindow;

use super::FollowSlots;
use crate::art::CELL;
use crate::gui::GameState;
use crate::gui::backdrop::{HidesBackdrop, in_world};
use crate::gui::board_map::BoardMap;
use crate::gui::pictures::{Picture, SpritePixels, blank_sprite, fit_inside};

/// Further in than this, the drawn board is opaque.
const CORNER: f32 = 0.25 * CELL;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (follow_slot, size_pictures).chain().in_set(FollowSlots));
}

#[derive(Component)]
pub(super) struct BoardSprite;

/// The room for the board.
#[derive(Component)]
pub(super) struct BoardSlot;

pub(in crate::gui) fn board_slot(node: Node) -> impl Bundle {
    (BoardSlot, node, Pickable::default())
}

/// A sprite on the board. Its picture is drawn for the size that the board is shown at.
#[derive(Component)]
pub(super) struct OnBoard;

pub(super) fn board_sprite(picture: Picture, size: Vec2) -> impl Bundle {
    (OnBoard, picture, blank_sprite(size))
}

pub(super) fn spawn_board(
    mut commands: Commands,
    map: Res<BoardMap>,
    state: Res<State<GameState>>,
) {
    commands
        .spawn((
            BoardSprite,
            Picture::Board(map.art.clone()),
            blank_sprite(map.size()),
            Anchor::TOP_LEFT,
            Transform::from_xyz(0.0, 0.0, 1.0),
            DespawnOnExit(*state.get()),
        ))
        .insert_if(HidesBackdrop::default(), || !map.art.is_photograph());
}

fn follow_slot(
    window: Single<&Window, With<PrimaryWindow>>,
    slot: Single<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>,
    board: Single<
        (&Sprite, &mut Transform, &mut SpritePixels, Option<&mut HidesBackdrop>),
        With<BoardSprite>,
    >,
) {
    let (sprite, mut transform, mut pixels, hides) = board.into_inner();
    let units = sprite.custom_size.unwrap_or(Vec2::ONE);
    let size = fit_inside(units, slot.0.size);
    // On whole pixels the picture is shown exactly as it was drawn.
    let corner = (slot.1.translation - size / 2.0).round();

    transform.set_if_neq(Transform {
        translation: in_world(corner, &window).extend(1.0),
        scale: (size / units / window.scale_factor()).extend(1.0),
        ..default()
    });
    pixels.0 = size.as_uvec2();
    if let Some(mut hides) = hides.filter(|_| sprite.image != TRANSPARENT_IMAGE_HANDLE) {
        let rounded_corner = (CORNER * size.x / units.x).ceil();
        hides.0 = Rect::from_corners(corner, corner + size).inflate(-rounded_corner);
    }
}

fn size_pictures(
    board: Single<(&Sprite, &SpritePixels), With<BoardSprite>>,
    mut sprites: Query<(&Sprite, &mut SpritePixels), (With<OnBoard>, Without<BoardSprite>)>,
) {
    let pixels_per_unit = board.1.0.x as f32 / board.0.custom_size.unwrap_or(Vec2::ONE).x;
    for (sprite, mut pixels) in &mut sprites {
        pixels.0 = (sprite.custom_size.unwrap_or_default() * pixels_per_unit).round().as_uvec2();
    }
}
