//! The grid that is lined up over a photo, by its four corners.

use art::{Illustration, Quad};

use super::document::{Document, Panel};
use crate::board::{BoardMap, board_sprite};
use crate::prelude::*;

/// The sizes of a corner's handle, a number and a line, as shares of the photo's longer side.
const HANDLE: f32 = 0.085;
const NUMBER: f32 = 0.06;
const LINE: f32 = 0.02;
/// The corner that arrows move is this much larger.
const CHOSEN: f32 = 1.3;

#[derive(Clone, PartialEq)]
struct GridOverlay {
    grid: Quad,
    sides: [u16; 2],
    /// The first square and the last, each with its column and its row.
    ends: Vec<(Cell, (u16, u16))>,
    corner: usize,
}

/// A place in the board's units as shares of the photo.
pub(super) fn share_of(map: &BoardMap, at: Vec2) -> [f32; 2] {
    (Vec2::new(at.x, -at.y) / map.size()).into()
}

fn place_of(map: &BoardMap, [across, down]: [f32; 2]) -> Vec2 {
    Vec2::new(across, -down) * map.size()
}

/// The index and the place of the grid's corner that is nearest to `at`.
pub(super) fn nearest_corner(map: &BoardMap, grid: Quad, at: Vec2) -> (usize, Vec2) {
    let corners = grid.corners().map(|it| place_of(map, it)).into_iter().enumerate();
    corners.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).unwrap_or_default()
}

/// The grid's sprites, which show only while it is being lined up.
pub(super) fn grid_over(map: &BoardMap) -> impl Bundle + use<> {
    let overlay = bind(|document: &Document| {
        let (board, photo) = (document.board(), document.design().photo.as_ref());
        let ends =
            [1, board.cells()].into_iter().filter_map(|cell| Some((cell, board.place_of(cell)?)));
        let overlay = photo.filter(|_| document.panel == Panel::LineUp).map(|photo| GridOverlay {
            grid: photo.grid,
            sides: [board.columns(), board.rows()],
            ends: ends.collect(),
            corner: document.tool_state.corner,
        });
        Vec::from_iter(overlay)
    });
    let map = map.clone();
    each(overlay, move |overlay| drawn(overlay, &map))
}

fn drawn(overlay: &GridOverlay, map: &BoardMap) -> impl Bundle + use<> {
    let (&GridOverlay { grid, sides, corner, .. }, unit) = (overlay, map.size().max_element());
    let [columns, rows] = sides.map(f32::from);
    let at = |column: f32, row: f32| place_of(map, grid.at(column / columns, 1.0 - row / rows));
    let sprite = |picture, side: f32, place: Transform| {
        (board_sprite(picture, Vec2::splat(side * unit)), place)
    };

    let line = |(from, to): (Vec2, Vec2)| {
        let place = Transform::from_translation(from.midpoint(to).extend(2.0))
            .with_rotation(Quat::from_rotation_z((to - from).to_angle()))
            .with_scale(Vec3::new(from.distance(to) / (LINE * unit), 1.0, 1.0));
        sprite(Picture::Illustration(Illustration::GridLine), LINE, place)
    };
    let upright = (0..=sides[0]).map(f32::from).map(|column| (at(column, 0.0), at(column, rows)));
    let level = (0..=sides[1]).map(f32::from).map(|row| (at(0.0, row), at(columns, row)));
    let numbers = overlay.ends.iter().map(|&(cell, (column, row))| {
        let middle = at(f32::from(column) + 0.5, f32::from(row) + 0.5);
        sprite(
            Picture::Step(Counter::Fox, cell),
            NUMBER,
            Transform::from_translation(middle.extend(3.0)),
        )
    });
    let handles = grid.corners().into_iter().enumerate().map(|(index, share)| {
        let size = Vec3::splat(if index == corner { CHOSEN } else { 1.0 });
        let place = Transform::from_translation(place_of(map, share).extend(4.0)).with_scale(size);
        sprite(Picture::Illustration(Illustration::GridCorner), HANDLE, place)
    });
    let parts = upright.chain(level).map(line).chain(numbers).chain(handles);
    (Transform::default(), Visibility::default(), children_of(parts))
}
