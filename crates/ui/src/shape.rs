//! The window's shape, and the scale that fits the interface to it.

use std::ops::Index;

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::PrimaryWindow;

const WIDE_SIZE: DesignSize =
    DesignSize { ample: Vec2::new(960.0, 640.0), least: Vec2::new(640.0, 480.0) };
const TALL_SIZE: DesignSize =
    DesignSize { ample: Vec2::new(480.0, 720.0), least: Vec2::new(480.0, 640.0) };
const LOW_SIZE: DesignSize =
    DesignSize { ample: Vec2::new(640.0, 380.0), least: Vec2::new(560.0, 360.0) };
const NARROW_SIZE: DesignSize =
    DesignSize { ample: Vec2::new(360.0, 640.0), least: Vec2::new(360.0, 560.0) };
/// With less room than this a landscape window is squat.
const LEAST_WIDE: Vec2 = Vec2::new(900.0, 620.0);
/// The most that a tall window's width can be, as a multiple of its height.
const WIDEST_TALL: f32 = 1.15;
/// The step that the interface's scale moves in, since each scale needs its own glyphs.
const SCALE_STEP: f32 = 1.0 / 16.0;

pub(crate) fn plugin(app: &mut App) {
    let forget_old_glyphs = forget_old_glyphs.run_if(resource_changed::<UiScale>);
    app.init_resource::<Shape>()
        .insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(PreUpdate, (fit_interface, forget_old_glyphs).chain());
}

/// The room that a shape's layouts are designed for, and the least they can make do with.
struct DesignSize {
    ample: Vec2,
    least: Vec2,
}

impl DesignSize {
    /// The interface's scale for a window. It is under 1 only where nothing else would fit.
    fn scale(&self, window: Vec2) -> f32 {
        let shrunk = (window / self.least).min_element().min(1.0);
        in_steps((window / self.ample).min_element().max(shrunk))
    }
}

fn in_steps(scale: f32) -> f32 {
    (scale / SCALE_STEP).floor().max(1.0) * SCALE_STEP
}

/// Which arrangement the screens use.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// The board beside a column of controls.
    #[default]
    Wide,
    /// The same in a small window, with less of everything.
    Squat,
    /// The same on a phone that lies on its side.
    Low,
    /// The board between a header and a footer.
    Tall,
    /// The same on a phone.
    Narrow,
}

impl Shape {
    pub fn is_upright(self) -> bool {
        matches!(self, Self::Tall | Self::Narrow)
    }

    pub fn is_phone(self) -> bool {
        matches!(self, Self::Low | Self::Narrow)
    }

    /// The shape and scale for a window.
    pub fn fitting(window: Vec2) -> (Self, f32) {
        let [wide, tall, low, narrow] =
            [WIDE_SIZE, TALL_SIZE, LOW_SIZE, NARROW_SIZE].map(|size| size.scale(window));
        let is_upright = window.x < WIDEST_TALL * window.y;
        if is_upright && tall >= 1.0 {
            (Self::Tall, tall)
        } else if wide >= 1.0 {
            let is_roomy = (window / wide).cmpge(LEAST_WIDE).all();
            (if is_roomy { Self::Wide } else { Self::Squat }, wide)
        } else if narrow.min(1.0) > low.min(1.0) || (is_upright && narrow >= low) {
            (Self::Narrow, narrow)
        } else {
            (Self::Low, low)
        }
    }
}

/// A value for each shape. Index it with one: `HEIGHT[shape]`. A phone has the value of the next
/// shape up.
pub struct ByShape<T> {
    pub wide: T,
    pub squat: T,
    pub tall: T,
}

impl<T> Index<Shape> for ByShape<T> {
    type Output = T;

    fn index(&self, shape: Shape) -> &T {
        match shape {
            Shape::Wide => &self.wide,
            Shape::Squat | Shape::Low => &self.squat,
            Shape::Tall | Shape::Narrow => &self.tall,
        }
    }
}

/// Like [`ByShape`], where phones need values of their own.
pub struct ByEveryShape<T> {
    pub wide: T,
    pub squat: T,
    pub low: T,
    pub tall: T,
    pub narrow: T,
}

impl<T> Index<Shape> for ByEveryShape<T> {
    type Output = T;

    fn index(&self, shape: Shape) -> &T {
        match shape {
            Shape::Wide => &self.wide,
            Shape::Squat => &self.squat,
            Shape::Low => &self.low,
            Shape::Tall => &self.tall,
            Shape::Narrow => &self.narrow,
        }
    }
}

fn fit_interface(
    window: Single<&Window, With<PrimaryWindow>>,
    mut shape: ResMut<Shape>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window may have no size at all.
    if window.size().min_element() > 1.0 {
        let (fitting, scale) = Shape::fitting(window.size());
        shape.set_if_neq(fitting);
        ui_scale.reborrow().map_unchanged(|ui_scale| &mut ui_scale.0).set_if_neq(scale);
    }
}

/// Clears the glyph atlases at a new scale. Bevy keeps them all, so a resize would pile them up.
fn forget_old_glyphs(mut atlases: ResMut<FontAtlasSet>, mut texts: Query<&mut TextFont>) {
    atlases.clear();
    texts.iter_mut().for_each(|mut font| font.set_changed());
}
