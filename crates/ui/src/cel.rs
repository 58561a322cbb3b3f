//! A cel is a picture that is moved, turned and scaled in the same way whether it is a sprite or a
//! node. Moving one never lays the interface out again.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::nodes::*;
use super::show_pictures::blank_sprite;

/// A cel's unscaled side. Any would do; this is whole pixels at every scale of the interface.
const SIDE: f32 = 64.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        place_cels.in_set(PlaceCels).before(UiSystems::Prepare).before(TransformSystems::Propagate),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlaceCels;

/// A cel's transform, from the middle of its parent, with y pointing down and angles clockwise.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Cel {
    pub at: Vec2,
    pub angle: f32,
    pub scale: Vec2,
}

impl Cel {
    /// A hidden cel.
    pub const NOWHERE: Self = Self { at: Vec2::ZERO, angle: 0.0, scale: Vec2::ZERO };

    /// A cel whose picture is shown at `size`.
    pub fn sized(at: Vec2, angle: f32, size: Vec2) -> Self {
        Self { at, angle, scale: size / SIDE }
    }

    /// The node of a cel, in a parent of any size.
    pub fn node() -> Node {
        let (left, top, margin) = (percent(50), percent(50), UiRect::all(px(-SIDE / 2.0)));
        Node { left, top, margin, ..floating().wide(SIDE).high(SIDE) }
    }

    pub fn image() -> ImageNode {
        ImageNode::default().with_mode(NodeImageMode::Stretch)
    }

    pub fn sprite() -> impl Bundle {
        blank_sprite(Vec2::splat(SIDE), Color::WHITE)
    }
}

fn place_cels(
    mut cels: Query<
        (&Cel, &mut Visibility, AnyOf<(&mut Transform, &mut UiTransform)>),
        Changed<Cel>,
    >,
) {
    for (&Cel { at, angle, scale }, mut visibility, (sprite, node)) in &mut cels {
        let shows = scale.abs().min_element() > 0.0;
        visibility.set_if_neq(visible_if(shows));
        if let Some(mut sprite) = sprite.filter(|_| shows) {
            sprite.translation = Vec3::new(at.x, -at.y, sprite.translation.z);
            sprite.rotation = Quat::from_rotation_z(-angle);
            sprite.scale = scale.extend(1.0);
        }
        if let Some(mut node) = node.filter(|_| shows) {
            let (translation, rotation) = (Val2::px(at.x, at.y), Rot2::radians(angle));
            *node = UiTransform { translation, rotation, scale };
        }
    }
}
