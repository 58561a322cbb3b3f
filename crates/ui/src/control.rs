//! What every control has: an id that no language changes, and a label for those who cannot see it.

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::Button;
use text::{Phrase, phrase};

use super::binding::Bound;

/// A control's id, which no other in its screen or dialog has: `"roll"`, or `("seat-name", 2)`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Control(&'static str, usize);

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
pub struct Spoken {
    pub label: Phrase,
    /// What a control is set to, where its label does not say.
    pub setting: Option<Phrase>,
}

impl Spoken {
    pub(crate) fn words(&self) -> Phrase {
        match self.setting.clone() {
            Some(setting) => phrase!("ui-setting", title = self.label.clone(), value = setting),
            None => self.label.clone(),
        }
    }
}

impl From<Phrase> for Spoken {
    fn from(label: Phrase) -> Self {
        Self { label, setting: None }
    }
}

/// A node whose title a screen reader says when the focus enters it.
#[derive(Component)]
pub enum Section {
    Dialog(Phrase),
    Group(Phrase),
}

/// Whether an option is the chosen one.
#[derive(Component, PartialEq)]
pub(crate) struct Chosen(pub bool);

/// Something to press that has no face of its own. Keys and pads reach it if `is_stop`.
pub fn control(id: Control, spoken: Bound<Spoken>, is_stop: Bound<bool>) -> impl Bundle {
    let stop = is_stop.map(|is_stop| TabIndex(if is_stop { 1 } else { -1 }));
    (Button, id, Name::new(id.0), spoken, stop, Pickable::default(), Hovered::default())
}
