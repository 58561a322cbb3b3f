//! Carries out a screen reader's requests: to click, to focus, or to set a field's text.

use accesskit::{Action, ActionData};
use bevy::a11y::ActionRequest;
use bevy::input::InputSystems;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusSystems, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::focus::Reachable;
use super::text_field::TextField;

pub(crate) fn plugin(app: &mut App) {
    // Before this frame's key is dispatched, so that it goes to the control that was asked for.
    let obey_requests = obey_requests.after(InputSystems).before(InputFocusSystems::Dispatch);
    app.add_message::<ActionRequest>().add_systems(PreUpdate, obey_requests);
}

fn obey_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    reachable: Reachable,
    fields: Query<&TextField>,
) {
    for request in requests.read() {
        let mut entities = reachable.iter().map(|control| control.entity);
        match (request.action, entities.find(|it| it.to_bits() == request.target_node.0)) {
            (Action::Click, Some(entity)) => commands.trigger(Activate { entity }),
            (Action::Focus, Some(entity)) => {
                visible.0 = true;
                focus.set(entity, FocusCause::Navigated);
            }
            (Action::SetValue, Some(entity)) => {
                if let (Ok(field), Some(ActionData::Value(typed))) =
                    (fields.get(entity), &request.data)
                {
                    let (write, tidy) = (field.text.write.clone(), (field.text.tidy)(typed));
                    commands.queue(move |world: &mut World| write(world, tidy));
                }
            }
            _ => {}
        }
    }
}
