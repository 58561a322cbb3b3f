//! A character as sprites on the board, with its shadow.

use bevy::prelude::*;

use super::footing::Footing;
use super::view::{OnBoard, tinted_board_sprite};
use crate::art::{CELL, Icon};
use crate::gui::ui::*;
use crate::rules::Counter;

/// The side of the box that a character is drawn in.
pub(crate) const STANDEE: f32 = CELL;
/// From its middle down to its feet.
const FEET: f32 = 0.41 * STANDEE;
const SHADOW: Color = Color::srgba(0.08, 0.03, 0.1, 0.7);
const SHADOW_SIZE: Vec2 = Vec2::new(0.74, 0.22);
/// Over the board's own layers and what lights them up.
const HEIGHT: f32 = 10.0;
const MOVERS_HEIGHT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (stand, cast_shadows).before(TransformSystems::Propagate));
}

#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility::Hidden)]
pub(crate) struct Standee {
    /// In front of all the others.
    pub is_mover: bool,
}

#[derive(Component)]
struct Shadow;

/// Its figure is its first child.
pub(crate) fn standee(counter: Counter, manner: Bound<Act>, footing: Footing) -> impl Bundle {
    let side = Vec2::splat(STANDEE);
    let figure = (Figure(counter), Rimmed, Stature::of(STANDEE), OnBoard(side), manner.map(Manner));
    let shadow = (Shadow, tinted_board_sprite(Picture::Icon(Icon::Blob), side, SHADOW));
    (Standee::default(), footing, children![(figure, Transform::from_xyz(0.0, 0.0, 0.1)), shadow])
}

fn stand(
    mut standees: Query<
        (&Standee, &Footing, &mut Transform, &mut Visibility),
        Or<(Changed<Footing>, Changed<Standee>)>,
    >,
) {
    for (standee, footing, mut transform, mut visibility) in &mut standees {
        let layer = if standee.is_mover { MOVERS_HEIGHT } else { HEIGHT };
        // Lower on the board is nearer, so it is in front. No two share a height, or their parts
        // would mingle.
        let nearness = (footing.at.x / 50.0 - footing.at.y) / (2.0 * CELL);
        transform.translation = footing.at.extend(layer + nearness);
        transform.rotation = Quat::from_rotation_z(-footing.lean);
        transform.scale = Vec3::new(footing.size, footing.size, 0.003);
        visibility.set_if_neq(visible_if(footing.size > 0.01));
    }
}

/// It shrinks as its figure leaves the ground, and there is none on a ladder.
fn cast_shadows(
    figures: Query<(&Stance, &ChildOf), Changed<Stance>>,
    standees: Query<&Children, With<Standee>>,
    mut shadows: Query<&mut Transform, With<Shadow>>,
) {
    for (stance, standee) in &figures {
        let Ok(parts) = standees.get(standee.parent()) else { continue };
        if let Some(mut shadow) = shadows.iter_many_mut(parts).fetch_next() {
            let size = if stance.is_turned_away { 0.01 } else { 1.0 / (1.0 + stance.lift / 70.0) };
            *shadow = Transform::from_xyz(stance.sway, -FEET, 0.0)
                .with_scale((SHADOW_SIZE * size).extend(1.0));
        }
    }
}
