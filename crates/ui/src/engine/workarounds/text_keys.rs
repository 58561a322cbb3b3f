//! Puts a key into the one form in which Bevy's text fields know it.
//!
//! They know shortcuts only by Latin letters (Bevy issue 24997), Backspace and Space only without
//! Shift (Bevy pull request 25531), and no letter that is typed with a Mac's Option key.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use winit::keyboard::ModifiersState;

const NONE: ModifiersState = ModifiersState::empty();
const SHORTCUTS: [(KeyCode, &str); 6] = [
    (KeyCode::KeyA, "a"),
    (KeyCode::KeyC, "c"),
    (KeyCode::KeyV, "v"),
    (KeyCode::KeyX, "x"),
    (KeyCode::KeyY, "y"),
    (KeyCode::KeyZ, "z"),
];

/// What is held, besides Shift and AltGr, to reach more letters.
pub(super) const MORE_LETTERS: Option<ModifiersState> = if cfg!(target_os = "macos") {
    Some(ModifiersState::ALT)
} else if cfg!(windows) {
    Some(ModifiersState::CONTROL.union(ModifiersState::ALT))
} else {
    None
};

/// Rewrites the key, and returns those of the held modifiers that still mean something.
pub(super) fn simplify(
    key: &mut KeyboardInput,
    held: ModifiersState,
    more_letters: Option<ModifiersState>,
) -> ModifiersState {
    let chord = held - ModifiersState::SHIFT;
    match &key.logical_key {
        Key::Space | Key::Backspace | Key::Enter | Key::Escape => chord,
        Key::Insert if held == ModifiersState::SHIFT || held == ModifiersState::CONTROL => {
            key.logical_key = if held.shift_key() { Key::Paste } else { Key::Copy };
            NONE
        }
        Key::Character(_) | Key::Dead(_) if chord.is_empty() => NONE,
        Key::Character(_) if Some(chord) == more_letters && key.text.is_some() => NONE,
        Key::Character(letter) if !letter.is_ascii() => {
            if let Some((_, latin)) = SHORTCUTS.iter().find(|(code, _)| *code == key.key_code) {
                key.logical_key = Key::Character((*latin).into());
            }
            held
        }
        _ => held,
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    fn letter(key_code: KeyCode, text: &str) -> KeyboardInput {
        KeyboardInput {
            key_code,
            logical_key: Key::Character(text.into()),
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: Entity::PLACEHOLDER,
        }
    }

    #[test]
    fn option_types_a_letter_on_a_mac_and_is_a_chord_elsewhere() {
        let option = ModifiersState::ALT;
        for held in [option, option | ModifiersState::SHIFT] {
            assert_eq!(simplify(&mut letter(KeyCode::KeyL, "ł"), held, Some(option)), NONE);
            assert_eq!(simplify(&mut letter(KeyCode::KeyL, "ł"), held, None), held);
        }
    }

    #[test]
    fn a_shortcut_goes_by_its_letter_if_that_is_latin_and_else_by_its_place() {
        for (code, typed, meant) in [
            (KeyCode::KeyV, "м", "v"),
            (KeyCode::KeyC, "ψ", "c"),
            (KeyCode::KeyA, "q", "q"),
            (KeyCode::Period, "v", "v"),
        ] {
            let mut key = letter(code, typed);
            simplify(&mut key, ModifiersState::CONTROL, None);
            assert_eq!(key.logical_key, Key::Character(meant.into()));
        }
    }
}
