//! The board being played, and where each cell and jump lies on its sprite.

use bevy::prelude::*;

use super::Stage;
use super::board_art::BoardArt;
use super::jobs::{Job, Workers};
use crate::art::{self, Point};
use crate::rules::{Cell, Jump};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        finish_map.before(Stage::Play).run_if(resource_exists::<MapInTheMaking>),
    );
}

/// Places are in the board sprite's space: the board's own units, with y pointing up.
#[derive(Resource)]
pub(super) struct BoardMap {
    pub art: BoardArt,
}

impl BoardMap {
    /// Replaces the resource, a few frames from now.
    pub fn make(commands: &mut Commands, workers: &Workers, art: BoardArt) {
        commands.remove_resource::<Self>();
        commands.insert_resource(MapInTheMaking(workers.start(move || {
            art.layout();
            Self { art }
        })));
    }

    pub fn size(&self) -> Vec2 {
        place(self.art.layout().size()).abs()
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        area(self.art.layout().cell_rect(cell)).center()
    }

    /// Where a counter stands when it has the cell to itself.
    pub fn stand(&self, cell: Cell) -> Vec2 {
        place(self.art.layout().stand(cell))
    }

    pub fn path(&self, jump: Jump) -> Vec<Vec2> {
        self.art.layout().path(jump).iter().copied().map(place).collect()
    }

    pub fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.art.layout().cell_at(Point { x: at.x, y: -at.y })
    }
}

fn place(point: Point) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

pub(super) fn area(rect: art::Rect) -> Rect {
    Rect::new(rect.x, -rect.y, rect.x + rect.width, -rect.y - rect.height)
}

#[derive(Resource)]
struct MapInTheMaking(Job<BoardMap>);

fn finish_map(mut commands: Commands, making: Res<MapInTheMaking>) {
    if let Some(map) = making.0.take() {
        commands.insert_resource(map);
        commands.remove_resource::<MapInTheMaking>();
    }
}
