//! Keeps the focus on a control of the top layer, and moves it with arrows and pads.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Activate;

use super::Intent;
use crate::gui::GameState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFocused>()
        .add_observer(follow_intents)
        .add_systems(Update, forget_focus.run_if(state_changed::<GameState>))
        .add_systems(PostUpdate, keep_focus.before(UiSystems::Prepare));
}

/// Something that takes the focus. The name outlives the entity when a screen is spawned afresh.
#[derive(Component)]
pub(in crate::gui) struct Control(pub String);

/// The control that a layer starts on.
#[derive(Component)]
pub(in crate::gui) struct DefaultFocus;

#[derive(Component, Clone, Copy)]
pub(in crate::gui) struct Layer(pub i32);

/// The controls that are not behind a dialog.
#[derive(SystemParam)]
pub(in crate::gui) struct Reachable<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static Layer)>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<'w, 's, (&'static Control, &'static ComputedNode, &'static UiGlobalTransform)>,
    tab_stops: Query<'w, 's, &'static TabIndex>,
}

impl Reachable<'_, '_> {
    fn top_layer(&self) -> Option<(Entity, &Layer)> {
        self.layers.iter().max_by_key(|(_, layer)| layer.0)
    }

    /// Each control with its name and its place in physical pixels, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, &str, Rect)> {
        let roots = self.top_layer().into_iter();
        roots.flat_map(|(root, _)| self.children.iter_descendants_depth_first(root)).filter_map(
            |entity| {
                let (control, node, transform) = self.controls.get(entity).ok()?;
                Some((
                    entity,
                    control.0.as_str(),
                    Rect::from_center_size(transform.translation, node.size),
                ))
            },
        )
    }

    fn takes_focus(&self, entity: Entity) -> bool {
        self.tab_stops.get(entity).is_ok_and(|index| index.0 >= 0)
    }
}

/// For each layer, the name of the control that keys or a pad last reached.
#[derive(Resource, Default)]
struct LastFocused(HashMap<i32, String>);

fn forget_focus(mut last: ResMut<LastFocused>) {
    last.0.clear();
}

fn keep_focus(
    mut focus: ResMut<InputFocus>,
    mut last: ResMut<LastFocused>,
    visible: Res<InputFocusVisible>,
    reachable: Reachable,
    defaults: Query<(), With<DefaultFocus>>,
) {
    let Some((_, &Layer(height))) = reachable.top_layer() else { return };
    last.0.retain(|&layer, _| layer <= height && visible.0);
    let candidates = || reachable.iter().filter(|&(entity, ..)| reachable.takes_focus(entity));
    let target = candidates()
        .find(|&(entity, ..)| focus.get() == Some(entity))
        .or_else(|| {
            candidates().find(|(_, name, _)| last.0.get(&height).is_some_and(|last| last == name))
        })
        .or_else(|| candidates().find(|&(entity, ..)| defaults.contains(entity)))
        .or_else(|| candidates().next());
    if let Some((entity, name, _)) = target {
        last.0.insert(height, name.to_owned());
        if focus.get() != Some(entity) {
            focus.set(entity, FocusCause::Navigated);
        }
    }
}

fn follow_intents(
    intent: On<Intent>,
    mut commands: Commands,
    (mut focus, mut visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    reachable: Reachable,
) {
    let areas: Vec<FocusableArea> = reachable
        .iter()
        .filter(|&(entity, ..)| reachable.takes_focus(entity))
        .map(|(entity, _, rect)| FocusableArea {
            entity,
            position: rect.center(),
            size: rect.size(),
        })
        .collect();
    let Some(here) = areas.iter().find(|area| focus.get() == Some(area.entity)) else { return };
    match *intent {
        Intent::Confirm => {
            visible.0 = true;
            commands.trigger(Activate { entity: here.entity });
        }
        Intent::Step(direction) => {
            visible.0 = true;
            // Straight ahead if anything lies there, or else anywhere on that side.
            let next = [0.3, 0.0].into_iter().find_map(|min_alignment_factor| {
                let config = AutoNavigationConfig { min_alignment_factor, ..default() };
                find_best_candidate(here, direction, &areas, &config)
            });
            if let Some(next) = next {
                focus.set(next, FocusCause::Navigated);
            }
        }
        _ => {}
    }
}
