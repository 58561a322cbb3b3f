//! The window's shape, and the scale that fits the interface to it.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::PrimaryWindow;

use super::widgets::{GAP, clear, layer, padded};
use super::{GameState, Stage};

/// The room that each shape's layouts are designed for, and the least they can make do with.
const WIDE_ROOM: (Vec2, Vec2) = (Vec2::new(960.0, 640.0), Vec2::new(640.0, 480.0));
const TALL_ROOM: (Vec2, Vec2) = (Vec2::new(480.0, 720.0), Vec2::new(480.0, 640.0));
/// Each scale needs its own glyphs, so it moves in steps.
const SCALE_STEP: f32 = 1.0 / 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shape>()
        .insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(PreUpdate, (fit_interface, forget_old_glyphs).chain())
        .add_systems(
            Update,
            clear::<Screen>.in_set(Stage::Clear).run_if(resource_changed::<Shape>),
        );
}

/// Which arrangement the screens use.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    /// The board beside a column of controls.
    #[default]
    Wide,
    /// The same in a small window, with less of everything.
    Squat,
    /// The board between a header and a footer.
    Tall,
}

impl Shape {
    /// One of three values, in the order of the variants.
    pub fn pick<T>(self, wide: T, squat: T, tall: T) -> T {
        match self {
            Self::Wide => wide,
            Self::Squat => squat,
            Self::Tall => tall,
        }
    }

    /// The shape and scale for a window. The scale is under 1 only where nothing else would fit.
    fn fitting(window: Vec2) -> (Self, f32) {
        let scale_for = |(ample, least): (Vec2, Vec2)| {
            let scale = (window / ample).min_element().max((window / least).min_element().min(1.0));
            (scale / SCALE_STEP).floor().max(1.0) * SCALE_STEP
        };
        if window.x < 1.15 * window.y && scale_for(TALL_ROOM) >= scale_for(WIDE_ROOM).min(1.0) {
            return (Self::Tall, scale_for(TALL_ROOM));
        }
        let scale = scale_for(WIDE_ROOM);
        let is_roomy = (window / scale).cmpge(Vec2::new(900.0, 620.0)).all();
        (if is_roomy { Self::Wide } else { Self::Squat }, scale)
    }
}

#[derive(Component)]
pub(super) struct Screen;

/// The root of a state's interface: a row, or in a tall window a column.
pub(super) fn screen(state: GameState, shape: Shape) -> impl Bundle {
    let node = Node {
        flex_direction: if shape == Shape::Tall {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        justify_content: JustifyContent::Center,
        column_gap: px(shape.pick(18.0, GAP, 0.0)),
        row_gap: px(GAP),
        ..padded(shape.pick(14.0, GAP, 8.0), default())
    };
    (Screen, layer(0, node), DespawnOnExit(state))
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
