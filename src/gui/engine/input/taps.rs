//! Makes a tap that starts and ends within one frame count.
//!
//! Bevy sends a release to what was under the pointer a frame ago. For such a tap that is nothing,
//! so the button would stay pressed and never act.

use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::Activate;

use super::ReadDevices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, finish_quick_taps.in_set(ReadDevices));
}

fn finish_quick_taps(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    hovered: Res<HoverMap>,
    still_pressed: Query<Entity, With<Pressed>>,
) {
    let is_click = |input: &&PointerInput| {
        matches!(input.action, PointerAction::Press(_) | PointerAction::Release(_))
    };
    let Some(last) = inputs.read().filter(is_click).last() else { return };
    if let PointerAction::Release(_) = last.action {
        for entity in &still_pressed {
            commands.entity(entity).try_remove::<Pressed>();
            if hovered.get(&last.pointer_id).is_some_and(|under| under.contains_key(&entity)) {
                commands.trigger(Activate { entity });
            }
        }
    }
}
