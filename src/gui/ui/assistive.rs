//! Screen readers: what they are told, and what they ask for.

use accesskit::{Action, Live, Role};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::control::Control;
use super::focus::Reachable;
use crate::gui::engine::ReadDevices;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let mut node = accesskit::Node::new(Role::Status);
    node.set_live(Live::Polite);
    app.world_mut().spawn((Announcer, AccessibilityNode(node)));
    app.add_message::<ActionRequest>()
        .add_observer(announce)
        .add_systems(PreUpdate, obey_requests.in_set(ReadDevices))
        .add_systems(Update, offer_actions);
}

/// Words for a screen reader to say.
#[derive(Event)]
pub(crate) struct Announce(pub Phrase);

#[derive(Component)]
struct Announcer;

fn announce(words: On<Announce>, mut node: Single<&mut AccessibilityNode, With<Announcer>>) {
    node.set_label(words.0.to_string());
}

fn offer_actions(mut controls: Query<&mut AccessibilityNode, Added<Control>>) {
    for mut node in &mut controls {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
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
