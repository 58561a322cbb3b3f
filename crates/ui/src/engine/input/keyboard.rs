//! The keys that mean something wherever the focus is.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::InputFocus;
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;
use winit::keyboard::ModifiersState;

use super::{Intent, ReadDevices};
use crate::engine::workarounds::Keystroke;

const DIGIT_KEYS: [[KeyCode; 2]; 6] = [
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
];
/// The modifiers that, with F, are a Mac's shortcut for full screen.
const CONTROL_COMMAND: ModifiersState = ModifiersState::CONTROL.union(ModifiersState::SUPER);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(ReadDevices));
}

fn read_keys(
    mut commands: Commands,
    mut strokes: MessageReader<Keystroke>,
    focus: Res<InputFocus>,
    fields: Query<&EditableText>,
) {
    let field = focus.get().and_then(|entity| fields.get(entity).ok());
    let is_composing = field.is_some_and(EditableText::is_composing);
    for Keystroke { key, held } in strokes.read().filter(|_| !is_composing) {
        let intent = match (*held - ModifiersState::SHIFT).is_empty() {
            true => alone(key, field.is_some()),
            false => shortcut(key, *held, field.is_some()),
        };
        if let Some(intent) = intent
            .filter(|it| !key.repeat || matches!(it, Intent::Step(_) | Intent::Undo | Intent::Redo))
        {
            commands.trigger(intent);
        }
    }
}

fn alone(key: &KeyboardInput, is_in_field: bool) -> Option<Intent> {
    match &key.logical_key {
        Key::ArrowUp => Some(Intent::Step(CompassOctant::North)),
        Key::ArrowDown => Some(Intent::Step(CompassOctant::South)),
        Key::Escape => Some(Intent::Back),
        Key::F11 => Some(Intent::Fullscreen),
        _ if is_in_field => None,
        Key::ArrowLeft => Some(Intent::Step(CompassOctant::West)),
        Key::ArrowRight => Some(Intent::Step(CompassOctant::East)),
        // Bevy's buttons know only the main Enter key.
        Key::Enter if key.key_code != KeyCode::Enter => Some(Intent::Confirm),
        Key::Character(typed) => typed.parse().ok().or_else(|| digit_on(key)).map(Intent::Digit),
        Key::Dead(_) => digit_on(key).map(Intent::Digit),
        _ => None,
    }
}

fn shortcut(key: &KeyboardInput, held: ModifiersState, is_in_field: bool) -> Option<Intent> {
    let chord = held - ModifiersState::SHIFT;
    let is_alt_enter = chord == ModifiersState::ALT && key.logical_key == Key::Enter;
    let is_macs_own = chord == CONTROL_COMMAND && key.key_code == KeyCode::KeyF;
    if is_alt_enter || is_macs_own {
        return Some(Intent::Fullscreen);
    }
    let Key::Character(letter) = &key.logical_key else { return None };
    match &*letter.to_lowercase() {
        _ if chord != ModifiersState::CONTROL && chord != ModifiersState::SUPER => None,
        "z" if !held.shift_key() => Some(Intent::Undo),
        "z" | "y" => Some(Intent::Redo),
        "v" if !is_in_field => Some(Intent::Paste),
        _ => None,
    }
}

/// The digit at a key's place. French, Czech, Thai and other layouts need Shift, or have their own.
fn digit_on(key: &KeyboardInput) -> Option<u8> {
    (1..).zip(DIGIT_KEYS).find(|(_, keys)| keys.contains(&key.key_code)).map(|(digit, _)| digit)
}
