//! What a screen reader asks for.

use accesskit::Action;
use bevy::a11y::ActionRequest;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::focus::Reachable;
use crate::gui::engine::ReadDevices;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(PreUpdate, obey_requests.in_set(ReadDevices));
}

fn obey_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    reachable: Reachable,
) {
    for request in requests.read() {
        let mut entities = reachable.iter().map(|control| control.entity);
        match (request.action, entities.find(|it| it.to_bits() == request.target_node.0)) {
            (Action::Click, Some(entity)) => commands.trigger(Activate { entity }),
            (Action::Focus, Some(entity)) => {
                visible.0 = true;
                focus.set(entity, FocusCause::Navigated);
            }
            _ => {}
        }
    }
}
