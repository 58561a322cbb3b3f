//! Where the board and the panels leave the scenery in view.

use super::look::Look;
use crate::geometry::{Point, Rect, point};

/// A window is upright while its width is less than this many times its height.
const WIDEST_UPRIGHT: f32 = 1.15;
/// The window sizes at which a unit is one logical pixel.
const WIDE_ROOM: Point = point(1200.0, 800.0);
const UPRIGHT_ROOM: Point = point(390.0, 844.0);

// The screen of a game in progress, in units.
const COLUMN: f32 = 430.0;
const GAP: f32 = 17.0;
const DIE: f32 = 170.0;
const BAND: f32 = 66.0;
/// The least margin that shows a prop whole.
const ROOMY_MARGIN: f32 = 90.0;

// More of that screen's layout, as shares of the window's height.
const WIDEST_BOARD_ROOM: f32 = 1.1;
const UPRIGHT_BOARD_TOP: f32 = 0.225;
const UPRIGHT_BOARD_BOTTOM: f32 = 0.68;

/// A place in the window. Its numbers are shares: across the room named, and down the window.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Window(f32, f32),
    /// In a wide window, between the board and the die.
    LeftOfDie(f32, f32),
    RightOfDie(f32, f32),
    /// So far down the left margin. Without one, wholly behind the board.
    Margin(f32),
    /// In an upright window, so far across the band between the cards and the board.
    AboveBoard(f32),
    BelowBoard(f32),
}

/// Where a world wants a prop.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub look: Look,
    pub spot: Spot,
    pub size: f32,
    pub is_mirrored: bool,
}

pub(super) const fn put(look: Look, spot: Spot, size: f32) -> Placing {
    Placing { look, spot, size, is_mirrored: false }
}

impl Placing {
    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub window: Rect,
}

impl Stage {
    pub fn is_upright(self) -> bool {
        self.window.width < WIDEST_UPRIGHT * self.window.height
    }

    /// The logical pixels in one unit, which grows with the interface.
    pub fn unit(self) -> f32 {
        let room = if self.is_upright() { UPRIGHT_ROOM } else { WIDE_ROOM };
        (self.window.width / room.x).min(self.window.height / room.y)
    }

    /// A spot's place in the window. One above or below the board is on its band's middle line.
    pub fn locate(self, spot: Spot) -> Point {
        let (Rect { width, height, .. }, unit) = (self.window, self.unit());
        let [column, gap, die, band, roomy] =
            [COLUMN, GAP, DIE, BAND, ROOMY_MARGIN].map(|length| length * unit);
        let room = (WIDEST_BOARD_ROOM * height).min(width - column - 3.0 * gap);
        let board = room.min(height - 2.0 * gap);
        let margin = (width - gap - column - board) / 2.0;
        let die_left = (width + room + gap - die) / 2.0;
        let between = |left: f32, right: f32, across: f32, down: f32| {
            point(left + (right - left) * across, height * down)
        };
        match spot {
            Spot::Window(across, down) => self.window.at(across, down),
            Spot::LeftOfDie(across, down) => between(margin + board, die_left, across, down),
            Spot::RightOfDie(across, down) => {
                between(die_left + die, width.min(die_left + column), across, down)
            }
            Spot::Margin(down) if margin >= roomy => point(margin / 2.0, height * down),
            Spot::Margin(down) => point(margin + roomy, height * down),
            Spot::AboveBoard(across) => {
                point(width * across, height * UPRIGHT_BOARD_TOP - band / 2.0)
            }
            Spot::BelowBoard(across) => {
                point(width * across, height * UPRIGHT_BOARD_BOTTOM + band / 2.0)
            }
        }
    }
}
