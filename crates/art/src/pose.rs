//! Where a snake's head lies on the board, and how it is held.

use super::geometry::{Point, Rect, point};
use super::tube::Tube;

// In the units of `assets/art/heads.svg`.
const MOUTH: Point = point(25.0, 11.0);
const CENTRE: Point = point(8.0, -4.0);

/// What the window needs to move a head; in board units.
#[derive(Clone, Copy, Debug)]
pub struct HeadPlace {
    /// What the head turns about.
    pub neck: Point,
    /// The root of the tongue.
    pub mouth: Point,
    /// 1 if it looks right, -1 if left.
    pub facing: f32,
}

/// The transform that takes the parts of a head from their sheet to the board.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    neck: Point,
    facing: f32,
    pub scale: f32,
    /// In degrees; less than 0 lifts the chin.
    tilt: f32,
}

impl Pose {
    pub fn on(tube: &Tube) -> Self {
        let Tube { spine, facing, girth, head_size, .. } = *tube;
        // The chin lifts as the neck comes more from below.
        let neck = (spine[spine.len().min(5) - 1] - spine[0]).unit();
        let tilt = (-8.0 * (1.0 + neck.x * facing).min(1.2)).round();
        // Heads shrink less than bodies, since the faces must still be seen.
        Self { neck: spine[0], facing, scale: (0.4 + 0.66 * girth) * head_size, tilt }
    }

    pub fn level(neck: Point, facing: f32, scale: f32) -> Self {
        Self { neck, facing, scale, tilt: 0.0 }
    }

    pub fn place(self) -> HeadPlace {
        let Self { neck, facing, .. } = self;
        HeadPlace { neck, mouth: self.carry(MOUTH), facing }
    }

    pub fn centre(self) -> Point {
        self.carry(CENTRE)
    }

    pub fn carry(self, spot: Point) -> Point {
        let (sin, cos) = self.tilt.to_radians().sin_cos();
        let tilted = spot * cos - spot.turned() * sin;
        self.neck + point(tilted.x * self.facing, tilted.y) * self.scale
    }

    /// The bounds, on the board, of an `area` of the sheet.
    pub fn bounds(self, area: Rect) -> Rect {
        Rect::around(area.corners().map(|corner| self.carry(corner)))
    }

    /// Wraps some SVG in the transform of [`carry`](Self::carry).
    pub fn group(self, elements: &str) -> String {
        let Self { neck, facing, scale, tilt } = self;
        format!(
            "<g transform='translate({neck}) scale({:.3} {scale:.3}) rotate({tilt})'>{elements}</g>",
            scale * facing
        )
    }
}
