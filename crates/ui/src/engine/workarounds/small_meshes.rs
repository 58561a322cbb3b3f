//! Gives each mesh a buffer of its own.
//!
//! Bevy would pack them into a slab, whose index alone takes 8 MB. The game has a ribbon or two.

use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::mesh::allocator::MeshAllocatorSettings;

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let mut settings = MeshAllocatorSettings::default();
        settings.slab_allocator_settings.large_threshold = 0;
        renderer.insert_resource(settings);
    }
}
