//! The camera, and the scenery that fills its view.
//!
//! The scenery is four sprites that leave a hole behind the board. Without a graphics card,
//! every pixel drawn costs time, even one that the board then hides.

use art::Hour;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::picture::Picture;
use super::show_pictures::{PaintedAt, ShowPictures, blank_sprite};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<BackdropHole>()
        .init_resource::<TimeOfDay>()
        .add_systems(Startup, spawn_camera_and_backdrop)
        .add_systems(
            PostUpdate,
            (
                order_scenery.before(ShowPictures),
                surround_hole
                    .after(ShowPictures)
                    .before(TransformSystems::Propagate)
                    .before(VisibilitySystems::CalculateBounds),
            ),
        );
}

/// How late it is in the world. `None` unless a team's day is passing.
#[derive(Resource, Default, PartialEq)]
pub struct TimeOfDay(pub Option<Hour>);

#[derive(Resource, Default, PartialEq)]
pub struct BackdropHole {
    /// The physical pixels, counted from the window's top left, that something hides completely.
    pub area: Rect,
    /// The board's whole area, with edges that the scenery may show through.
    pub outline: Rect,
    /// Whether the board is zoomed: larger than the hole, and seen through it.
    pub is_a_window: bool,
}

impl BackdropHole {
    /// The backdrop's z: beneath every other sprite, or over them all round a zoomed board.
    pub fn backdrop_height(&self) -> f32 {
        if self.is_a_window { 100.0 } else { 0.0 }
    }
}

#[derive(Component, Clone, Copy)]
enum Strip {
    Above,
    Below,
    Left,
    Right,
}

fn spawn_camera_and_backdrop(mut commands: Commands) {
    // Every edge is already smooth in its picture.
    commands.spawn((Camera2d, Msaa::Off, UiPickingCamera));
    for strip in [Strip::Above, Strip::Below, Strip::Left, Strip::Right] {
        commands.spawn((
            strip,
            Picture::Backdrop(UVec2::ONE, default()),
            blank_sprite(Vec2::ONE, Color::WHITE),
        ));
    }
}

fn order_scenery(
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<TimeOfDay>,
    mut strips: Query<(&mut Picture, &mut PaintedAt), With<Strip>>,
) {
    for (mut picture, mut pixels) in &mut strips {
        picture.set_if_neq(Picture::Backdrop(
            window.size().as_uvec2().max(UVec2::ONE),
            time.0.unwrap_or_default(),
        ));
        pixels.set_if_neq(PaintedAt(window.physical_size()));
    }
}

fn surround_hole(
    window: Single<Ref<Window>, With<PrimaryWindow>>,
    hole: Res<BackdropHole>,
    mut strips: Query<(&Strip, &mut Sprite, &mut Transform)>,
    images: Res<Assets<Image>>,
) {
    let whole = window.physical_size().as_vec2().max(Vec2::ONE);
    let Rect { min, max } = hole.area;
    for (strip, mut sprite, mut transform) in &mut strips {
        if !(hole.is_changed() || window.is_changed() || sprite.is_changed()) {
            continue;
        }
        let pixels = match strip {
            Strip::Above => Rect::new(0.0, 0.0, whole.x, min.y),
            Strip::Below => Rect::new(0.0, max.y, whole.x, whole.y),
            Strip::Left => Rect::new(0.0, min.y, min.x, max.y),
            Strip::Right => Rect::new(max.x, min.y, whole.x, max.y),
        };
        // During a resize the picture is still the old size.
        let texels = images.get(&sprite.image).map_or(Vec2::ONE, Image::size_f32) / whole;
        sprite.rect = Some(Rect::from_corners(pixels.min * texels, pixels.max * texels));
        sprite.custom_size = Some(pixels.size() / window.scale_factor());
        transform.translation = in_world(pixels.center(), &window).extend(hole.backdrop_height());
    }
}

/// Where a physical pixel, counted from the window's top left, lies in the world.
pub fn in_world(pixel: Vec2, window: &Window) -> Vec2 {
    (pixel / window.scale_factor() - window.size() / 2.0) * Vec2::new(1.0, -1.0)
}
