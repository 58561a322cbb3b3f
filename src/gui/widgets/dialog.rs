//! The frame that every menu shares. Its contents must fit the smallest window: 480 by 480.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::*;
use crate::gui::input::Intent;
use crate::narration::window as words;

const SCRIM: Color = Color::srgba(0.0, 0.01, 0.02, 0.72);

#[derive(Component)]
pub(in crate::gui) struct DialogRoot;

/// A titled panel over a dimmed screen, as wide as `width` if there is room.
pub(in crate::gui) fn dialog(
    commands: &mut Commands,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Parent),
) {
    let root = (
        DialogRoot,
        layer(1, centred(padded(2.0, default()))),
        BackgroundColor(SCRIM),
        Pickable::default(),
    );
    commands.spawn(root).with_children(|root| {
        let node = Node { width: px(width), max_width: percent(100), ..padded(11.0, column()) };
        root.spawn(panel(node)).with_children(|panel| {
            panel.spawn(row()).with_children(|header| {
                let room = Node { padding: UiRect::left(px(6)), ..stretchy(row()) };
                header.spawn((room, children![fitted(title, Size::Title, Tone::Ink)]));
                button(words::CLOSE).icon(Icon::Close).wordless().spawn(header, close_dialog);
            });
            contents(panel);
        });
    });
}

pub(in crate::gui) fn close_dialog(_: On<Activate>, mut commands: Commands) {
    commands.trigger(Intent::Back);
}

/// A title, perhaps with a note beneath, beside controls that are `width` wide.
pub(in crate::gui) fn setting_row(
    parent: &mut Parent,
    (title, note): (&str, Option<&str>),
    width: f32,
    controls: impl FnOnce(&mut Parent),
) {
    parent.spawn(row()).with_children(|row| {
        let texts = Node { row_gap: px(0), padding: UiRect::left(px(6)), ..stretchy(column()) };
        row.spawn(texts).with_children(|texts| {
            texts.spawn(paragraph(title, Size::Body, Tone::Ink));
            if let Some(note) = note {
                let tight = bevy::text::LineHeight::RelativeToFont(1.05);
                texts.spawn((paragraph(note, Size::Small, Tone::InkSoft), tight));
            }
        });
        row.spawn(Node { width: px(width), flex_shrink: 0.0, ..column() }).with_children(controls);
    });
}
