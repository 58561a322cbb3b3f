//! Short ways to write a `Node`, and the sizes that all screens share.

use bevy::ecs::spawn::SpawnRelatedBundle;
use bevy::prelude::*;

/// The least width and height of anything that can be pressed.
pub const TARGET: f32 = 48.0;
/// The height of a dialog's main buttons.
pub const BIG_TARGET: f32 = 56.0;
pub const WIDE_GAP: f32 = 8.0;
pub const GAP: f32 = 6.0;
pub const TIGHT_GAP: f32 = 4.0;
pub const THIN_GAP: f32 = 2.0;
/// Between the side of a plate or a button and its text.
pub const TEXT_INSET: f32 = 10.0;
/// The line round a panel, a field or a button.
pub const RIM: f32 = 2.0;

pub fn block() -> Node {
    Node::default()
}

pub fn row() -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(GAP), ..default() }
}

pub fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..default() }
}

/// Equal columns.
pub fn grid(columns: u16) -> Node {
    let grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    Node { display: Display::Grid, grid_template_columns, ..default() }.gap(GAP)
}

/// Equal columns and equal rows.
pub fn even_grid(columns: u16, rows: u16) -> Node {
    Node { grid_template_rows: RepeatedGridTrack::flex(rows, 1.0), ..grid(columns) }
}

pub fn square(side: f32) -> Node {
    block().wide(side).high(side).rigid()
}

/// An absolutely positioned node, which does not affect its parent's size.
pub fn floating() -> Node {
    Node { position_type: PositionType::Absolute, ..default() }
}

pub fn covering() -> Node {
    Node { left: px(0), top: px(0), width: percent(100), height: percent(100), ..floating() }
}

pub trait NodeStyle: Into<Node> {
    fn wide(self, width: f32) -> Node {
        Node { width: px(width), ..self.into() }
    }

    fn high(self, height: f32) -> Node {
        Node { height: px(height), ..self.into() }
    }

    fn full_width(self) -> Node {
        Node { width: percent(100), ..self.into() }
    }

    fn gap(self, gap: f32) -> Node {
        Node { row_gap: px(gap), column_gap: px(gap), ..self.into() }
    }

    fn padded(self, padding: f32) -> Node {
        Node { padding: UiRect::all(px(padding)), ..self.into() }
    }

    fn padded_sides(self, padding: f32) -> Node {
        Node { padding: UiRect::horizontal(px(padding)), ..self.into() }
    }

    fn bordered(self, width: f32) -> Node {
        Node { border: UiRect::all(px(width)), ..self.into() }
    }

    fn rounded(self, radius: f32) -> Node {
        Node { border_radius: BorderRadius::all(px(radius)), ..self.into() }
    }

    fn aligned(self, align_items: AlignItems) -> Node {
        Node { align_items, ..self.into() }
    }

    fn justified(self, justify_content: JustifyContent) -> Node {
        Node { justify_content, ..self.into() }
    }

    fn centred(self) -> Node {
        self.aligned(AlignItems::Center).justified(JustifyContent::Center)
    }

    /// Never shrinks.
    fn rigid(self) -> Node {
        Node { flex_shrink: 0.0, ..self.into() }
    }

    /// Takes an equal share of the room that is left, whatever it holds.
    fn stretchy(self) -> Node {
        let (min_width, min_height) = (px(0), px(0));
        Node { flex_grow: 1.0, flex_basis: px(0), min_width, min_height, ..self.into() }
    }

    fn shown_if(self, is_shown: bool) -> Node {
        let node = self.into();
        Node { display: if is_shown { node.display } else { Display::None }, ..node }
    }
}

impl NodeStyle for Node {}

/// Children of one kind, from a list that does not change.
pub fn children_of<B: Bundle>(
    items: impl IntoIterator<Item = B>,
) -> SpawnRelatedBundle<ChildOf, SpawnIter<std::vec::IntoIter<B>>> {
    Children::spawn(spawn_all(items))
}

/// Like [`children_of`], to go among other children. An `Option` gives one child or none.
pub fn spawn_all<B>(items: impl IntoIterator<Item = B>) -> SpawnIter<std::vec::IntoIter<B>> {
    SpawnIter(Vec::from_iter(items).into_iter())
}

/// Shows or hides an entity. A hidden node keeps its room in the layout.
pub fn visible_if(is_visible: bool) -> Visibility {
    if is_visible { Visibility::Inherited } else { Visibility::Hidden }
}

pub fn despawn_all<T: Component>(mut commands: Commands, all: Query<Entity, With<T>>) {
    for entity in &all {
        commands.entity(entity).despawn();
    }
}
