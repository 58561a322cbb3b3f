//! Lights up a jump while a pointer is on either of its ends, and a ladder while it is climbed or
//! is a team's best choice. Unfolds the jumps that the next roll can reach.

use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerInput;

use super::layer::{FollowShown, GameLayer, height};
use crate::board::{
    Animating, BoardMap, BoardSlot, CellFinder, LitJump, Piece, Unfolded, board_sprite, lit_jump,
};
use crate::playback::{Beat, BeatBegan, Shown};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedAt>()
        .add_observer(stop_pointing)
        .add_systems(
            Update,
            (note_cell, wanted_jump.pipe(light_jump), unfold).chain().in_set(FollowShown),
        )
        .add_observer(|_: On<Remove, GameLayer>, mut commands: Commands| {
            commands.insert_resource(LitJump(None));
            commands.insert_resource(Unfolded::default());
        });
}

/// The cell last pointed at. It outlasts a finger's touch, so that a tap does what hovering does.
#[derive(Resource, Default)]
struct PointedAt(Option<Cell>);

#[derive(Component)]
pub(crate) struct Spotlight(pub Jump);

fn stop_pointing(began: On<BeatBegan>, mut pointed: ResMut<PointedAt>) {
    if let Beat::Greet | Beat::Throw(_) = began.beat {
        pointed.0 = None;
    }
}

fn note_cell(
    mut inputs: MessageReader<PointerInput>,
    mut pointed: ResMut<PointedAt>,
    hovered: Res<HoverMap>,
    slot: Single<Entity, With<BoardSlot>>,
    cells: CellFinder,
) {
    if let Some(input) = inputs.read().last() {
        let is_over_board =
            hovered.get(&input.pointer_id).is_some_and(|under| under.contains_key(&*slot));
        pointed.0 = cells.under(input.location.position).filter(|_| is_over_board);
    }
}

fn wanted_jump(
    shown: Res<Shown>,
    pointed: Res<PointedAt>,
    acting: Query<&Piece, With<Animating>>,
) -> Option<Jump> {
    let board = shown.game.board();
    let at_either_end =
        |cell| board.jump_from(cell).or_else(|| board.jumps().find(|it| it.to == cell));
    let hinted_ladder = || {
        let hinted = shown.counter_options().into_iter().find(|it| shown.hint() == it.counter)?;
        hinted.jumps.first().copied().filter(|jump| jump.is_ladder() && shown.shows_outlooks())
    };
    let wanted = match shown.jump {
        Some(taken) => Some(taken).filter(|jump| jump.is_ladder()),
        None => (shown.asking.as_ref().and_then(|it| it.jump))
            .or_else(|| pointed.0.and_then(at_either_end))
            .or_else(hinted_ladder),
    };
    // Not an animated snake: its lit picture would stay behind as it bent.
    wanted.filter(|&jump| acting.iter().all(|snake| snake.0 != jump))
}

fn unfold(mut unfolded: ResMut<Unfolded>, shown: Res<Shown>) {
    let (game, options) = (&shown.game, shown.counter_options());
    let from = game.positions()[game.mover()];
    let reach =
        if options.is_empty() && !game.is_over() { game.rules().die.faces().len() } else { 0 };
    let in_reach = (from + 1..).take(reach).filter_map(|cell| game.board().jump_from(cell));
    let offered = options.iter().flat_map(|it| it.jumps.iter().copied());
    unfolded.set_if_neq(Unfolded(in_reach.chain(offered).chain(shown.jump).collect()));
}

fn light_jump(
    In(wanted): In<Option<Jump>>,
    mut commands: Commands,
    map: Res<BoardMap>,
    theme: Res<CurrentTheme>,
    layer: Single<Entity, With<GameLayer>>,
    lit: Option<Single<(Entity, &Spotlight)>>,
) {
    // Somebody's own picture has its own snakes, which ours would only hide.
    let wanted = wanted.filter(|_| !map.is_photograph());
    if lit.as_ref().map(|lit| lit.1.0) == wanted {
        return;
    }
    commands.insert_resource(LitJump(wanted));
    if let Some(lit) = lit {
        commands.entity(lit.0).despawn();
    }
    if let Some(jump) = wanted {
        let (picture, bounds) = lit_jump(&map, &theme, jump);
        commands.spawn((
            Spotlight(jump),
            board_sprite(picture, bounds.size()),
            Transform::from_translation(bounds.center().extend(height::SPOTLIGHT)),
            ChildOf(*layer),
        ));
    }
}
