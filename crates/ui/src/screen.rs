//! The roots of screens and dialogs. Each is spawned once, and again only when the window takes
//! another shape, which has another arrangement, another language or another size of text.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::focus::Layer;
use super::large_text::TextScale;
use super::nodes::*;
use super::shape::{ByShape, Shape};
use crate::Stage;
use crate::engine::CurrentLanguage;

pub const SCREEN_MARGIN: ByShape<f32> = ByShape { wide: 14.0, squat: GAP, tall: WIDE_GAP };
/// Between the board and the column beside it.
pub const GUTTER: ByShape<f32> = ByShape { wide: 18.0, squat: GAP, tall: 0.0 };

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        despawn_all::<Layer>.in_set(Stage::Play).run_if(
            resource_changed::<Shape>
                .or_eager(resource_changed::<CurrentLanguage>)
                .or_eager(resource_changed::<TextScale>),
        ),
    );
}

/// The root node of a screen or dialog. Only the highest takes the keyboard and the gamepad.
pub(crate) fn layer(height: i32, node: Node) -> impl Bundle {
    let position_type = PositionType::Absolute;
    let node = Node { position_type, top: px(0), bottom: px(0), ..node.full_width() };
    (node, Layer(height), TabGroup::modal(), GlobalZIndex(height))
}

#[derive(Component)]
pub(crate) struct Screen;

/// The root of a state's interface: a row, or in an upright window a column.
pub fn screen(state: impl States, shape: Shape) -> impl Bundle {
    let node = if shape.is_upright() { column() } else { block() };
    let node = Node { column_gap: px(GUTTER[shape]), ..node };
    let node = node.justified(JustifyContent::Center).padded(SCREEN_MARGIN[shape]);
    (Screen, Name::new(format!("{state:?}")), layer(0, node), DespawnOnExit(state))
}

/// Runs `spawn` whenever this state lacks its screen.
pub fn while_showing<S: States, M>(
    state: S,
    spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    spawn.in_set(Stage::Spawn).run_if(in_state(state)).run_if(not(any_with_component::<Screen>))
}
