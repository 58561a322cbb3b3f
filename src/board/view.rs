//! The board's root sprite, which follows the room that the interface leaves for it.

use art::CELL;
use bevy::sprite::Anchor;
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;

use super::art::BoardArt;
use super::map::BoardMap;
use super::zoom::Viewpoint;
use crate::prelude::*;

/// The width of the board's edge that the scenery may show through. Further in, it is opaque.
const CORNER: f32 = 0.25 * CELL;
/// The board's z, above the backdrop.
const Z: f32 = 1.0;
/// The width, in logical pixels, of the frame that a zoomed board is seen through.
const BEZEL: f32 = 6.0;
/// A picture of fewer pixels across is painted at twice its size, or it would blur between pixels.
const SMALL: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_bezel).add_systems(
        PostUpdate,
        (
            put_away.run_if(not(any_with_component::<BoardSlot>)),
            follow_slot,
            place_bezel,
            size_pictures,
        )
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

/// The board's root sprite: its lowest layer, and the parent of the rest. Each board has a new one.
#[derive(Component, Default, PartialEq)]
#[require(Sprite, Anchor = Anchor::TOP_LEFT, Name = Name::new("Board"))]
pub(crate) struct BoardView {
    pixels_per_unit: f32,
}

/// Something of this size on the board. Its picture is drawn for the size that the board is.
#[derive(Component)]
pub(super) struct OnBoard(pub Vec2);

/// The side of the frame round a zoomed board that lies in this direction.
#[derive(Component)]
struct Bezel(Vec2);

pub(crate) fn board_sprite(picture: impl Bundle, size: Vec2) -> impl Bundle {
    tinted_board_sprite(picture, size, Color::WHITE)
}

pub(crate) fn tinted_board_sprite(picture: impl Bundle, size: Vec2, tint: Color) -> impl Bundle {
    (OnBoard(size), picture, blank_sprite(size, tint))
}

/// Hides the board, on a screen that has no [`BoardSlot`].
fn put_away(mut board: Single<&mut Visibility, With<BoardView>>, mut hole: ResMut<BackdropHole>) {
    board.set_if_neq(Visibility::Hidden);
    hole.set_if_neq(BackdropHole::default());
}

fn follow_slot(
    window: Single<&Window, With<PrimaryWindow>>,
    slot: Single<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>,
    board: Single<(&mut BoardView, &mut Transform, &mut Visibility)>,
    map: Res<BoardMap>,
    mut viewpoint: ResMut<Viewpoint>,
    mut hole: ResMut<BackdropHole>,
) {
    let ((room, place), (mut view, mut transform, mut visibility)) = (*slot, board.into_inner());
    let (units, whole) = (map.size(), map.art.size_inside(room.size.as_uvec2()).as_vec2());
    // On whole pixels the picture is shown exactly as it was drawn.
    let corner = (place.translation - whole / 2.0).round();
    let frame = Rect::from_corners(corner, corner + whole);
    let size = whole * viewpoint.zoom;

    visibility.set_if_neq(Visibility::Inherited);
    transform.set_if_neq(Transform {
        translation: in_world(frame.center() - viewpoint.centre * size, &window).extend(Z),
        scale: (size / units / window.scale_factor()).extend(1.0),
        ..default()
    });
    view.set_if_neq(BoardView { pixels_per_unit: viewpoint.detail * whole.x / units.x });
    let is_a_window = viewpoint.zoom > 1.0;
    let area = match () {
        () if is_a_window => frame,
        () if map.is_photograph() => Rect::default(),
        () => frame.inflate(-(CORNER * whole.x / units.x).ceil()),
    };
    hole.set_if_neq(BackdropHole { area, outline: frame, is_a_window });
    viewpoint.reborrow().map_unchanged(|it| &mut it.frame).set_if_neq(frame);
}

fn spawn_bezel(mut commands: Commands) {
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        commands.spawn((Bezel(side), Sprite::default(), Visibility::Hidden));
    }
}

fn place_bezel(
    mut sides: Query<(&Bezel, &mut Sprite, &mut Transform, &mut Visibility)>,
    window: Single<&Window, With<PrimaryWindow>>,
    hole: Res<BackdropHole>,
    theme: Res<CurrentTheme>,
) {
    for (&Bezel(way), mut sprite, mut transform, mut visibility) in &mut sides {
        visibility.set_if_neq(visible_if(hole.is_a_window));
        if hole.is_a_window {
            let middle = in_world(hole.area.center() + way * hole.area.half_size(), &window);
            transform.translation = middle.extend(hole.backdrop_height() + 1.0);
            sprite.custom_size =
                Some(way.yx().abs() * hole.area.size() / window.scale_factor() + BEZEL);
            sprite.color = Tone::PanelEdge.of(&theme);
        }
    }
}

fn size_pictures(
    board: Single<&BoardView>,
    mut pictures: Query<(&OnBoard, &mut PaintedAt, Has<Figure>)>,
) {
    for (OnBoard(size), mut pixels, is_figure) in &mut pictures {
        let shown = size * board.pixels_per_unit;
        // A figure sees to its own sharpness.
        let detail = if shown.max_element() < SMALL && !is_figure { 2.0 } else { 1.0 };
        pixels.set_if_neq(PaintedAt((detail * shown).round().as_uvec2()));
    }
}
