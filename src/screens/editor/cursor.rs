//! The board under keys or a pad: arrows move a cursor, and the usual button presses its square.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::ui_widgets::observe;
use ui::engine::{CurrentLanguage, Intent};

use super::document::{Document, Panel, Run};
use super::tool_use::what_is_on;
use crate::board::{BoardMap, Viewpoint, WorthWatching, cell_beside};
use crate::prelude::*;

/// How far an arrow moves a corner of a photo's grid, as a share of the photo.
const NUDGE: f32 = 0.01;
const CORNERS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer.run_if(in_state(GameState::Editing)))
        .add_systems(Update, follow_focus.in_set(Stage::Play).run_if(in_state(GameState::Editing)))
        .add_systems(OnExit(GameState::Editing), |mut watching: ResMut<WorthWatching>| {
            watching.0 = None
        });
}

/// The control through which keys reach the board. It lies over it, and lets pointers through.
#[derive(Component)]
struct BoardControl;

pub(super) fn spawn_board_control(commands: &mut Commands, slot: Entity) {
    let spoken = Spoken::from(phrase!("editor-board"));
    commands
        .spawn((
            (BoardControl, control("board".into(), spoken.into(), true.into()), observe(press)),
            (TakesArrows(true), DefaultFocus(true), covering().rounded(WIDE_GAP), ChildOf(slot)),
        ))
        .insert(Pickable::IGNORE);
}

fn press(
    _: On<Activate>,
    mut commands: Commands,
    mut document: ResMut<Document>,
    mut visible: ResMut<InputFocusVisible>,
) {
    visible.0 = true;
    if document.panel != Panel::LineUp {
        if document.panel != Panel::Tools {
            document.show(Panel::Tools);
        }
        let cell = document.tool_state.cursor;
        document.use_tool(cell, &mut commands);
    } else if document.tool_state.corner + 1 < CORNERS {
        document.tool_state.corner += 1;
        commands
            .trigger(Announce(phrase!("editor-corner", number = document.tool_state.corner + 1)));
    } else {
        document.tool_state.corner = 0;
        commands.run_system_cached(leave_board);
    }
}

fn leave_board(mut commands: Commands, shape: Res<Shape>, language: Res<CurrentLanguage>) {
    commands.trigger(MoveFocus(match () {
        () if shape.is_upright() => CompassOctant::South,
        () if language.is_right_to_left() => CompassOctant::West,
        () => CompassOctant::East,
    }));
}

fn steer(
    intent: On<Intent>,
    mut commands: Commands,
    mut document: ResMut<Document>,
    mut visible: ResMut<InputFocusVisible>,
    focus: Res<InputFocus>,
    board: Single<Entity, With<BoardControl>>,
) {
    let (Intent::Step(direction), true) = (*intent, focus.get() == Some(*board)) else { return };
    visible.0 = true;
    if document.panel == Panel::LineUp {
        let (corner, way) =
            (document.tool_state.corner, *Dir2::from(direction) * Vec2::new(NUDGE, -NUDGE));
        return document.move_grid(Some(Run::Corner(corner)), |grid| {
            grid.with_corner(corner, (Vec2::from(grid.corners()[corner]) + way).into())
        });
    }
    let holds_a_tail = document.tool_state.held.is_some_and(|held| !held.is_a_start());
    match cell_beside(document.board(), document.tool_state.cursor, direction) {
        Some(cell) => document.tool_state.cursor = cell,
        None if holds_a_tail && direction == CompassOctant::South => document.tool_state.cursor = 0,
        None if document.tool_state.held.is_some() => return,
        None => return commands.trigger(MoveFocus(direction)),
    }
    document.tool_state.held.iter_mut().for_each(|held| held.at = None);
    commands.trigger(Announce(what_is_on(document.board(), document.tool_state.cursor)));
}

/// The cursor shows while the keys are on the board, and a close view keeps it in sight.
fn follow_focus(
    mut document: ResMut<Document>,
    mut watching: ResMut<WorthWatching>,
    mut had_keys: Local<bool>,
    (focus, visible): (Res<InputFocus>, Res<InputFocusVisible>),
    board: Single<Entity, With<BoardControl>>,
    (map, view): (If<Res<BoardMap>>, Res<Viewpoint>),
) {
    let has_keys = visible.0 && focus.get() == Some(*board);
    if std::mem::replace(&mut *had_keys, has_keys) != has_keys
        || (has_keys && !document.tool_state.is_pointing)
    {
        document.tool_state.is_pointing = has_keys;
    }
    let cursor = (has_keys && view.zoom > 1.0).then(|| map.centre(document.tool_state.cursor));
    watching.set_if_neq(WorthWatching(cursor));
}
