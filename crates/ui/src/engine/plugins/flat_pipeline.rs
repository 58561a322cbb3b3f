//! In place of Bevy's `CorePipelinePlugin`, which also prepares for three dimensions, and parses
//! forty shaders for mipmaps before the first picture.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where Bevy looks for two of its shaders.
const FULLSCREEN: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const TONEMAPPING: &str = "embedded://bevy_core_pipeline/tonemapping/tonemapping_shared.wgsl";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    registry.insert_asset(
        PathBuf::new(),
        Path::new(FULLSCREEN),
        include_bytes!("whole_screen.wgsl"),
    );
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    app.add_systems(Update, replace_tonemapping);
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

/// Swaps Bevy's shader for ours in the frame that it loads, before the renderer has seen it.
fn replace_tonemapping(
    server: Res<AssetServer>,
    mut shaders: ResMut<Assets<Shader>>,
    mut is_done: Local<bool>,
) {
    if !*is_done && let Some(mut shader) = shaders.get_mut(&server.load(TONEMAPPING)) {
        *shader = Shader::from_wgsl(include_str!("colours_as_painted.wgsl"), TONEMAPPING);
        *is_done = true;
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
