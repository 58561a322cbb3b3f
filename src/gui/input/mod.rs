//! Every device feeds the same few intents. Pointers, Space and Enter press buttons directly.

mod assistive;
mod focus;
mod gamepad;
mod key_queue;
mod keyboard;
mod mashing;
mod taps;

use bevy::input_focus::InputFocusSystems;
use bevy::input_focus::tab_navigation::TabNavigationPlugin;
use bevy::math::CompassOctant;
use bevy::picking::PickingSystems;
use bevy::prelude::*;

pub(super) use self::assistive::Announce;
pub(super) use self::focus::{Control, DefaultFocus, Layer, Reachable};
pub(super) use self::gamepad::wake_on_gamepads;
pub(super) use self::mashing::Mashing;
use crate::rules::Face;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        ReadDevices.after(InputFocusSystems::Dispatch).after(PickingSystems::Hover),
    )
    .add_plugins((
        TabNavigationPlugin,
        assistive::plugin,
        focus::plugin,
        gamepad::plugin,
        key_queue::plugin,
        keyboard::plugin,
        mashing::plugin,
        taps::plugin,
    ));
}

/// Runs before states change, so that a frame never mixes an old game with a new one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ReadDevices;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// Press the control that has the focus.
    Confirm,
    /// Move the focus.
    Step(CompassOctant),
    /// Leave a dialog, or open the menu if there is none.
    Back,
    /// Move by the die that shows this face.
    Choose(Face),
    Fullscreen,
}
