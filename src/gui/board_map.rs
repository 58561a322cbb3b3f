//! The board being played, and where each cell and jump lies on its sprite.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use image::RgbaImage;
use image::imageops::{FilterType, resize};

use super::Stage;
use super::jobs::{Job, Workers};
use super::pictures::fit_inside;
use crate::art::{self, Layout, Point, Raster};
use crate::rules::{Board, Cell, Jump};
use crate::store::{NamedBoard, Store, load_picture};

const LONGEST_PHOTOGRAPH_SIDE: u32 = 2560;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        finish_map.before(Stage::Play).run_if(resource_exists::<MapInTheMaking>),
    );
}

/// A board with what it takes to draw it, worked out once by whichever worker first needs it.
#[derive(Clone)]
pub(super) struct BoardArt(Arc<Shared>);

struct Shared {
    named: NamedBoard,
    store: Store,
    prepared: OnceLock<(Layout, Option<RgbaImage>)>,
}

impl PartialEq for BoardArt {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.named == other.0.named
    }
}

impl BoardArt {
    pub fn new(named: NamedBoard, store: &Store) -> Self {
        Self(Arc::new(Shared { named, store: store.clone(), prepared: OnceLock::new() }))
    }

    pub fn named(&self) -> &NamedBoard {
        &self.0.named
    }

    pub fn board(&self) -> &Board {
        &self.0.named.board
    }

    /// Slow the first time. It is ready in any [`BoardMap`].
    pub fn layout(&self) -> &Layout {
        &self.prepared().0
    }

    pub fn is_photograph(&self) -> bool {
        self.prepared().1.is_some()
    }

    /// The board file's own picture, as large as fits in `room`.
    pub fn photograph(&self, room: UVec2) -> Option<Raster> {
        let whole = self.prepared().1.as_ref()?;
        let size = fit_inside(UVec2::from(whole.dimensions()).as_vec2(), room.as_vec2()).as_uvec2();
        let rgba = resize(whole, size.x, size.y, FilterType::CatmullRom).into_raw();
        Some(Raster { width: size.x, height: size.y, rgba })
    }

    fn prepared(&self) -> &(Layout, Option<RgbaImage>) {
        self.0.prepared.get_or_init(|| {
            let photograph = self.0.named.picture.as_ref().and_then(|picture| {
                let pixels = load_picture(picture, LONGEST_PHOTOGRAPH_SIDE);
                let pixels = pixels.inspect_err(|why| self.0.store.notify(why)).ok()?;
                let aspect = pixels.width as f32 / pixels.height as f32;
                let layout = Layout::over_picture(self.board(), aspect, picture.margin);
                Some((layout, RgbaImage::from_raw(pixels.width, pixels.height, pixels.rgba)))
            });
            photograph.unwrap_or_else(|| (Layout::new(self.board()), None))
        })
    }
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
            art.prepared();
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
