//! What a key or a gamepad asks for.

use bevy::math::CompassOctant;
use bevy::prelude::*;

/// The systems that turn input into intents. They run before states change, so that a frame never
/// mixes an old game with a new one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Press the control that has the focus.
    Confirm,
    /// Move the focus.
    Step(CompassOctant),
    /// Leave a dialog, or open the menu if there is none.
    Back,
    /// A number, typed outside any text field.
    Digit(u8),
    /// An accessibility switch: the only one, or one of two.
    Switch {
        is_second: bool,
    },
    Fullscreen,
    Undo,
    Redo,
    /// Paste, outside any text field.
    Paste,
    /// Take up the next tool, or the one before.
    OtherTool {
        is_next: bool,
    },
}
