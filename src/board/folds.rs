//! On a crowded board the long pieces rest folded. Each stretches out while it is wanted or lit.

use art::Part;
use bevy::window::RequestRedraw;

use super::layers::{BoardLayer, Piece};
use super::snakes::{Animating, LitJump};
use crate::prelude::*;

const STRETCHING: Duration = Duration::from_millis(280);
/// The size that a piece starts from, which is about that of its folded self.
const SMALLEST: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>()
        .add_systems(PostUpdate, stretch.before(TransformSystems::Propagate));
}

/// The jumps that are to be seen whole.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Unfolded(pub Vec<Jump>);

/// On a piece that rests folded: how far it has stretched out, from 0 to 1.
#[derive(Component, Clone, Default)]
pub(crate) struct Stretch(pub f32);

fn stretch(
    mut commands: Commands,
    mut pieces: Query<(&Piece, &mut Stretch, &mut Transform, &mut Visibility, Has<Animating>)>,
    mut layers: Query<(&BoardLayer, &mut Visibility), Without<Piece>>,
    (unfolded, lit): (Res<Unfolded>, Res<LitJump>),
    (time, prefs): (Res<Time<Real>>, Res<Prefs>),
) {
    // The first frame after a sleep must not count for all of it.
    let step = time.delta().div_duration_f32(STRETCHING).min(0.25);
    let step = if prefs.reduced_motion { 1.0 } else { step };
    for (&Piece(jump), mut stretch, transform, mut visibility, is_acting) in &mut pieces {
        let is_wanted = is_acting || lit.0 == Some(jump) || unfolded.0.contains(&jump);
        let now = (stretch.0 + if is_wanted { step } else { -step }).clamp(0.0, 1.0);
        if std::mem::replace(&mut stretch.0, now) != now {
            commands.write_message(RequestRedraw);
        }
        let size = SMALLEST.lerp(1.0, EaseFunction::QuadraticOut.sample_clamped(now));
        transform.map_unchanged(|it| &mut it.scale).set_if_neq(Vec3::new(size, size, 1.0));
        visibility.set_if_neq(visible_if(now > 0.0));
        for (_, mut folded) in layers.iter_mut().filter(|it| it.0.part == Part::Folded(jump)) {
            folded.set_if_neq(visible_if(now == 0.0));
        }
    }
}
