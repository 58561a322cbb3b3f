//! The pieces that every screen is built from.

mod button;
mod button_look;
mod dialog;
mod pop;
mod text;
mod tone;

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

pub(super) use self::button::{button, control, segments};
pub(super) use self::button_look::Kind;
pub(super) use self::dialog::{DialogRoot, close_dialog, dialog, setting_row};
pub(super) use self::pop::Pop;
pub(super) use self::text::{FitWidth, Size, fitted, label, paragraph, rest_of_row, set_text};
pub(super) use self::tone::{Edge, Fill, Tint, Tone, colour};
use super::input::Layer;
use super::pictures::{Picture, picture};
use crate::art::Icon;

/// The least width and height of anything that can be pressed.
pub(super) const TARGET: f32 = 48.0;
pub(super) const GAP: f32 = 6.0;

pub(super) type Parent<'a> = ChildSpawnerCommands<'a>;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((button_look::plugin, pop::plugin, text::plugin, tone::plugin));
}

/// The root of a screen or a dialog. Only the highest layer takes the keyboard and the gamepad.
pub(super) fn layer(height: i32, node: Node) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    };
    (node, Layer(height), TabGroup::modal(), GlobalZIndex(height))
}

pub(super) fn row() -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(GAP), ..default() }
}

pub(super) fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..default() }
}

/// Equal columns.
pub(super) fn grid(columns: u16) -> Node {
    let equal = RepeatedGridTrack::flex(columns, 1.0);
    Node {
        display: Display::Grid,
        grid_template_columns: equal,
        column_gap: px(GAP),
        row_gap: px(GAP),
        ..default()
    }
}

pub(super) fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

/// Takes an equal share of the room that is left, whatever it holds.
pub(super) fn stretchy(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

pub(super) fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

/// Covers its parent, without a say in the parent's size.
pub(super) fn covering() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(0),
        top: px(0),
        width: percent(100),
        height: percent(100),
        ..default()
    }
}

pub(super) fn rounded(radius: f32, node: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

pub(super) fn padded(padding: f32, node: Node) -> Node {
    Node { padding: UiRect::all(px(padding)), ..node }
}

/// A raised card.
pub(super) fn panel(node: Node) -> impl Bundle {
    let border = UiRect::all(px(2)).with_bottom(px(6));
    (rounded(22.0, Node { border, ..node }), Fill(Tone::Panel), Edge(Tone::PanelEdge))
}

/// A caption on a plate of its own, to be read over any scenery.
pub(super) fn plaque(height: f32) -> impl Bundle {
    let node = Node {
        height: px(height),
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(10)),
        ..centred(row())
    };
    (rounded(height / 2.0, node), Fill(Tone::Panel))
}

/// A sunken area within a panel.
pub(super) fn well(node: Node) -> impl Bundle {
    (rounded(14.0, node), Fill(Tone::Well))
}

pub(super) fn icon(icon: Icon, side: f32, tone: Tone) -> impl Bundle {
    (picture(Picture::Icon(icon), square(side)), Tint(tone))
}

pub(super) fn show_if(node: Mut<Node>, shown: bool) {
    node.map_unchanged(|node| &mut node.display).set_if_neq(if shown {
        Display::Flex
    } else {
        Display::None
    });
}

/// Despawns every entity marked `T`, so that it can be spawned afresh.
pub(super) fn clear<T: Component>(mut commands: Commands, old: Query<Entity, With<T>>) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
}
