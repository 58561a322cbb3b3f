//! Every fault of Bevy 0.19 and winit 0.30 that the game makes up for. Each file names the upstream
//! issue where one is known, and should go when that is fixed.

mod early_bundles;
mod input_queue;
mod lost_monitor;
#[cfg(not(target_family = "wasm"))]
mod minimised;
mod modifiers;
mod select_on_focus;
#[cfg(not(target_family = "wasm"))]
mod sleeping_reader;
mod small_atlases;
mod small_meshes;
mod stuck_buttons;
mod text_keys;
mod unread_input;

use bevy::prelude::*;

pub use self::early_bundles::number_common_bundles;
pub use self::input_queue::{InputQueue, Keystroke};
pub use self::select_on_focus::SelectOnFocus;

pub(super) fn plugin<D: States>(app: &mut App) {
    app.add_plugins((input_queue::plugin, select_on_focus::plugin, stuck_buttons::plugin::<D>))
        .add_plugins((lost_monitor::plugin, small_atlases::plugin));
}

/// Adds the workarounds that need a real event loop, or real graphics.
pub(super) fn real_window(app: &mut App) {
    app.add_plugins(small_meshes::plugin);
    if cfg!(target_os = "linux") {
        app.add_plugins(unread_input::plugin);
    }
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((minimised::plugin, sleeping_reader::plugin));
}
