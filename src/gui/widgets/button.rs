//! Buttons, and rows of them to choose between.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::IntoObserverSystem;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::button_look::{ButtonTop, Kind, OnFace};
use super::{
    GAP, Parent, Size, TARGET, Tone, centred, covering, fitted, icon, label, rounded, row, stretchy,
};
use crate::art::Icon;
use crate::gui::input::Control;
use crate::gui::pictures::{Picture, picture};

/// The depth of the darker edge that a button stands on.
const LIP: f32 = 5.0;
const RIM: f32 = 2.0;

/// Something to press that has no face of its own. `name` is read out, and identifies it.
pub(in crate::gui) fn control(name: impl Into<String>) -> impl Bundle {
    let name = name.into();
    (
        Button,
        AccessibleLabel::new(&name),
        Control(name),
        TabIndex(1),
        Pickable::default(),
        Hovered::default(),
    )
}

/// Describes a button; [`ButtonPlan::spawn`] makes it.
pub(in crate::gui) fn button(text: impl Into<String>) -> ButtonPlan {
    let text = text.into();
    ButtonPlan {
        name: text.clone(),
        text: Some(text),
        icon: None,
        picture: None,
        kind: Kind::Plain,
        chosen: None,
        size: Size::Body,
        node: Node::default(),
    }
}

#[must_use]
pub(in crate::gui) struct ButtonPlan {
    name: String,
    text: Option<String>,
    icon: Option<Icon>,
    picture: Option<Picture>,
    kind: Kind,
    chosen: Option<bool>,
    size: Size,
    node: Node,
}

impl ButtonPlan {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Puts a large picture above the text.
    pub fn tile(self, picture: Picture, height: f32) -> Self {
        let node = Node { height: px(height), flex_direction: FlexDirection::Column, ..self.node };
        Self { picture: Some(picture), node, ..self }
    }

    /// Hides the text, which is still read out.
    pub fn wordless(self) -> Self {
        Self { text: None, ..self }
    }

    /// A fuller name than the text, to read out and to tell it from its like.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn primary(self) -> Self {
        Self { kind: Kind::Primary, size: Size::Large, ..self }
    }

    /// Makes it an option that is, or is not, chosen.
    pub fn chosen(self, chosen: bool) -> Self {
        Self {
            kind: if chosen { Kind::Selected } else { Kind::Quiet },
            chosen: Some(chosen),
            ..self
        }
    }

    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn node(self, node: Node) -> Self {
        Self { node, ..self }
    }

    /// Shares its row equally with other stretchy nodes.
    pub fn stretchy(self) -> Self {
        Self { node: stretchy(self.node), ..self }
    }

    pub fn spawn<'a, M>(
        self,
        parent: &'a mut Parent,
        action: impl IntoObserverSystem<Activate, (), M>,
    ) -> EntityCommands<'a> {
        let mut button = self.spawn_face(parent);
        button.observe(action);
        button
    }

    fn spawn_face<'a>(self, parent: &'a mut Parent) -> EntityCommands<'a> {
        let Self { name, text, kind, size, .. } = self;
        let radius = if kind == Kind::Primary { 24.0 } else { 15.0 };
        let node = Node {
            min_width: px(TARGET),
            min_height: px(TARGET),
            flex_shrink: 0.0,
            column_gap: px(GAP + 2.0),
            padding: UiRect::axes(px(if text.is_some() { 10 } else { 4 }), px(RIM))
                .with_bottom(px(LIP)),
            ..rounded(radius, centred(self.node))
        };
        let has_set_width = node.flex_basis == px(0) || self.picture.is_some();
        let mut button = parent.spawn((control(name), kind, node));
        if let Some(chosen) = self.chosen {
            let mut spoken = button.entry::<AccessibilityNode>();
            spoken.and_modify(move |mut node| node.set_toggled(chosen.into()));
        }
        button.with_children(|face| {
            // A node of its own, because a border and a background leave a hairline between them.
            let (left, right, top, bottom) = (px(RIM), px(RIM), px(RIM), px(LIP));
            let inset = Node {
                position_type: PositionType::Absolute,
                left,
                right,
                top,
                bottom,
                ..default()
            };
            face.spawn((ButtonTop, rounded(radius - RIM, inset)));
            if let Some(subject) = self.picture {
                let room = Node {
                    width: percent(100),
                    margin: UiRect::vertical(px(4)),
                    ..stretchy(default())
                };
                face.spawn((room, children![picture(subject, covering())]));
            }
            if let Some(picture) = self.icon {
                let side = (f32::from(size as u8) * 1.15).round().max(24.0);
                face.spawn((icon(picture, side, Tone::Ink), OnFace));
            }
            match text {
                Some(text) if has_set_width && self.icon.is_none() => {
                    face.spawn((fitted(text, size, Tone::Ink), OnFace)).remove::<Label>();
                }
                Some(text) => {
                    face.spawn((label(text, size, Tone::Ink), OnFace)).remove::<Label>();
                }
                None => {}
            }
        });
        button
    }
}

/// A row of options, of which `current` is chosen.
pub(in crate::gui) fn segments<T: Copy + PartialEq + Send + Sync + 'static>(
    parent: &mut Parent,
    options: impl IntoIterator<Item = (T, ButtonPlan)>,
    current: T,
    choose: fn(&mut World, T),
) {
    parent.spawn(Node { column_gap: px(4), ..row() }).with_children(|row| {
        for (value, plan) in options {
            let action = move |_: On<Activate>, mut commands: Commands| {
                commands.queue(move |world: &mut World| choose(world, value));
            };
            plan.chosen(value == current).stretchy().spawn(row, action);
        }
    });
}
