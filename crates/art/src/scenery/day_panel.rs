//! A team game's small window on its world, in three layers: the sky, the marker that crosses it,
//! and the ground with the way home.

use kurbo::{CubicBez, ParamCurve, ParamCurveArclen};

use super::hour::{Hour, at_hour};
use super::parts::{COMMON, definitions, part};
use crate::drawing::put;
use crate::geometry::{Point, Rect, point, rect};
use crate::sheet::{part_name, place};
use crate::theme::Scenery;
use crate::{Drawing, Theme};

/// The panel's height, in the units of the sheets and of the lengths below.
const HEIGHT: f32 = 100.0;
/// How far down the characters stand.
const PATH: f32 = 90.0;
/// The aspects of a tall panel and of a phone's strip, where things take more of the height.
const TALL: f32 = 1.8;
const STRIP: f32 = 4.0;
const ARC_ACCURACY: f64 = 0.01;

/// Where things go in a day panel. A point is in shares of its width and height, from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayPanel {
    bounds: Rect,
    /// From 0 in a tall panel to 1 in a strip.
    flatness: f32,
}

impl DayPanel {
    /// A panel `aspect` times as wide as high. One narrower than a square is a squeezed square.
    pub fn new(aspect: f32) -> Self {
        let aspect = aspect.max(1.0);
        let flatness = ((aspect - TALL) / (STRIP - TALL)).clamp(0.0, 1.0);
        Self { bounds: rect(0.0, 0.0, HEIGHT * aspect, HEIGHT), flatness }
    }

    /// The marker's centre when that share of the day is used.
    pub fn marker_at(self, used: f32) -> Point {
        self.in_shares(self.on_arc(used))
    }

    /// The side of the marker's square, as a share of the height.
    pub fn marker_side(self) -> f32 {
        self.sized(31.0, 42.0) / HEIGHT
    }

    /// The side of a character's square, as a share of the height.
    pub fn friend_side(self) -> f32 {
        self.sized(29.0, 43.0) / HEIGHT
    }

    /// Where a character stands on the path, from 0 at its start to 1 at the door.
    pub fn feet_at(self, progress: f32) -> Point {
        let start = point(self.sized(20.0, 34.0), PATH);
        self.in_shares(start.towards(self.door(), progress.clamp(0.0, 1.0)))
    }

    /// A length that is `tall` in a tall panel, and `strip` in a strip.
    fn sized(self, tall: f32, strip: f32) -> f32 {
        tall + (strip - tall) * self.flatness
    }

    fn in_shares(self, at: Point) -> Point {
        point(at.x / self.bounds.width, at.y / HEIGHT)
    }

    /// The home stands short of the right edge, so that the marker is seen to set beside it.
    fn door(self) -> Point {
        point(self.bounds.width - self.sized(60.0, 88.0), PATH)
    }

    /// The top of the hill that the marker sets behind, which is just high enough to hide it.
    fn horizon(self) -> f32 {
        HEIGHT * (1.0 - self.marker_side()) - self.sized(4.0, 1.0)
    }

    /// The point that share of the arc's length along it.
    fn on_arc(self, used: f32) -> Point {
        let radius = self.marker_side() * HEIGHT / 2.0;
        let (top, middle) = (self.sized(6.0, 7.5) + radius, self.bounds.width / 2.0);
        let start = point(top, self.sized(48.0, 40.0));
        let end = point(self.bounds.width - top, self.horizon() + radius);
        // A strip's arc turns down late, to clear the roof.
        let turn = middle + (end.x - middle) * self.sized(0.75, 1.0);
        let [rise, fall] = [
            [
                start,
                point(top + middle * 0.15, top + 6.0),
                point(middle * 0.6, top),
                point(middle, top),
            ],
            [point(middle, top), point(turn, top), point(end.x, self.sized(34.0, 20.0)), end],
        ]
        .map(|points| points.map(|at| (f64::from(at.x), f64::from(at.y))))
        .map(|[from, first, second, to]| CubicBez::new(from, first, second, to));
        let [up, down] = [rise, fall].map(|curve| curve.arclen(ARC_ACCURACY));
        let gone = f64::from(used.clamp(0.0, 1.0)) * (up + down);
        let (curve, along) = if gone < up { (rise, gone) } else { (fall, gone - up) };
        let at = curve.eval(curve.inv_arclen(along, ARC_ACCURACY));
        point(at.x as f32, at.y as f32)
    }

    /// The outline, `inset` from the edge, as the attributes of a `rect`.
    fn outline(self, inset: f32) -> String {
        format!("{} rx='{}'", self.bounds.grown(-inset), self.sized(12.0, 22.0) - inset)
    }

    /// A world's strip of scenery, whose origin is the panel's top right, and then `over`.
    fn layer(self, theme: &Theme, strip: &str, over: &str, hour: Hour) -> String {
        let world = sheet_of(theme);
        let mut svg = format!(
            "<defs>{}</defs><clipPath id='pane'><rect {}/></clipPath><g clip-path='url(#pane)'>",
            [COMMON, "day", &world].map(definitions).concat(),
            self.outline(1.0),
        );
        place(&mut svg, part(&format!("{world}/{strip}")), self.bounds.at(1.0, 0.0), 1.0, 0.0);
        let svg = svg.replace("var(--horizon)", &self.horizon().to_string());
        at_hour(&format!("{svg}{over}</g>"), theme.scenery, hour)
    }
}

fn sheet_of(theme: &Theme) -> String {
    match theme.scenery {
        Scenery::Plain if theme.is_dark() => "plain-dark".to_owned(),
        scenery => part_name(scenery),
    }
}

/// The back layer: the sky, with a dot on the marker's way for each hour that is left.
pub fn day_sky(theme: &Theme, aspect: f32, hour: Hour) -> Drawing {
    let (panel, mut dots) = (DayPanel::new(aspect), String::new());
    let own_dot = format!("{}/dot", sheet_of(theme));
    let to_come = if theme.scenery == Scenery::Plain { &own_dot } else { "day/dot" };
    for dot in Hour::all() {
        let name = if dot.0 > hour.0 { to_come } else { "day/passed-dot" };
        place(&mut dots, part(name), panel.on_arc(dot.used()), panel.sized(1.0, 1.6), 0.0);
    }
    Drawing::new(panel.bounds, panel.layer(theme, "panel-sky", &dots, hour))
}

/// The middle layer: the sun, or what a world has in its place, growing sleepier by the hour.
pub fn day_marker(scenery: Scenery, hour: Hour) -> Drawing {
    let body = match scenery {
        Scenery::Garden | Scenery::Meadow | Scenery::Jungle => "day/sun",
        Scenery::Night => "day/moon",
        Scenery::Sea => "day/pufferfish",
        Scenery::Space => "day/star",
        Scenery::Plain => "day/plain-sun",
    };
    let face = match hour.0 {
        ..7 => "day/awake",
        7..10 => "day/content",
        10..13 => "day/yawning",
        _ => "day/asleep",
    };
    let svg = format!("<defs>{}</defs>{}{}", definitions(COMMON), part(body), part(face));
    // Plain scenery's light never changes, so the marker keeps its own colours.
    Drawing::new(rect(-50.0, -50.0, 100.0, 100.0), at_hour(&svg, Scenery::Plain, hour))
}

/// The front layer: the ground, the path, the home and the panel's border.
pub fn day_ground(theme: &Theme, aspect: f32, hour: Hour) -> Drawing {
    let (panel, mut home) = (DayPanel::new(aspect), String::new());
    let name = format!("{}/home", sheet_of(theme));
    place(&mut home, part(&name), panel.door(), panel.sized(0.86, 1.1), 0.0);
    let mut svg = panel.layer(theme, "panel-ground", &home, hour);
    let edge = panel.sized(1.5, 3.2);
    for (colour, width) in [(theme.ui.panel, edge + 2.2), (theme.ui.panel_edge, edge)] {
        let inset = if width > edge { 0.5 } else { 0.0 };
        let outline = panel.outline(inset + width / 2.0);
        put!(&mut svg, "<rect {outline} fill='none' stroke='{colour}' stroke-width='{width}'/>");
    }
    Drawing::new(panel.bounds, svg)
}
