//! Keeps the second half of a double click from pressing whatever the first half put beneath it.

use bevy::input_focus::InputFocus;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy::ui::Pressed;

use super::control::Control;
use super::mashing::Mashing;
use crate::gui::engine::ReadDevices;

/// How far a finger may stray between two taps that were meant for one place.
const SAME_PLACE: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DoubleClick>().add_systems(PreUpdate, drop_strays.in_set(ReadDevices));
}

#[derive(Resource, Default)]
pub(crate) struct DoubleClick {
    /// The last press that counted.
    first: Option<(Entity, Vec2)>,
    stray: Option<PointerId>,
}

impl DoubleClick {
    /// Whether this pointer's latest press is to be ignored.
    pub fn is_stray(&self, pointer: PointerId) -> bool {
        self.stray == Some(pointer)
    }
}

fn drop_strays(
    mut commands: Commands,
    mut presses: MessageReader<Pointer<Press>>,
    mut clicks: ResMut<DoubleClick>,
    mut mashing: ResMut<Mashing>,
    mut focus: ResMut<InputFocus>,
    controls: Query<(), With<Control>>,
) {
    for press in presses.read().filter(|press| controls.contains(press.entity)) {
        let place = press.pointer_location.position;
        let is_stray = mashing.is_double_click()
            && clicks.first.is_some_and(|(control, first_place)| {
                control != press.entity && first_place.distance(place) < SAME_PLACE
            });
        clicks.stray = is_stray.then_some(press.pointer_id);
        if is_stray {
            // A button acts on release, and only if it is still down.
            commands.entity(press.entity).try_remove::<Pressed>();
            // A text field has taken the focus already.
            if focus.get() == Some(press.entity) {
                focus.clear();
            }
            mashing.note_press();
        } else {
            clicks.first = Some((press.entity, place));
        }
    }
}
