//! Only those of Bevy's plugins that the game uses. The rest would slow its start, and
//! swell a browser's download.

mod flat_pipeline;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::{
    a11y, camera, diagnostic, gilrs, input, input_focus, mesh, render, sprite, sprite_render,
    state, text, time, ui, ui_render, ui_widgets, winit,
};

/// The plugins, in the order of `DefaultPlugins`. Each platform adds its own log and panic hook.
pub struct BevyPlugins;

impl PluginGroup for BevyPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(diagnostic::FrameCountPlugin)
            .add(time::TimePlugin)
            .add(TransformPlugin)
            .add(input::InputPlugin)
            .add(input_focus::InputFocusPlugin)
            .add(input_focus::InputDispatchPlugin)
            .add(WindowPlugin::default())
            .add(a11y::AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(winit::WinitPlugin::default())
            .add(render::RenderPlugin::default())
            .add(ImagePlugin::default())
            .add(mesh::MeshPlugin)
            .add(camera::CameraPlugin)
            .add(flat_pipeline::plugin)
            .add(sprite::SpritePlugin)
            .add(sprite_render::SpriteRenderPlugin)
            .add(text::TextPlugin)
            .add(ui::UiPlugin)
            .add(ui_render::UiRenderPlugin)
            .add(gilrs::GilrsPlugin)
            .add(state::app::StatesPlugin)
            .add(ui_widgets::ButtonPlugin)
            .add(ui_widgets::ScrollAreaPlugin)
            .add(ui_widgets::EditableTextInputPlugin)
            .add_group(DefaultPickingPlugins)
    }
}
