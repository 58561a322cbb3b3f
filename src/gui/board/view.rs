//! The board's root sprite, which follows the room that the interface leaves for it.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;

use super::art::BoardArt;
use super::map::BoardMap;
use crate::art::CELL;
use crate::gui::ui::*;

/// Further in than this, the drawn board is opaque.
const CORNER: f32 = 0.25 * CELL;
/// Above the backdrop.
const HEIGHT: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (follow_slot, size_pictures)
            .chain()
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate)
            .before(ShowPictures)
            .run_if(resource_exists::<BoardMap>),
    );
}

/// The node that this board is shown in. There is one at a time.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
pub(crate) struct BoardSlot(pub BoardArt);

/// The lowest layer, and the parent of all the rest. It is replaced when the board is.
#[derive(Component, Default, PartialEq)]
#[require(Sprite, Anchor = Anchor::TOP_LEFT, Name = Name::new("Board"))]
pub(crate) struct BoardView {
    pixels_per_unit: f32,
}

/// A sprite on the board. Its picture is drawn for the size that the board is shown at.
#[derive(Component)]
struct OnBoard;

pub(crate) fn board_sprite(picture: impl Bundle, size: Vec2) -> impl Bundle {
    tinted_board_sprite(picture, size, Color::WHITE)
}

pub(crate) fn tinted_board_sprite(picture: impl Bundle, size: Vec2, tint: Color) -> impl Bundle {
    (OnBoard, picture, blank_sprite(size, tint))
}

fn follow_slot(
    window: Single<&Window, With<PrimaryWindow>>,
    slot: Single<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>,
    board: Single<(&mut BoardView, &mut Transform)>,
    map: Res<BoardMap>,
    mut hole: ResMut<BackdropHole>,
) {
    let ((room, place), (mut view, mut transform)) = (*slot, board.into_inner());
    let (units, size) = (map.size(), map.art.size_inside(room.size.as_uvec2()).as_vec2());
    // On whole pixels the picture is shown exactly as it was drawn.
    let corner = (place.translation - size / 2.0).round();

    transform.set_if_neq(Transform {
        translation: in_world(corner, &window).extend(HEIGHT),
        scale: (size / units / window.scale_factor()).extend(1.0),
        ..default()
    });
    view.set_if_neq(BoardView { pixels_per_unit: size.x / units.x });
    let rounded_corner = (CORNER * view.pixels_per_unit).ceil();
    let opaque = Rect::from_corners(corner, corner + size).inflate(-rounded_corner);
    hole.set_if_neq(BackdropHole(if map.is_photograph() { Rect::default() } else { opaque }));
}

fn size_pictures(
    board: Single<&BoardView>,
    mut sprites: Query<(&Sprite, &mut SpritePixels), With<OnBoard>>,
) {
    for (sprite, mut pixels) in &mut sprites {
        let size = sprite.custom_size.unwrap_or_default() * board.pixels_per_unit;
        pixels.set_if_neq(SpritePixels(size.round().as_uvec2()));
    }
}
