//! Turns the interface round for a language that is written from right to left.
//!
//! Screens are described from left to right. Bevy's `direction` reverses only a node's own children,
//! and leaves its insets, margins and padding, so each node is turned here.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::picture::Picture;
use crate::engine::CurrentLanguage;

pub(crate) fn plugin(app: &mut App) {
    let is_due = |it: Res<CurrentLanguage>| it.is_changed() || it.is_right_to_left();
    app.add_systems(PostUpdate, (turn_nodes, turn_icons).before(UiSystems::Prepare).run_if(is_due));
}

/// What is inside this node runs from left to right in every language.
#[derive(Component)]
pub struct Unmirrored;

fn turn_nodes(
    mut nodes: Query<(Entity, &mut Node)>,
    parents: Query<&ChildOf>,
    unmirrored: Query<(), With<Unmirrored>>,
    language: Res<CurrentLanguage>,
) {
    let is_right_to_left = language.is_right_to_left();
    for (entity, mut node) in &mut nodes {
        if !node.is_changed() && !language.is_changed() {
            continue;
        }
        let mut family = parents.iter_ancestors(entity).chain([entity]);
        let is_turned = is_right_to_left && !family.any(|it| unmirrored.contains(it));
        let direction = if is_turned { InlineDirection::Rtl } else { InlineDirection::Ltr };
        if node.direction != direction {
            let Node { left, right, margin, padding, border, .. } = &mut *node;
            std::mem::swap(left, right);
            for sides in [margin, padding, border] {
                std::mem::swap(&mut sides.left, &mut sides.right);
            }
            node.direction = direction;
        }
    }
}

fn turn_icons(
    mut icons: Query<(&Picture, &mut ImageNode), Changed<Picture>>,
    language: Res<CurrentLanguage>,
) {
    for (picture, mut image) in &mut icons {
        if let Picture::Icon(icon) = picture {
            image.flip_x = icon.follows_writing() && language.is_right_to_left();
        }
    }
}
