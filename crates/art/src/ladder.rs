//! The shape of a ladder: two rails, and rungs between them.

use super::geometry::Point;
use super::route::Route;

const HALF_WIDTH: f32 = 17.5;
const RUNG_GAP: f32 = 27.0;

/// The two ends of a rail or a rung.
pub(crate) type Bar = (Point, Point);

#[derive(Clone, Copy)]
pub(crate) struct Ladder {
    pub foot: Point,
    pub top: Point,
    pub girth: f32,
}

impl Ladder {
    pub fn on(route: &Route) -> Self {
        Self { foot: route.start(), top: route.end(), girth: route.girth }
    }

    pub fn upward(&self) -> Point {
        (self.top - self.foot).unit()
    }

    /// A bar `share` of the way up. The ladder narrows a little as it rises.
    pub fn across(&self, share: f32) -> Bar {
        let aside = self.upward().turned() * (HALF_WIDTH * self.girth * (1.06 - 0.14 * share));
        let middle = self.foot.towards(self.top, share);
        (middle - aside, middle + aside)
    }

    pub fn rails(&self) -> [Bar; 2] {
        let (foot, top) = (self.across(0.0), self.across(1.0));
        [(foot.0, top.0), (foot.1, top.1)]
    }

    pub fn rungs(&self) -> Vec<Bar> {
        let count = ((self.top - self.foot).length() / (RUNG_GAP * self.girth.sqrt())).round();
        (0..count as usize).map(|rung| self.across((rung as f32 + 0.5) / count)).collect()
    }
}
