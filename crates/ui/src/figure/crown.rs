//! The winner's crown, which moves with the head and sits on top of any hat.

use art::{Illustration, Limb};
use bevy::prelude::*;

use super::rig::{BOX, Figure, Posing, Rig, on_limb, spawn_cel};
use super::stance::Stance;
use crate::cel::{Cel, PlaceCels};
use crate::picture::Picture;
use crate::show_pictures::PaintedAt;

/// Over every part of the figure.
const Z: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, wear_crowns.after(Posing).before(PlaceCels));
}

/// A figure that wears the crown. It holds the crown's entity, once there is one.
#[derive(Component, Default)]
pub struct Crowned(Option<Entity>);

fn wear_crowns(
    mut commands: Commands,
    mut figures: Query<(&mut Crowned, &Figure, &Stance, &PaintedAt, &Rig, Has<Node>)>,
    mut cels: Query<(&mut Cel, &mut PaintedAt), Without<Rig>>,
) {
    for (mut crowned, &Figure(outfit), stance, PaintedAt(box_pixels), rig, is_node) in &mut figures
    {
        let picture = Picture::Illustration(Illustration::Crown);
        let spawn = || spawn_cel(&mut commands, rig.whole, is_node, Z, picture);
        let Ok((mut cel, mut pixels)) = cels.get_mut(*crowned.0.get_or_insert_with(spawn)) else {
            continue;
        };
        let (centre, side) = art::crown_place(outfit);
        let place = Rect::from_center_size(Vec2::new(centre.x, centre.y), Vec2::splat(side));
        cel.set_if_neq(on_limb(outfit.counter, Limb::Head, stance, place));
        pixels.set_if_neq(PaintedAt((box_pixels.as_vec2() * side / BOX).as_uvec2()));
    }
}
