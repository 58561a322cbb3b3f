//! Edits the board by mouse or finger. Nothing changes on a press, which may yet become a pinch.

use art::CELL;
use bevy::picking::pointer::PointerId;
use bevy::ui_widgets::observe;
use rules::Edit;

use super::document::{Document, Panel, Run};
use super::line_up::{nearest_corner, share_of};
use super::tool_state::Tool;
use crate::board::{BoardMap, CellFinder};
use crate::prelude::*;

/// How far the rubber may be from the middle of a snake or a ladder.
const RUBBER: f32 = 0.35 * CELL;
/// A tail that is let go this near the start's sign goes there.
const NEAR_THE_START: f32 = 0.9 * CELL;
const HIGHEST_NOTE: u16 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pressing>();
}

#[derive(Resource, Default)]
struct Pressing(Option<Gesture>);

#[derive(Clone, Copy)]
struct Gesture {
    pointer: PointerId,
    /// Whether it has picked an end up and stayed on that square, like the first of two taps.
    is_first_tap: bool,
    /// From the pointer to the corner that it moves, so that the corner does not jump under it.
    grip: Vec2,
}

/// The observers that let pointers edit the board, for the board's node.
pub(super) fn drawn_on() -> impl Bundle {
    (
        (observe(press), observe(drag), observe(release::<Release>), observe(release::<DragEnd>)),
        (observe(hover), observe(leave), observe(cancel)),
    )
}

/// The cell at a place. Anywhere beneath the grid, or round the start's sign, is the start.
fn square_at(map: &BoardMap, at: Vec2) -> Option<Cell> {
    let is_start = at.y < map.area_of(1).min.y || at.distance(map.centre(0)) < NEAR_THE_START;
    map.cell_at(at).or(is_start.then_some(0))
}

fn press(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    mut pressing: ResMut<Pressing>,
    mut document: ResMut<Document>,
    (finder, map): (CellFinder, Res<BoardMap>),
    touches: Res<Touches>,
) {
    pressing.0 = None;
    if touches.iter().count() > 1 {
        return document.let_go();
    }
    let at = finder.place(press.pointer_location.position);
    let Some(at) = at.filter(|_| press.button == PointerButton::Primary) else { return };
    let mut gesture = Gesture { pointer: press.pointer_id, is_first_tap: false, grip: Vec2::ZERO };
    document.tool_state.is_pointing = !gesture.pointer.is_touch();
    if document.panel == Panel::LineUp {
        let Some(photo) = &document.design().photo else { return };
        let (corner, place) = nearest_corner(&map, photo.grid, at);
        (document.tool_state.corner, gesture.grip) = (corner, place - at);
    } else if let Some(cell) = square_at(&map, at) {
        // Somebody who presses the board has finished with its size or its world.
        if document.panel != Panel::Tools {
            document.show(Panel::Tools);
        }
        gesture.is_first_tap =
            document.tool_state.tool == Tool::Jumps && document.tool_state.held.is_none();
        if gesture.is_first_tap {
            document.pick_up(cell, &mut commands);
        }
        point_at(&mut document, Some(cell), at);
    }
    pressing.0 = Some(gesture);
}

fn point_at(document: &mut Document, cell: Option<Cell>, at: Vec2) {
    let tool_state = &mut document.tool_state;
    tool_state.cursor =
        cell.filter(|&cell| cell != 0 || tool_state.held.is_some()).unwrap_or(tool_state.cursor);
    tool_state.held.iter_mut().for_each(|held| held.at = Some(at));
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut pressing: ResMut<Pressing>,
    mut document: ResMut<Document>,
    (finder, map): (CellFinder, Res<BoardMap>),
) {
    let Some(gesture) = pressing.0.as_mut().filter(|it| it.pointer == drag.pointer_id) else {
        return;
    };
    let Some(at) = finder.place(drag.pointer_location.position) else { return };
    if document.panel == Panel::LineUp {
        let (corner, place) = (document.tool_state.corner, share_of(&map, at + gesture.grip));
        return document
            .move_grid(Some(Run::Corner(corner)), |grid| grid.with_corner(corner, place));
    }
    let (cell, before) = (square_at(&map, at), document.tool_state.cursor);
    point_at(&mut document, cell, at);
    if let Some(held) = document.tool_state.held.filter(|_| document.tool_state.cursor != before) {
        gesture.is_first_tap = false;
        let rows =
            document.tool_state.cursor.abs_diff(held.lifted_from) / document.board().columns();
        commands.trigger(Play(Sound::Hop(rows.min(HIGHEST_NOTE) as u8)));
    }
    // One thing to a stroke, so that scrubbing does not clear the board.
    if document.tool_state.tool == Tool::RubOut && rub_piece(&mut document, &map, at, &mut commands)
    {
        pressing.0 = None;
    }
}

/// Ends a gesture, on a release over the board or at the end of a drag anywhere.
fn release<E: std::fmt::Debug + Clone + Reflect>(
    release: On<Pointer<E>>,
    mut commands: Commands,
    mut pressing: ResMut<Pressing>,
    mut document: ResMut<Document>,
    (finder, map): (CellFinder, Res<BoardMap>),
) {
    let Some(gesture) = pressing.0.take_if(|it| it.pointer == release.pointer_id) else { return };
    let at = finder.place(release.pointer_location.position);
    let place = at.and_then(|at| Some((at, square_at(&map, at)?)));
    let Some((at, cell)) = place.filter(|_| document.panel == Panel::Tools) else {
        return document.let_go();
    };
    point_at(&mut document, Some(cell), at);
    match (document.tool_state.tool, document.tool_state.held) {
        (Tool::Jumps, None) => {}
        (Tool::Jumps, Some(held)) if gesture.is_first_tap && cell == held.lifted_from => {}
        (Tool::RubOut, _) => {
            if !document.rub_out(Edit::RubOut(cell), &mut commands) {
                rub_piece(&mut document, &map, at, &mut commands);
            }
        }
        _ => document.use_tool(cell, &mut commands),
    }
}

/// Rubs out the ladder or snake near `at`, and tells whether there was one.
fn rub_piece(document: &mut Document, map: &BoardMap, at: Vec2, commands: &mut Commands) -> bool {
    let jump =
        map.jump_near(at, RUBBER).filter(|&it| document.board().jump_from(it.from) == Some(it));
    jump.is_some_and(|jump| document.rub_out(Edit::Remove(jump), commands))
}

fn hover(
    moved: On<Pointer<Move>>,
    mut document: ResMut<Document>,
    pressing: Res<Pressing>,
    (finder, map): (CellFinder, Res<BoardMap>),
) {
    let Some(at) = finder.place(moved.pointer_location.position) else { return };
    let cell = square_at(&map, at).filter(|&cell| cell != 0 || document.tool_state.held.is_some());
    let is_news = document.tool_state.held.is_some()
        || cell != document.tool_state.is_pointing.then_some(document.tool_state.cursor);
    if is_news && pressing.0.is_none() && !moved.pointer_id.is_touch() {
        document.tool_state.is_pointing = cell.is_some();
        point_at(&mut document, cell, at);
    }
}

fn leave(_: On<Pointer<Out>>, mut document: If<ResMut<Document>>) {
    document.tool_state.is_pointing = false;
}

fn cancel(_: On<Pointer<Cancel>>, mut pressing: ResMut<Pressing>, mut document: ResMut<Document>) {
    pressing.0 = None;
    document.let_go();
}
