//! The keys that mean something wherever the focus is.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::InputFocus;
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::{Intent, ReadDevices};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(ReadDevices));
}

fn read_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    focus: Res<InputFocus>,
    fields: Query<&EditableText>,
) {
    let field = focus.get().and_then(|entity| fields.get(entity).ok());
    let is_composing = field.is_some_and(EditableText::is_composing);
    for key in keys.read().filter(|key| key.state.is_pressed() && !is_composing) {
        let intent = match &key.logical_key {
            Key::ArrowUp => Some(Intent::Step(CompassOctant::North)),
            Key::ArrowDown => Some(Intent::Step(CompassOctant::South)),
            Key::Escape if !key.repeat => Some(Intent::Back),
            Key::F11 if !key.repeat => Some(Intent::Fullscreen),
            _ if field.is_some() => None,
            Key::ArrowLeft => Some(Intent::Step(CompassOctant::West)),
            Key::ArrowRight => Some(Intent::Step(CompassOctant::East)),
            // Bevy's buttons know only the main Enter key.
            Key::Enter if key.key_code != KeyCode::Enter && !key.repeat => Some(Intent::Confirm),
            Key::Character(digit) if !key.repeat => digit.parse().ok().map(Intent::Digit),
            _ => None,
        };
        if let Some(intent) = intent {
            commands.trigger(intent);
        }
    }
}
