//! What the editor lays over the painted board. Painting takes a moment, so whatever has changed
//! since is shown from here, at once.

use art::{CELL, Illustration};

use super::document::{Document, Panel};
use super::line_up;
use super::sketch::{self, SketchSprite};
use super::tool_state::{Held, Tool};
use super::verdict::Verdict;
use crate::board::{
    AnimateSnake, BoardMap, BoardView, Piece, SnakeAnimation, board_sprite, cell_label,
};
use crate::prelude::*;

const RING: f32 = 1.24 * CELL;
const EMBLEM: f32 = 0.58 * CELL;
/// A sketched jump's width over a photo: slim, so that the photo's own show beside it.
const GIRTH_OVER_A_PHOTO: f32 = 0.6;
const GREETING: Duration = Duration::from_millis(1300);

/// The z of each kind of mark.
mod height {
    pub const STAND_IN: f32 = 3.0;
    pub const HELD: f32 = 30.0;
    pub const RING: f32 = 40.0;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_layer.in_set(Stage::Spawn).run_if(not(any_with_component::<EditorLayer>)),
            hide_what_has_gone.in_set(Stage::Show),
        )
            .run_if(in_state(GameState::Editing)),
    )
    .add_systems(
        OnExit(GameState::Editing),
        |mut pieces: Query<&mut Visibility, With<Piece>>| {
            pieces.iter_mut().for_each(|mut it| *it = Visibility::Inherited);
        },
    );
}

/// The parent of the editor's marks. It is spawned afresh whenever the `BoardView` is.
#[derive(Component)]
#[require(Transform, Visibility, Name = Name::new("Editor"))]
struct EditorLayer;

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Jump(Jump),
    Special(Cell, Special),
    Words(Cell),
    /// A jump with one end held, drawn between these two places.
    Held {
        is_ladder: bool,
        ends: [Vec2; 2],
    },
    Cursor(Cell),
    ErrorFrame(Cell),
}

fn spawn_layer(
    mut commands: Commands,
    view: Single<Entity, With<BoardView>>,
    map: If<Res<BoardMap>>,
    mut document: ResMut<Document>,
    theme: Res<CurrentTheme>,
) {
    let (map, theme) = (map.clone(), *theme);
    let layer =
        commands.spawn((EditorLayer, ChildOf(*view), DespawnOnExit(GameState::Editing))).id();
    let holder = || (ChildOf(layer), Transform::default(), Visibility::default());
    let of_document = |marks: fn(&Document, &BoardMap) -> Vec<Mark>| {
        let map = map.clone();
        bind(
            move |document: &Document| {
                if document.panel == Panel::LineUp { Vec::new() } else { marks(document, &map) }
            },
        )
    };
    let culprits =
        bind(|it: &Verdict| it.culprits().iter().copied().map(Mark::ErrorFrame).collect());
    for marks in [of_document(stand_ins), of_document(in_hand), culprits] {
        let map = map.clone();
        commands.spawn((holder(), each(marks, move |mark| drawn(mark, &map, theme))));
    }
    let signs = [Special::MissTurn, Special::RollAgain]
        .map(|it| board_sprite(Picture::Emblem(it), Vec2::splat(EMBLEM)));
    let supplies = Children::spawn((
        spawn_all(sketch::supplies().into_iter().map(SketchSprite::sprite)),
        spawn_all(signs),
    ));
    commands.spawn((holder(), supplies)).insert(Visibility::Hidden);
    commands.spawn((holder(), line_up::grid_over(&map)));

    let is_painted = |jump: &mut Jump| map.art().board().jump_from(jump.from) == Some(*jump);
    if let Some(snake) = document.tool_state.newest.take_if(is_painted) {
        commands.trigger(AnimateSnake { snake, act: SnakeAnimation::Wriggle, time: GREETING });
    }
}

/// Marks for what the painted board lacks so far. Over a photo, that is every jump, and the words
/// again so that no jump hides them.
fn stand_ins(document: &Document, map: &BoardMap) -> Vec<Mark> {
    let (board, painted) = (document.board(), map.art().board());
    if (board.columns(), board.rows()) != (painted.columns(), painted.rows()) {
        return Vec::new();
    }
    let drawn = Some(painted).filter(|_| !map.is_photograph());
    let lifted = document.tool_state.in_hand().and_then(|held| held.old);
    let jumps = board.jumps().filter(|&it| {
        Some(it) != lifted && drawn.and_then(|old| old.jump_from(it.from)) != Some(it)
    });
    let specials = (1..board.cells()).filter_map(|cell| {
        let special = board.special_on(cell)?;
        (painted.special_on(cell) != Some(special)).then_some(Mark::Special(cell, special))
    });
    let words = board.words().keys().filter(|_| drawn.is_none()).map(|&cell| Mark::Words(cell));
    words.chain(specials).chain(jumps.map(Mark::Jump)).collect()
}

fn in_hand(document: &Document, map: &BoardMap) -> Vec<Mark> {
    let cursor = document.tool_state.cursor;
    let Some(held) =
        document.tool_state.in_hand().filter(|_| document.tool_state.tool == Tool::Jumps)
    else {
        return Vec::from_iter(document.tool_state.is_pointing.then_some(Mark::Cursor(cursor)));
    };
    let rings = [held.lifted_from, cursor].map(Mark::Cursor);
    rings.into_iter().chain(stretched(held, cursor, map)).collect()
}

fn stretched(held: Held, cursor: Cell, map: &BoardMap) -> Option<Mark> {
    let jump = held.put_on(cursor);
    let mut ends = [jump.from, jump.to].map(|cell| map.centre(cell));
    if let Some(at) = held.at {
        ends[usize::from(!held.is_a_start())] =
            at.clamp(Vec2::new(0.0, -map.size().y), Vec2::new(map.size().x, 0.0));
    }
    (jump.from != jump.to).then_some(Mark::Held { is_ladder: jump.is_ladder(), ends })
}

fn drawn(mark: &Mark, map: &BoardMap, theme: CurrentTheme) -> impl Bundle + use<> {
    let girth = if map.is_photograph() { GIRTH_OVER_A_PHOTO } else { 1.0 };
    let piece = |is_ladder, [from, to]: [Vec2; 2]| {
        if is_ladder { sketch::ladder(from, to, girth) } else { sketch::snake(from, to, girth) }
    };
    let sprites = match *mark {
        Mark::Jump(jump) => piece(jump.is_ladder(), [jump.from, jump.to].map(|it| map.centre(it))),
        Mark::Held { is_ladder, ends } => piece(is_ladder, ends),
        _ => Vec::new(),
    };
    let on = |cell, picture, side| {
        let place = Transform::from_translation(map.centre(cell).extend(1.0));
        Some((board_sprite(picture, Vec2::splat(side)), place))
    };
    let (height, sign) = match *mark {
        Mark::Jump(_) => (height::STAND_IN, None),
        Mark::Held { .. } => (height::HELD, None),
        Mark::Special(cell, it) => (height::STAND_IN, on(cell, Picture::Emblem(it), EMBLEM)),
        Mark::Words(_) => (0.0, None),
        Mark::Cursor(cell) => (height::HELD - 2.0, on(cell, Picture::Ring(Counter::Fox), RING)),
        Mark::ErrorFrame(cell) => {
            (height::RING, on(cell, Picture::Illustration(Illustration::ErrorFrame), RING))
        }
    };
    let words =
        if let Mark::Words(cell) = *mark { Some(cell_label(map, &theme, cell)) } else { None };
    (
        (mark.clone(), Transform::from_xyz(0.0, 0.0, height), Visibility::default()),
        Children::spawn((
            spawn_all(sprites.into_iter().map(SketchSprite::sprite)),
            spawn_all(sign),
            spawn_all(words),
        )),
    )
}

fn hide_what_has_gone(mut pieces: Query<(&Piece, &mut Visibility)>, document: Res<Document>) {
    let lifted = document.tool_state.in_hand().and_then(|held| held.old);
    for (&Piece(jump), mut visibility) in &mut pieces {
        let is_there = document.board().jump_from(jump.from) == Some(jump) && lifted != Some(jump);
        visibility.set_if_neq(visible_if(is_there));
    }
}
