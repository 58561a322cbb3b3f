//! The strip of triangles that a snake bends on.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::mesh::PrimitiveTopology;
use bevy::sprite_render::AlphaMode2d;
use platform::IS_A_BROWSER;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    if IS_A_BROWSER {
        app.add_systems(Startup, precompile_shader);
    }
}

pub(super) fn ribbon(skin_places: Vec<Vec2>, corners: Vec<Vec3>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleStrip, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, skin_places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
}

pub(super) fn material(color: Color, skin: Handle<Image>) -> ColorMaterial {
    ColorMaterial { color, texture: Some(skin), alpha_mode: AlphaMode2d::Blend, ..default() }
}

/// Draws a ribbon with no area at start-up, to have its shader compiled. A page compiles on its
/// only thread, which would otherwise freeze the first snake in mid-move.
fn precompile_shader(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    commands.spawn((
        Mesh2d(meshes.add(ribbon(vec![Vec2::ZERO; 3], vec![Vec3::ZERO; 3]))),
        MeshMaterial2d(materials.add(material(Color::WHITE, TRANSPARENT_IMAGE_HANDLE))),
        NoFrustumCulling,
        DespawnOnEnter(GameState::Won),
    ));
}
