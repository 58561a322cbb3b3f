//! Which cell a pointer is on, or an arrow leads to.

use bevy::ecs::system::SystemParam;
use bevy::math::CompassOctant;

use super::map::BoardMap;
use super::view::BoardView;
use crate::prelude::*;

#[derive(SystemParam)]
pub(crate) struct CellFinder<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    board: Single<'w, 's, &'static GlobalTransform, With<BoardView>>,
    map: If<Res<'w, BoardMap>>,
    hole: Res<'w, BackdropHole>,
}

impl CellFinder<'_, '_> {
    /// The cell under `pointer`, which is in logical pixels from the window's top left.
    pub fn under(&self, pointer: Vec2) -> Option<Cell> {
        self.map.cell_at(self.place(pointer)?)
    }

    /// Where `pointer` is, in the board's units.
    pub fn place(&self, pointer: Vec2) -> Option<Vec2> {
        let pixel = pointer * self.camera.0.target_scaling_factor().unwrap_or(1.0);
        if self.hole.is_a_window && !self.hole.area.contains(pixel) {
            return None;
        }
        let in_world = self.camera.0.viewport_to_world_2d(self.camera.1, pointer).ok()?;
        Some(self.board.affine().inverse().transform_point3(in_world.extend(0.0)).xy())
    }
}

/// The next cell in a direction, or `None` at the edge. From the start it is always the first.
pub(crate) fn cell_beside(board: &Board, cell: Cell, direction: CompassOctant) -> Option<Cell> {
    let Some((column, row)) = board.place_of(cell) else { return Some(1) };
    let way = Dir2::from(direction).round().as_i16vec2();
    board.cell_at(column.checked_add_signed(way.x)?, row.checked_add_signed(way.y)?)
}
