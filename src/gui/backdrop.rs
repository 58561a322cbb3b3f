//! The camera, and the scenery that fills its view.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;

use super::pictures::{Picture, SpritePixels, blank_sprite};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera_and_backdrop)
        .add_systems(PostUpdate, fit_backdrop.before(UiSystems::Layout));
}

#[derive(Component)]
struct Backdrop;

fn spawn_camera_and_backdrop(mut commands: Commands) {
    // Every edge is already smooth in its picture.
    commands.spawn((Camera2d, Msaa::Off, UiPickingCamera));
    commands.spawn((Backdrop, Picture::Backdrop(UVec2::ONE), blank_sprite(Vec2::ONE)));
}

fn fit_backdrop(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    backdrop: Single<(&mut Picture, &mut Sprite, &mut SpritePixels), With<Backdrop>>,
) {
    let (mut picture, mut sprite, mut pixels) = backdrop.into_inner();
    picture.set_if_neq(Picture::Backdrop(window.size().as_uvec2().max(UVec2::ONE)));
    sprite.custom_size = Some(window.size());
    pixels.0 = window.physical_size();
}
