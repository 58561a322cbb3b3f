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

/// Our shaders, each with the path at which Bevy looks for its own.
const SHADERS: [(&str, &str); 2] = [
    (include_str!("whole_screen.wgsl"), "fullscreen_vertex_shader/fullscreen.wgsl"),
    (include_str!("colours_as_painted.wgsl"), "tonemapping/tonemapping_shared.wgsl"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    // A page has one thread, so nothing has been loaded yet.
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for (shader, place) in SHADERS {
        let place = Path::new("bevy_core_pipeline").join(place);
        registry.insert_asset(PathBuf::new(), &place, shader.as_bytes());
    }
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
