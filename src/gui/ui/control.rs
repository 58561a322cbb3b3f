//! What every control has: an id that no language changes, and a label for those who cannot see it.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Button;

use super::binding::Bound;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (speak_labels, speak_choices).before(UiSystems::Prepare));
}

/// A control's id, which no other in its screen or dialog has: `"roll"`, or `("seat-name", 2)`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Control(&'static str, usize);

impl From<&'static str> for Control {
    fn from(id: &'static str) -> Self {
        Self(id, 0)
    }
}

impl From<(&'static str, usize)> for Control {
    fn from((id, index): (&'static str, usize)) -> Self {
        Self(id, index)
    }
}

/// What a screen reader, and the log, call a node.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Spoken {
    pub label: Phrase,
    /// What a control is set to, where its label does not say.
    pub setting: Option<Phrase>,
}

impl From<Phrase> for Spoken {
    fn from(label: Phrase) -> Self {
        Self { label, setting: None }
    }
}

/// Whether an option is the chosen one.
#[derive(Component, PartialEq)]
pub(super) struct Chosen(pub bool);

/// Something to press that has no face of its own. Keys and pads reach it if `is_stop`.
pub(crate) fn control(id: Control, spoken: Bound<Spoken>, is_stop: Bound<bool>) -> impl Bundle {
    let stop = is_stop.map(|is_stop| TabIndex(if is_stop { 1 } else { -1 }));
    (Button, id, Name::new(id.0), spoken, stop, Pickable::default(), Hovered::default())
}

fn speak_labels(mut commands: Commands, nodes: Query<(Entity, &Spoken), Changed<Spoken>>) {
    for (entity, Spoken { label, setting }) in &nodes {
        let words = match setting.clone() {
            Some(setting) => phrase!("ui-setting", title = label.clone(), value = setting),
            None => label.clone(),
        };
        commands.entity(entity).try_insert(AccessibleLabel(words.to_string()));
    }
}

fn speak_choices(mut options: Query<(&Chosen, &mut AccessibilityNode), Changed<Chosen>>) {
    for (chosen, mut node) in &mut options {
        node.set_toggled(chosen.0.into());
    }
}
