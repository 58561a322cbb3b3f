//! Every device feeds the same few intents. Pointers, Space and Enter press buttons directly.

mod gamepad;
mod intent;
mod keyboard;
mod switches;

use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub(super) use self::gamepad::wake_on_gamepads;
pub use self::intent::{Intent, ReadDevices};
pub(super) use self::switches::take_as_a_switch;
use super::idle::note_activity;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        ReadDevices.after(InputFocusSystems::Dispatch).after(PickingSystems::Hover),
    )
    .add_observer(note_activity::<Intent>)
    .add_plugins((gamepad::plugin, keyboard::plugin, switches::plugin));
}
