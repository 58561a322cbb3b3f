//! Gives low numbers to the bundles that Bevy inserts on every node and sprite.
//!
//! Each archetype keeps an array as long as the highest number of any bundle that was inserted on
//! it. Numbered after the hundreds that the plugins use, these few would cost megabytes.

use bevy::app::Inherited;
use bevy::camera::primitives::Aabb;
use bevy::prelude::*;
use bevy::ui::{ComputedUiRenderTargetInfo, ComputedUiTargetCamera};

/// Call this before adding Bevy's own plugins.
pub fn number_common_bundles(app: &mut App) {
    let world = app.world_mut();
    world.register_bundle::<Inherited<ComputedUiTargetCamera>>();
    world.register_bundle::<Inherited<ComputedUiRenderTargetInfo>>();
    world.register_bundle::<ComputedUiTargetCamera>();
    world.register_bundle::<ComputedUiRenderTargetInfo>();
    world.register_bundle::<Aabb>();
}
