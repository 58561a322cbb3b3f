//! The cut-outs of a figure, and where its stance puts each.

use art::{Cutout, Limb};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use rules::{Counter, Outfit};

use super::stance::Stance;
use crate::cel::{Cel, PlaceCels};
use crate::engine::animation::Ambient;
use crate::picture::{Picture, as_rect};
use crate::show_pictures::{Excerpt, PaintedAt, ShowPictures};

/// The side of the box that a figure is drawn in, and two places in it.
pub(super) const BOX: f32 = 100.0;
const FEET: Vec2 = Vec2::new(50.0, 90.0);
const MIDDLE: Vec2 = Vec2::splat(50.0);
/// Clear room round a cut, so that its edge is not trimmed.
const CUT_MARGIN: f32 = 1.0;
/// The pixels that a small figure's box is painted with. Those of about one size share a sheet.
const SMALL_SIDES: [u32; 5] = [34, 48, 68, 96, 136];
/// How far a foot turns out for each unit that it is lifted.
const TOES_OUT: f32 = 0.11;
/// The step in z between a figure's sprites, small enough to keep them all within one unit.
const PART_HEIGHT: f32 = 0.04;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(assemble).add_systems(
        PostUpdate,
        (
            pose.in_set(Posing).before(PlaceCels),
            (measure_nodes, dress).chain().after(UiSystems::Layout).before(ShowPictures),
        ),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Posing;

/// An animated character. On a node it is made of nodes, and otherwise of sprites.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Stance, Stature, PaintedAt, Visibility)]
pub struct Figure(pub Outfit);

/// A figure with a white rim, to stand out on a busy ground.
#[derive(Component)]
pub struct Rimmed;

/// The size of a figure's box, in its parent's units. A node's follows the node.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Stature {
    side: f32,
    /// How far the middle of the box is below the middle of the entity.
    drop: f32,
}

impl Stature {
    pub fn of(side: f32) -> Self {
        Self { side, drop: 0.0 }
    }
}

#[derive(Component)]
pub(super) struct Rig {
    /// The parent of all the parts. Its origin is between the feet.
    pub whole: Entity,
    parts: Vec<(Part, Entity)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Rim(Limb),
    Limb(Limb),
    /// From behind, the tail lies over the body.
    NearTail,
    Face,
    /// The front of an accessory. From behind, it is part of the head.
    Worn,
}

impl Part {
    const BACK_TO_FRONT: [Self; 10] = [
        Self::Limb(Limb::Tail),
        Self::Limb(Limb::LeftFoot),
        Self::Limb(Limb::RightFoot),
        Self::Limb(Limb::Body),
        Self::NearTail,
        Self::Limb(Limb::Head),
        Self::Face,
        Self::Limb(Limb::LeftArm),
        Self::Limb(Limb::RightArm),
        Self::Worn,
    ];

    /// The cut-out that this part shows, and the limb that it moves with. `None` if it is hidden.
    fn cutout(self, stance: &Stance, outfit: Outfit) -> Option<(Cutout, Limb)> {
        match (self, stance.is_turned_away) {
            (Self::Rim(limb), _) => Some((Cutout::Rim(limb), limb)),
            (Self::Limb(Limb::Tail) | Self::Face | Self::Worn, true) => None,
            (Self::NearTail, false) => None,
            (Self::Limb(limb), false) => Some((Cutout::Front(limb), limb)),
            (Self::Limb(limb), true) => Some((Cutout::Back(limb), limb)),
            (Self::NearTail, true) => Some((Cutout::Back(Limb::Tail), Limb::Tail)),
            (Self::Face, false) => Some((Cutout::Face(stance.mood), Limb::Head)),
            (Self::Worn, false) => outfit.wearing.map(|_| (Cutout::Worn, Limb::Head)),
        }
    }
}

fn assemble(
    added: On<Add, Figure>,
    mut commands: Commands,
    figures: Query<(&Figure, Has<Node>, Has<Rimmed>)>,
) {
    let Ok((&Figure(outfit), is_node, is_rimmed)) = figures.get(added.entity) else { return };
    let mut whole = commands.spawn((Cel::NOWHERE, Ambient, ChildOf(added.entity)));
    match is_node {
        true => whole.insert(Cel::node()),
        false => whole.insert((Transform::default(), Visibility::default())),
    };
    let whole = whole.id();
    let rims = Limb::ALL.into_iter().filter(|_| is_rimmed).map(Part::Rim);
    let parts = rims.chain(Part::BACK_TO_FRONT).enumerate().map(|(index, part)| {
        let piece = (Picture::FigureSheet(outfit), Excerpt::default());
        (part, spawn_cel(&mut commands, whole, is_node, PART_HEIGHT * index as f32, piece))
    });
    let parts = parts.collect();
    commands.entity(added.entity).insert(Rig { whole, parts });
}

pub(super) fn spawn_cel(
    commands: &mut Commands,
    parent: Entity,
    is_node: bool,
    height: f32,
    picture: impl Bundle,
) -> Entity {
    let mut cel = commands.spawn((Cel::NOWHERE, Ambient, picture, ChildOf(parent)));
    match is_node {
        true => cel.insert((Cel::node(), Cel::image(), PaintedAt::default())),
        false => cel.insert((Cel::sprite(), Transform::from_xyz(0.0, 0.0, height))),
    }
    .id()
}

fn measure_nodes(mut figures: Query<(&ComputedNode, &mut Stature, &mut PaintedAt)>) {
    for (node, mut stature, mut pixels) in &mut figures {
        let room = node.size * node.inverse_scale_factor;
        let side = room.min_element();
        stature.set_if_neq(Stature { side, drop: (room.y - side) / 2.0 });
        pixels.set_if_neq(PaintedAt(UVec2::splat(node.size.min_element() as u32)));
    }
}

fn dress(
    figures: Query<
        (&Figure, &PaintedAt, &Rig),
        Or<(Changed<Figure>, Changed<PaintedAt>, Added<Rig>)>,
    >,
    mut parts: Query<(&mut Picture, &mut PaintedAt), Without<Rig>>,
) {
    for (&Figure(outfit), PaintedAt(box_pixels), rig) in &figures {
        let units = as_rect(art::figure_sheet_bounds(outfit)).size();
        let sheet = (units * painted_side(box_pixels.x) / BOX).as_uvec2();
        for &(_, entity) in &rig.parts {
            if let Ok((mut picture, mut pixels)) = parts.get_mut(entity) {
                picture.set_if_neq(Picture::FigureSheet(outfit));
                pixels.set_if_neq(PaintedAt(sheet));
            }
        }
    }
}

/// The side to paint a figure at. A small one needs extra pixels, or it blurs between the screen's.
fn painted_side(shown: u32) -> f32 {
    let ample = SMALL_SIDES.into_iter().find(|&side| shown > 0 && 2 * side >= 3 * shown);
    ample.unwrap_or(shown) as f32
}

fn pose(
    figures: Query<
        (&Figure, &Stance, &Stature, &Rig),
        Or<(Changed<Figure>, Changed<Stance>, Changed<Stature>, Added<Rig>)>,
    >,
    mut cels: Query<(&mut Cel, Option<&mut Excerpt>)>,
) {
    for (&Figure(outfit), stance, stature, rig) in &figures {
        if let Ok((mut whole, _)) = cels.get_mut(rig.whole) {
            *whole = whole_figure(stance, stature);
        }
        for &(part, entity) in &rig.parts {
            let Ok((mut cel, Some(mut excerpt))) = cels.get_mut(entity) else { continue };
            let Some((cutout, limb)) = part.cutout(stance, outfit) else {
                cel.set_if_neq(Cel::NOWHERE);
                continue;
            };
            let cut = art::cut(outfit, cutout);
            let [source, place] = [cut.source, cut.place].map(|it| as_rect(it).inflate(CUT_MARGIN));
            let sheet = as_rect(art::figure_sheet_bounds(outfit)).size();
            excerpt.set_if_neq(Excerpt(Rect::from_corners(source.min / sheet, source.max / sheet)));
            cel.set_if_neq(on_limb(outfit.counter, limb, stance, place));
        }
    }
}

/// Where a stance puts something that moves with a limb, and at rest has `place` in the box.
pub(super) fn on_limb(counter: Counter, limb: Limb, stance: &Stance, place: Rect) -> Cel {
    let joint = art::joint(counter, limb);
    let (joint, (angle, drop)) = (Vec2::new(joint.x, joint.y), bend(stance, limb));
    let at = joint + Rot2::radians(angle) * (place.center() - joint) + Vec2::Y * drop;
    Cel::sized(at - FEET, angle, place.size())
}

fn whole_figure(stance: &Stance, &Stature { side, drop }: &Stature) -> Cel {
    let feet = Rot2::radians(stance.spin) * (FEET - MIDDLE) + Vec2::new(stance.sway, -stance.lift);
    Cel {
        at: feet * side / BOX + Vec2::Y * drop,
        angle: stance.tilt + stance.spin,
        scale: Vec2::new(1.0 + stance.squash, 1.0 - stance.squash) * side / BOX,
    }
}

/// How far a limb is turned about its joint, and moved down.
fn bend(stance: &Stance, limb: Limb) -> (f32, f32) {
    match limb {
        Limb::Tail => (stance.tail, 0.0),
        Limb::LeftFoot => (TOES_OUT * stance.feet[0], -stance.feet[0]),
        Limb::RightFoot => (-TOES_OUT * stance.feet[1], -stance.feet[1]),
        Limb::Body => (0.0, 0.0),
        Limb::LeftArm => (stance.arms[0], 0.0),
        Limb::RightArm => (-stance.arms[1], 0.0),
        Limb::Head => (stance.head_tilt, stance.head_drop),
    }
}
