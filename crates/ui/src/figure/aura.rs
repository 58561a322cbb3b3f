//! The stars, hearts and sleepy Zs over a figure's head.

use std::f32::consts::TAU;

use art::Illustration;
use bevy::prelude::*;

use super::rig::{BOX, Posing, Rig, spawn_cel};
use super::stance::{Aura, Stance};
use crate::cel::{Cel, PlaceCels};
use crate::engine::animation::{during, swell};
use crate::picture::Picture;
use crate::show_pictures::PaintedAt;

const MOTES: usize = 3;
/// The size of a star, heart or Z, and their centre: in hundredths of the figure, from its feet.
const LARGEST: f32 = 30.0;
const CROWN: Vec2 = Vec2::new(0.0, -80.0);
/// The aura's z, over every part of the figure.
const Z: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, move_motes.after(Posing).before(PlaceCels));
}

/// The entities of a figure's stars, hearts or Zs, spawned when it first needs them.
#[derive(Component)]
struct Motes([Entity; MOTES]);

fn move_motes(
    mut commands: Commands,
    figures: Query<(Entity, Ref<Stance>, &PaintedAt, &Rig, Option<Ref<Motes>>, Has<Node>)>,
    mut cels: Query<(&mut Cel, &mut Picture, &mut PaintedAt), Without<Rig>>,
) {
    for (entity, stance, PaintedAt(box_pixels), rig, motes, is_node) in &figures {
        let Some(motes) = motes else {
            if let Some((aura, _)) = stance.aura {
                let mote = |_| spawn_cel(&mut commands, rig.whole, is_node, Z, subject(aura));
                let motes = Motes(std::array::from_fn(mote));
                commands.entity(entity).try_insert(motes);
            }
            continue;
        };
        if !stance.is_changed() && !motes.is_added() {
            continue;
        }
        for (index, &mote) in motes.0.iter().enumerate() {
            let Ok((mut cel, mut picture, mut pixels)) = cels.get_mut(mote) else { continue };
            cel.set_if_neq(stance.aura.map_or(Cel::NOWHERE, |(it, time)| place(it, index, time)));
            if let Some((aura, _)) = stance.aura {
                picture.set_if_neq(subject(aura));
                pixels.set_if_neq(PaintedAt((box_pixels.as_vec2() * LARGEST / BOX).as_uvec2()));
            }
        }
    }
}

fn subject(aura: Aura) -> Picture {
    Picture::Illustration(match aura {
        Aura::Stars => Illustration::DizzyStar,
        Aura::Zeds => Illustration::Zed,
        Aura::Hearts => Illustration::Heart,
    })
}

fn place(aura: Aura, index: usize, time: f32) -> Cel {
    let share = index as f32 / MOTES as f32;
    let (offset, angle, size) = match aura {
        Aura::Stars => {
            let round = Vec2::from_angle(TAU * (2.0 * time + share));
            (round * Vec2::new(38.0, 9.0), 9.0 * time, 0.75 + 0.2 * round.y)
        }
        Aura::Zeds => {
            let grown = EaseFunction::BackOut.sample_clamped(during(time, share, share + 0.33));
            (Vec2::new(24.0 + 36.0 * share, 10.0 - 48.0 * share), 0.1, grown * (0.55 + 0.6 * share))
        }
        Aura::Hearts => {
            let (age, side) = (during(time, 0.3 * share, 0.8 + 0.3 * share), index as f32 - 1.0);
            let offset = Vec2::new(side * (26.0 + 22.0 * age), 12.0 * side.abs() - 30.0 * age);
            (
                offset,
                0.35 * side,
                0.85 * swell(age, 0.0, 1.0).sqrt() * f32::from(u8::from(age < 1.0)),
            )
        }
    };
    Cel::sized(CROWN + offset, angle, Vec2::splat(LARGEST * size))
}
