//! Accessibility switches. While they are in use, nearly every key, click and tap is one.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Intent, ReadDevices};
use crate::engine::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SwitchPress>().add_systems(PreUpdate, read_switches.in_set(ReadDevices));
}

#[derive(Message)]
struct SwitchPress(Intent);

/// Takes an event as a switch's, if it is one, and tells whether it did. The second of two is what
/// switch boxes send as such: Enter, 2 or a right click. On a touch screen it is the right half.
pub(in crate::engine) fn take_as_a_switch(event: &WindowEvent, world: &mut World) -> bool {
    let (is_pressed, is_second) = match event {
        _ if world.resource::<Prefs>().switches == 0 => return false,
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => match &key.logical_key {
            // These stay for a helper, and the rest begin the system's own shortcuts.
            Key::Escape | Key::F11 | Key::Alt | Key::Control | Key::Super => return false,
            Key::Character(typed) => (!key.repeat, typed == "2"),
            other => (!key.repeat, *other == Key::Enter),
        },
        WindowEvent::MouseButtonInput(click) => {
            (click.state.is_pressed(), click.button != MouseButton::Left)
        }
        WindowEvent::TouchInput(touch) => {
            let width = world.get::<Window>(touch.window).map_or(0.0, Window::width);
            (touch.phase == TouchPhase::Started, touch.position.x > width / 2.0)
        }
        _ => return false,
    };
    if is_pressed {
        world.write_message(SwitchPress(Intent::Switch { is_second }));
    }
    true
}

fn read_switches(mut commands: Commands, mut presses: MessageReader<SwitchPress>) {
    presses.read().for_each(|press| commands.trigger(press.0));
}
