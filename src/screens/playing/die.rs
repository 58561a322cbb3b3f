//! A die that tumbles and lands on its value. It is a cube of six flat pictures, and at rest only
//! one of them shows.

use std::f32::consts::{PI, TAU};

use ui::engine::animation::{animation, swell};

use crate::playback::{Beat, BeatBegan, Pace, Shown};
use crate::prelude::*;

/// The share of its room that the cube's side takes.
const SIDE: f32 = 0.74;
const SHADOW: Color = Color::srgba(0.05, 0.02, 0.08, 0.55);
/// A die that was not chosen, or has yet to be entered, fades to this.
const SPURNED: Color = Color::srgba(0.8, 0.8, 0.8, 0.45);
/// The tint of a side that is turned right away from the light.
const SHADED: Color = Color::srgb(0.72, 0.64, 0.56);
const TURNS: f32 = 1.6;
/// The height of the first bounce, in sides of the die.
const HIGHEST_BOUNCE: f32 = 0.55;
/// A side that is thinner than this would poke out past the rounded corners.
const EDGE_ON: f32 = 0.14;
const RESTING_TILT: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_dice).add_systems(
        Update,
        (turn_sides, cast_shadows).in_set(Stage::Show).run_if(in_state(GameState::Playing)),
    );
}

#[derive(Component)]
struct Die {
    index: usize,
    /// How much of a throw is still to come: 0 at rest.
    tumble: f32,
}

/// One side, by its place in [`NORMALS`]. Its picture is its child: two turns, with a squeeze
/// between them, can give any slant.
#[derive(Component)]
struct Side(usize);

#[derive(Component)]
struct Shadow;

/// Which way each side looks, in opposite pairs. The first lands facing the players.
const NORMALS: [Vec3; 6] = [Vec3::Z, Vec3::NEG_Z, Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y];

/// The first or second die, over its shadow, as large as fits in `room`.
pub(super) fn die(index: usize, room: Node) -> impl Bundle {
    let cel = |picture| (Cel::NOWHERE, Cel::node(), picture, PaintedAt::default());
    let shadow = (Shadow, cel(Picture::Icon(Icon::Blob)), Cel::image().with_color(SHADOW));
    let side = move |side| {
        let face = (cel(Picture::DieFace(Face::ALL[side])), Cel::image());
        (Side(side), Cel::NOWHERE, Cel::node(), children![face])
    };
    let sides = spawn_all((0..NORMALS.len()).map(side));
    (Die { index, tumble: 0.0 }, CoversSquare, room, Children::spawn((Spawn(shadow), sides)))
}

fn throw_dice(
    began: On<BeatBegan>,
    mut commands: Commands,
    mut dice: Query<(Entity, &mut Die)>,
    pace: Pace,
) {
    if matches!(began.beat, Beat::Throw(_)) && pace.is_lively() {
        for (entity, mut die) in &mut dice {
            die.tumble = 1.0;
            commands
                .entity(entity)
                .try_insert(animation(began.time, |die: &mut Die, time| die.tumble = 1.0 - time));
        }
    }
}

impl Die {
    fn way(&self) -> f32 {
        if self.index == 0 { 1.0 } else { -1.0 }
    }

    fn turned(&self) -> Quat {
        let axis = Vec3::new(1.0, 0.7 * self.way(), 0.35).normalize();
        Quat::from_axis_angle(axis, -TURNS * TAU * self.tumble.powf(1.7))
            * Quat::from_rotation_z(-RESTING_TILT * self.way())
    }

    /// How high the die is, in sides: three bounces, each lower than the last.
    fn lift(&self) -> f32 {
        HIGHEST_BOUNCE * self.tumble * (3.0 * PI * self.tumble).sin().abs()
    }
}

/// The face on a side when `front` is showing. Opposite sides add up to seven, or on the small die
/// are the same.
fn face_on(side: usize, front: Face, die: rules::Die) -> Face {
    let (front, pair) = (usize::from(front.get()) - 1, side / 2);
    let first = if pair == 0 { front } else { (front.min(5 - front) + pair) % 3 };
    Face::ALL[if side.is_multiple_of(2) || !die.is_usual() { first } else { 5 - first }]
}

/// The length of a side in a die's room: in the interface's units, and in pixels.
fn side_in(room: &ComputedNode) -> (f32, PaintedAt) {
    let pixels = (SIDE * room.size.min_element()).round();
    (pixels * room.inverse_scale_factor, PaintedAt(UVec2::splat(pixels as u32)))
}

fn turn_sides(
    dice: Query<(&Die, &ComputedNode)>,
    mut sides: Query<(&Side, &ChildOf, &Children, &mut Cel, &mut ZIndex)>,
    mut faces: Query<(&mut Cel, &mut Picture, &mut PaintedAt, &mut ImageNode), Without<Side>>,
    shown: Res<Shown>,
) {
    for (&Side(side), parent, children, mut squeeze, mut height) in &mut sides {
        let (Ok((die, room)), Ok((mut face, mut picture, mut pixels, image))) =
            (dice.get(parent.parent()), faces.get_mut(children[0]))
        else {
            continue;
        };
        let (length, painted_at) = side_in(room);
        picture.set_if_neq(Picture::DieFace(face_on(
            side,
            shown.dice[die.index],
            shown.game.rules().die,
        )));
        pixels.set_if_neq(painted_at);

        // Seen from an angle, a side is squeezed along the way that it looks.
        let (normal, across) =
            (die.turned() * NORMALS[side], die.turned() * NORMALS[(side + 2) % 6]);
        let looks =
            normal.xy().try_normalize().filter(|_| normal.z.abs() < 0.9999).unwrap_or(Vec2::X);
        let unsqueezed =
            Vec2::new(across.xy().dot(looks) / normal.z, across.xy().dot(looks.perp()));
        // The far sides fill the gaps at the corners, which show only in the air.
        let shows = normal.z.abs() > EDGE_ON && (side == 0 || die.tumble > 0.0);
        let at = length * (0.48 * normal.xy() - Vec2::Y * die.lift());
        let scale = Vec2::new(normal.z, 1.0);
        squeeze.set_if_neq(if shows {
            Cel { at, angle: looks.to_angle(), scale }
        } else {
            Cel::NOWHERE
        });
        if shows {
            face.set_if_neq(Cel::sized(Vec2::ZERO, unsqueezed.to_angle(), Vec2::splat(length)));
            height.set_if_neq(ZIndex(1 + i32::from(normal.z > 0.0)));
            let lit = SHADED.mix(&Color::WHITE, (1.3 * normal.z).clamp(0.0, 1.0));
            let colour = if shown.is_dim(die.index) { SPURNED } else { lit };
            image.map_unchanged(|image| &mut image.color).set_if_neq(colour);
        }
    }
}

fn cast_shadows(
    dice: Query<(&Die, &ComputedNode)>,
    mut shadows: Query<(&ChildOf, &mut Cel, &mut PaintedAt), With<Shadow>>,
) {
    for (parent, mut cel, mut pixels) in &mut shadows {
        let Ok((die, room)) = dice.get(parent.parent()) else { continue };
        let (length, painted_at) = side_in(room);
        let size = length
            * Vec2::new(1.5, 0.4)
            * (1.0 - 0.6 * swell(die.lift(), 0.0, 2.0 * HIGHEST_BOUNCE));
        cel.set_if_neq(Cel::sized(Vec2::Y * 0.52 * length, 0.0, size));
        pixels.set_if_neq(painted_at);
    }
}
