//! The window's shape, and the scale that fits the interface to it.

use std::ops::Index;

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::PrimaryWindow;

/// The room that each shape's layouts are designed for, and the least they can make do with.
const WIDE_ROOM: (Vec2, Vec2) = (Vec2::new(960.0, 640.0), Vec2::new(640.0, 480.0));
const TALL_ROOM: (Vec2, Vec2) = (Vec2::new(480.0, 720.0), Vec2::new(480.0, 640.0));
/// With less room than this a landscape window is squat.
const LEAST_WIDE: Vec2 = Vec2::new(900.0, 620.0);
/// The most that a tall window's width can be, beside its height.
const WIDEST_TALL: f32 = 1.15;
/// Each scale needs its own glyphs, so it moves in steps.
const SCALE_STEP: f32 = 1.0 / 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shape>()
        .insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(PreUpdate, (fit_interface, forget_old_glyphs).chain());
}

/// Which arrangement the screens use.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The board beside a column of controls.
    #[default]
    Wide,
    /// The same in a small window, with less of everything.
    Squat,
    /// The board between a header and a footer.
    Tall,
}

impl Shape {
    /// The shape and scale for a window. The scale is under 1 only where nothing else would fit.
    fn fitting(window: Vec2) -> (Self, f32) {
        let scale_for = |(ample, least): (Vec2, Vec2)| {
            let scale = (window / ample).min_element().max((window / least).min_element().min(1.0));
            (scale / SCALE_STEP).floor().max(1.0) * SCALE_STEP
        };
        if window.x < WIDEST_TALL * window.y
            && scale_for(TALL_ROOM) >= scale_for(WIDE_ROOM).min(1.0)
        {
            return (Self::Tall, scale_for(TALL_ROOM));
        }
        let scale = scale_for(WIDE_ROOM);
        let is_roomy = (window / scale).cmpge(LEAST_WIDE).all();
        (if is_roomy { Self::Wide } else { Self::Squat }, scale)
    }
}

/// A value for each shape. Index it with one: `HEIGHT[shape]`.
pub(crate) struct ByShape<T> {
    pub wide: T,
    pub squat: T,
    pub tall: T,
}

impl<T> Index<Shape> for ByShape<T> {
    type Output = T;

    fn index(&self, shape: Shape) -> &T {
        match shape {
            Shape::Wide => &self.wide,
            Shape::Squat => &self.squat,
            Shape::Tall => &self.tall,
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

/// Bevy keeps an atlas for every size of text ever drawn; a long resize would pile them up.
fn forget_old_glyphs(
    ui_scale: Res<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
    mut texts: Query<&mut TextFont>,
) {
    if ui_scale.is_changed() {
        atlases.clear();
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
