//! Spreads a burst of keys over several frames.
//!
//! Bevy sends all of a frame's keys to one field, with the modifiers as they stood at the frame's
//! end. On a slow machine, letters typed just after Tab would land in the old field, and a quick
//! Ctrl+V would type a "v".

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, meter_keys.before(InputSystems));
}

fn meter_keys(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(seen.read(&keys).cloned());
    keys.clear();
    let mut anything_pressed = false;
    while let Some(key) = waiting.pop_front_if(|key| !(anything_pressed && is_modifier(key))) {
        let moves_focus = key.state.is_pressed()
            && matches!(
                key.logical_key,
                Key::Tab | Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown
            );
        anything_pressed |= key.state.is_pressed() && !is_modifier(&key);
        keys.write(key);
        if moves_focus {
            break;
        }
    }
    seen.clear(&keys);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn is_modifier(key: &KeyboardInput) -> bool {
    matches!(key.logical_key, Key::Control | Key::Shift | Key::Alt | Key::Super)
}
