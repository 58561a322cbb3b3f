//! Which of Shift, Control, Alt and Super are held.
//!
//! Bevy goes by each key's meaning, which can change while it is down. After Alt+Shift has switched
//! layouts, Alt is then held for ever (Bevy issue 25483).

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use winit::keyboard::ModifiersState;

const KEYS: [(Key, ModifiersState); 4] = [
    (Key::Shift, ModifiersState::SHIFT),
    (Key::Control, ModifiersState::CONTROL),
    (Key::Alt, ModifiersState::ALT),
    (Key::Super, ModifiersState::SUPER),
];

#[derive(Default)]
pub(super) struct Modifiers {
    pub held: ModifiersState,
    /// What each key meant when it went down.
    pressed_as: HashMap<KeyCode, ModifiersState>,
}

impl Modifiers {
    pub fn follow_key(&mut self, key: &KeyboardInput) {
        if !key.state.is_pressed() {
            if let Some(released) = self.pressed_as.remove(&key.key_code) {
                self.held.set(released, self.pressed_as.values().any(|it| *it == released));
            }
        } else if let Some(modifier) = modifier_of(&key.logical_key) {
            self.pressed_as.insert(key.key_code, modifier);
            self.held |= modifier;
        }
    }

    /// Takes the system's state, which knows of sticky keys and of releases that we never saw.
    pub fn correct(&mut self, held: ModifiersState) {
        self.held = held;
        self.pressed_as.retain(|_, modifier| held.contains(*modifier));
    }
}

pub(super) fn modifier_of(key: &Key) -> Option<ModifiersState> {
    KEYS.iter().find(|(known, _)| known == key).map(|&(_, modifier)| modifier)
}

/// Writes the modifiers into `keys`, for Bevy's text fields, and `codes`, for its Tab.
pub(super) fn tell_bevy(
    In(held): In<ModifiersState>,
    mut keys: ResMut<ButtonInput<Key>>,
    mut codes: ResMut<ButtonInput<KeyCode>>,
) {
    keys.reset_all();
    codes.reset_all();
    KEYS.into_iter().filter(|(_, it)| held.contains(*it)).for_each(|(key, _)| keys.press(key));
    if held.shift_key() {
        codes.press(KeyCode::ShiftLeft);
    }
}
