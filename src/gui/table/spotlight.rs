//! Lights up a jump while it is taken, or while a pointer is on either of its ends.

use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerInput;
use bevy::prelude::*;

use super::board::{BoardSlot, BoardSprite, board_sprite};
use super::{Dress, height};
use crate::art;
use crate::gui::board_map::{BoardMap, area};
use crate::gui::pictures::Picture;
use crate::gui::playing::{Shown, Turn};
use crate::gui::prefs::Look;
use crate::rules::Jump;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedAt>()
        .add_systems(OnEnter(Turn::Starting), stop_pointing)
        .add_systems(OnEnter(Turn::Rolling), stop_pointing)
        .add_systems(Update, (follow_pointers, light_jump).chain().in_set(Dress));
}

/// It outlasts a finger's touch, so that a tap does what hovering does.
#[derive(Resource, Default)]
struct PointedAt(Option<Jump>);

#[derive(Component)]
pub(in crate::gui) struct Spotlight(pub Jump);

fn stop_pointing(mut pointed: ResMut<PointedAt>) {
    pointed.0 = None;
}

fn follow_pointers(
    mut inputs: MessageReader<PointerInput>,
    mut pointed: ResMut<PointedAt>,
    (map, hovered): (Res<BoardMap>, Res<HoverMap>),
    camera: Single<(&Camera, &GlobalTransform)>,
    board: Single<&GlobalTransform, With<BoardSprite>>,
    slot: Single<Entity, With<BoardSlot>>,
) {
    let Some(input) = inputs.read().last() else { return };
    let is_over_board =
        hovered.get(&input.pointer_id).is_some_and(|under| under.contains_key(&*slot));
    let in_world = camera.0.viewport_to_world_2d(camera.1, input.location.position).ok();
    pointed.0 = in_world.filter(|_| is_over_board).and_then(|point| {
        let cell =
            map.cell_at(board.affine().inverse().transform_point3(point.extend(0.0)).xy())?;
        let board = map.art.board();
        board.jump_from(cell).or_else(|| board.jumps().find(|jump| jump.to == cell))
    });
}

fn light_jump(
    mut commands: Commands,
    (shown, pointed): (Res<Shown>, Res<PointedAt>),
    (map, look): (Res<BoardMap>, Res<Look>),
    board: Single<Entity, With<BoardSprite>>,
    lit: Option<Single<(Entity, &Spotlight)>>,
) {
    // Somebody's own picture has its own snakes, which ours would only hide.
    let wanted = shown.jump.or(pointed.0).filter(|_| !map.art.is_photograph());
    if lit.as_ref().map(|lit| lit.1.0) == wanted {
        return;
    }
    if let Some(lit) = lit {
        commands.entity(lit.0).despawn();
    }
    if let Some(jump) = wanted {
        let bounds = area(art::lit_jump(map.art.layout(), look.0, jump).bounds);
        commands.spawn((
            Spotlight(jump),
            board_sprite(Picture::LitJump(map.art.clone(), jump), bounds.size()),
            Transform::from_translation(bounds.center().extend(height::SPOTLIGHT)),
            ChildOf(*board),
        ));
    }
}
