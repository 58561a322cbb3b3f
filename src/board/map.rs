//! The board that is on the screen, and where each cell and jump lies on it.

use art::Point;

use super::art::BoardArt;
use crate::prelude::*;

const USUAL_COUNTER: f32 = 1.1;
const HUGE_COUNTER: f32 = 1.25;

/// The board's geometry, in its own units, from its top left corner, with y pointing up.
#[derive(Resource, Clone)]
pub(crate) struct BoardMap {
    /// The board, with its layout already worked out, so that nothing here is slow.
    pub(super) art: BoardArt,
}

/// Where a snake's head is.
pub(crate) struct Head {
    pub neck: Vec2,
    pub mouth: Vec2,
    /// 1 if it looks right, -1 if left.
    pub facing: f32,
}

impl BoardMap {
    /// Maps a board. Slow the first time for each, when its layout is worked out.
    pub fn of(art: BoardArt) -> Self {
        art.prepare();
        Self { art }
    }

    pub fn art(&self) -> &BoardArt {
        &self.art
    }

    /// Whether somebody's own picture shows the board, with its own snakes and ladders.
    pub fn is_photograph(&self) -> bool {
        self.art.is_photograph()
    }

    pub fn size(&self) -> Vec2 {
        place(self.art.layout().size()).abs()
    }

    /// The middle of a cell. For the start, cell 0, this is a place on the frame.
    pub fn centre(&self, cell: Cell) -> Vec2 {
        if cell == 0 { place(self.art.layout().way_out()) } else { self.area_of(cell).center() }
    }

    pub fn area_of(&self, cell: Cell) -> Rect {
        area(self.art.layout().cell_rect(cell))
    }

    /// Where a counter stands when it has the cell to itself.
    pub fn stand(&self, cell: Cell) -> Vec2 {
        if cell == 0 { self.centre(0) } else { place(self.art.layout().stand(cell)) }
    }

    /// The size of a counter that has a cell to itself. The smallest children's are huge.
    pub fn counter_size(&self) -> f32 {
        if self.art.board().is_for_first_steps() { HUGE_COUNTER } else { USUAL_COUNTER }
    }

    /// The way from the end of a straight row to the start of the next. Empty for any other cell.
    pub fn way_back(&self, row_end: Cell) -> Vec<Vec2> {
        self.art.layout().way_back(row_end).into_iter().map(place).collect()
    }

    /// The ladder or snake that passes nearest, if any is within `reach`.
    pub fn jump_near(&self, at: Vec2, reach: f32) -> Option<Jump> {
        let gap = |jump: Jump| match self.is_folded(jump) {
            true => self.centre(jump.from).distance(at),
            false => self.path(jump).iter().map(|it| it.distance(at)).fold(f32::MAX, f32::min),
        };
        let gaps = self.art.board().jumps().map(|jump| (gap(jump), jump));
        gaps.filter(|it| it.0 < reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    pub fn has_number_in_the_corner(&self, cell: Cell) -> bool {
        self.art.layout().has_number_in_the_corner(cell)
    }

    pub fn is_folded(&self, jump: Jump) -> bool {
        self.art.layout().is_folded(jump)
    }

    pub fn path(&self, jump: Jump) -> Vec<Vec2> {
        self.art.layout().path(jump).iter().copied().map(place).collect()
    }

    /// Where a snake's head is. `None` for a ladder, and over somebody's own picture.
    pub fn head(&self, snake: Jump) -> Option<Head> {
        let head = self.art.layout().head(snake)?;
        Some(Head { neck: place(head.neck), mouth: place(head.mouth), facing: head.facing })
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
