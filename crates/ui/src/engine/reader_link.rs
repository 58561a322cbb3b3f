//! Hands the game's own accessibility tree to the system's screen reader.
//!
//! Bevy's tree has every node in the order of storage: decoration, and what is behind a dialog too.

use accesskit::TreeUpdate;
use bevy::a11y::ManageAccessibilityUpdates;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    if !platform::IS_A_BROWSER {
        app.add_systems(Last, send_tree.run_if(resource_exists_and_changed::<ReaderTree>));
    }
}

/// All that a screen reader knows of the window. On a computer it is there only once one has asked.
#[derive(Resource)]
pub struct ReaderTree(pub TreeUpdate);

fn send_tree(
    tree: Res<ReaderTree>,
    window: Single<Entity, With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&*window) {
            adapter.update_if_active(|| tree.0.clone());
        }
    });
}
