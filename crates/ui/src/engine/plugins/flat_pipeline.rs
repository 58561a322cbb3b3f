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
use platform::IS_A_BROWSER;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    let put_in_place_of = |bevys: &str, ours: &'static [u8]| {
        registry.insert_asset(PathBuf::new(), &Path::new("bevy_core_pipeline").join(bevys), ours);
    };
    put_in_place_of(
        "fullscreen_vertex_shader/fullscreen.wgsl",
        include_bytes!("whole_screen.wgsl"),
    );
    // On a computer another thread may have loaded Bevy's own by now.
    if IS_A_BROWSER {
        put_in_place_of(
            "tonemapping/tonemapping_shared.wgsl",
            include_bytes!("colours_as_painted.wgsl"),
        );
    }
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.init_resource::<FullscreenShader>().add_systems(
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
