//! Where the board and the cards go, in each shape of window.

use bevy::ecs::spawn::SpawnableList;

use super::cards::cards;
use super::day::day;
use super::real_die;
use crate::board::{BoardArt, BoardSlot};
use crate::menus::{masthead, menu_button};
use crate::playback::Shown;
use crate::prelude::*;

pub(super) const SIDE_WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 344.0, squat: 248.0, low: 212.0, tall: 0.0, narrow: 0.0 };
const WIDEST_BOARD: Val = Val::Vh(110.0);
const TALLEST_BOARD: Val = Val::Vw(97.0);
/// What large text must leave of the board.
const LEAST_BOARD: Val = Val::Vh(36.0);
const LEAST_FOOTER: f32 = 150.0;
/// The tallest footer and header. A tall window's spare room goes to the scenery round the board.
const MOST_FOOTER: f32 = 190.0;
const MOST_HEADER: f32 = 2.0 * TARGET + TIGHT_GAP;
/// The board's `flex_grow`, so large that it takes all it can use before the footer grows.
const BOARDS_SHARE: f32 = 1000.0;

/// The room beneath the board for the feet of those who wait by START.
const QUEUE_ROOM: f32 = 8.0;

/// The nodes that the rest of the screen is put into.
pub(super) struct Frame {
    pub board: Entity,
    /// Beneath the cards, or in an upright window beneath the board.
    pub footer: Entity,
}

pub(super) fn spawn_frame(
    commands: &mut Commands,
    shape: Shape,
    has_large_text: bool,
    shown: &Shown,
) -> Frame {
    let root = commands.spawn(screen(GameState::Playing, shape)).id();
    let (slot, room) =
        (BoardSlot(BoardArt::new(shown.board.clone())), block().stretchy().centred());
    let header = |node: Node| {
        (
            node.aligned(AlignItems::Start),
            Children::spawn((standings(shape, has_large_text, shown), Spawn(menu_button()))),
        )
    };
    let faces = shown
        .game
        .has_real_die()
        .then(|| (ChildOf(root), real_die::faces(shape, shown.game.rules().die)));
    if shape.is_upright() {
        let spread = |mut node: Mut<Node>| node.justify_content = JustifyContent::SpaceBetween;
        commands.entity(root).entry::<Node>().and_modify(spread);
        commands.spawn((
            ChildOf(root),
            header(Node { flex_grow: 1.0, max_height: px(MOST_HEADER), ..row() }),
        ));
        let room = Node {
            flex_grow: BOARDS_SHARE,
            min_height: LEAST_BOARD,
            max_height: TALLEST_BOARD,
            ..room
        };
        let board = commands.spawn((ChildOf(root), slot, room)).id();
        faces.map(|faces| commands.spawn(faces).id());
        let footer = Node {
            min_height: px(LEAST_FOOTER),
            max_height: px(MOST_FOOTER),
            ..column().stretchy()
        };
        Frame { board, footer: commands.spawn((ChildOf(root), footer)).id() }
    } else {
        let has_a_queue = (0..shown.positions.len()).any(|it| shown.waits_by_the_start(it));
        let margin = UiRect::bottom(px(if has_a_queue { QUEUE_ROOM } else { 0.0 }));
        let room = Node { max_width: WIDEST_BOARD, margin, ..room };
        let board = commands.spawn((ChildOf(root), slot, room)).id();
        faces.map(|faces| commands.spawn(faces).id());
        let mut side = commands.spawn((ChildOf(root), column().wide(SIDE_WIDTH[shape]).rigid()));
        // A low window has room for the logo or the cards.
        match shape {
            Shape::Low => side.with_child(header(row())),
            _ => side.insert(Children::spawn((
                Spawn(masthead(shape, GameState::Playing)),
                standings(shape, has_large_text, shown),
            ))),
        };
        Frame { board, footer: side.id() }
    }
}

/// A race's cards, or a team's day.
fn standings(
    shape: Shape,
    has_large_text: bool,
    shown: &Shown,
) -> impl SpawnableList<ChildOf> + use<> {
    let is_a_team = shown.game.team().is_some();
    let cards = (!is_a_team).then(|| cards(shape, has_large_text, shown));
    (spawn_all(cards), spawn_all(is_a_team.then(|| day(shape, shown))))
}
