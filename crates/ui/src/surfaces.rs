//! Panels and plates to put things on, and icons.

use art::Icon;
use bevy::prelude::*;

use super::binding::Bound;
use super::nodes::*;
use super::picture::{Picture, picture};
use super::tone::{Edge, Fill, Tint, Tone};
use crate::children;

const PANEL_RADIUS: f32 = 22.0;
/// The edge that a panel stands on.
const PANEL_LIP: f32 = 6.0;
const WELL_RADIUS: f32 = 14.0;
const BADGE: f32 = 20.0;

/// A raised card.
pub fn panel(node: Node) -> impl Bundle {
    panel_edged(node, Tone::PanelEdge)
}

pub(crate) fn panel_edged(node: Node, edge: Tone) -> impl Bundle {
    let border = UiRect::all(px(RIM)).with_bottom(px(PANEL_LIP));
    (Node { border, ..node }.rounded(PANEL_RADIUS), Fill(Tone::Panel), Edge(edge))
}

/// A plate for a caption, to be read over any scenery.
pub fn plaque(height: f32) -> impl Bundle {
    let node = row().centred().high(height).rigid().padded_sides(TEXT_INSET);
    (node.rounded(height / 2.0), Fill(Tone::Panel))
}

/// A sunken area within a panel.
pub fn well(node: Node) -> impl Bundle {
    (node.rounded(WELL_RADIUS), Fill(Tone::Well))
}

pub fn icon(icon: impl Into<Bound<Icon>>, side: f32, tone: Tone) -> impl Bundle {
    (picture(icon.into().map(Picture::Icon), square(side)), Tint(tone))
}

/// The mark of a computer, on the corner of its parent's character.
pub fn computer_badge(is_shown: Bound<bool>) -> impl Bundle {
    let corner = Node { right: px(-TIGHT_GAP), bottom: px(-THIN_GAP), ..floating() };
    (
        (corner.padded(RIM).rounded(GAP), Fill(Tone::Selected), is_shown.map(visible_if)),
        children![icon(Icon::Computer, BADGE - 2.0 * RIM, Tone::OnSelected)],
    )
}
