//! Which cell a pointer is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::map::BoardMap;
use super::view::BoardView;
use crate::rules::Cell;

#[derive(SystemParam)]
pub(crate) struct CellFinder<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    board: Single<'w, 's, &'static GlobalTransform, With<BoardView>>,
    map: If<Res<'w, BoardMap>>,
}

impl CellFinder<'_, '_> {
    /// `pointer` is in logical pixels from the window's top left.
    pub fn under(&self, pointer: Vec2) -> Option<Cell> {
        let in_world = self.camera.0.viewport_to_world_2d(self.camera.1, pointer).ok()?;
        self.map.cell_at(self.board.affine().inverse().transform_point3(in_world.extend(0.0)).xy())
    }
}
