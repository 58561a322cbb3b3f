//! Keeps the focus on a control of the top layer, and moves it with arrows and pads.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::tab_navigation::{TabIndex, TabNavigationPlugin};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Activate;
use text::Phrase;

use super::control::{Control, Spoken};
use crate::engine::{Intent, SelectOnFocus};

/// How nearly ahead a control must lie to be stepped to. Failing that, any on that side will do.
const ALIGNMENTS: [f32; 2] = [0.3, 0.0];

pub(crate) fn plugin<S: States>(app: &mut App) {
    app.add_plugins(TabNavigationPlugin)
        .init_resource::<FocusMemory>()
        .add_observer(follow_intents)
        .add_observer(move_focus)
        .add_systems(Update, forget_focus.run_if(state_changed::<S>))
        .add_systems(PostUpdate, keep_focus.before(UiSystems::Prepare));
}

/// Whether this is the control that its layer starts on.
#[derive(Component, Clone, PartialEq)]
pub struct DefaultFocus(pub bool);

/// Whether arrows and sticks mean something of their own while this control has the focus.
#[derive(Component, Clone, PartialEq)]
pub struct TakesArrows(pub bool);

/// Takes the focus to the next control in this direction.
#[derive(Event)]
pub struct MoveFocus(pub CompassOctant);

#[derive(Component, Clone, Copy)]
pub(crate) struct Layer(pub i32);

/// The controls that are not behind a dialog.
#[derive(SystemParam)]
pub struct Reachable<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static Layer)>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<'w, 's, (&'static Control, &'static Spoken, &'static TabIndex)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
}

pub struct ReachableControl<'a> {
    pub entity: Entity,
    pub id: Control,
    pub label: &'a Phrase,
    /// In physical pixels.
    pub place: Rect,
    takes_focus: bool,
}

impl Reachable<'_, '_> {
    pub(crate) fn top_layer(&self) -> Option<(Entity, &Layer)> {
        self.layers.iter().max_by_key(|(_, layer)| layer.0)
    }

    /// The top layer's controls, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = ReachableControl<'_>> {
        let roots = self.top_layer().into_iter();
        let nodes = roots.flat_map(|(root, _)| self.children.iter_descendants_depth_first(root));
        nodes.filter_map(|entity| {
            let (&id, Spoken { label, .. }, stop) = self.controls.get(entity).ok()?;
            let (node, transform) = self.places.get(entity).ok()?;
            let place = Rect::from_center_size(transform.translation, node.size);
            Some(ReachableControl { entity, id, label, place, takes_focus: stop.0 >= 0 })
        })
    }

    pub fn find(&self, id: impl Into<Control>) -> Option<Entity> {
        let id = id.into();
        self.iter().find(|control| control.id == id).map(|control| control.entity)
    }

    pub(crate) fn stops(&self) -> impl Iterator<Item = ReachableControl<'_>> {
        self.iter().filter(|control| control.takes_focus)
    }
}

#[derive(Resource, Default)]
struct FocusMemory {
    /// For each layer, the control that keys or a pad last reached.
    reached: HashMap<i32, Control>,
    /// A control that has the focus only until its layer has a default.
    stopgap: Option<Entity>,
    /// The layer and id of the field that had the focus in the last frame, and its entity then.
    typing: Option<(i32, Control, Entity)>,
}

fn forget_focus(mut memory: ResMut<FocusMemory>) {
    memory.reached.clear();
}

fn keep_focus(
    mut focus: ResMut<InputFocus>,
    mut memory: ResMut<FocusMemory>,
    visible: Res<InputFocusVisible>,
    reachable: Reachable,
    defaults: Query<&DefaultFocus>,
    mut fields: Query<&mut SelectOnFocus>,
) {
    let Some((_, &Layer(height))) = reachable.top_layer() else { return };
    memory.reached.retain(|&layer, _| layer <= height && visible.0);
    let stops: Vec<_> = reachable.stops().collect();
    // A button that was only clicked gives the focus back, so that Enter still does the usual thing.
    let held =
        focus.get().filter(|&it| memory.stopgap != Some(it) && (visible.0 || fields.contains(it)));
    // A change of shape spawns a field again, and the typing goes on in the new one.
    let lost =
        memory.typing.take().filter(|&(layer, _, it)| layer == height && !fields.contains(it));
    let resumed = lost.and_then(|(_, id, _)| stops.iter().find(|stop| stop.id == id));
    let wanted = (stops.iter().find(|stop| held == Some(stop.entity)))
        .or(resumed)
        .or_else(|| stops.iter().find(|stop| memory.reached.get(&height) == Some(&stop.id)))
        .or_else(|| stops.iter().find(|stop| defaults.get(stop.entity).is_ok_and(|it| it.0)));
    let Some(target) = wanted.or(stops.first()) else { return };
    memory.stopgap = wanted.is_none().then_some(target.entity);
    if wanted.is_some() {
        memory.reached.insert(height, target.id);
    }
    if let Ok(mut field) = fields.get_mut(target.entity) {
        field.is_resumed |= resumed.is_some_and(|it| it.entity == target.entity);
        memory.typing = Some((height, target.id, target.entity));
    }
    if focus.get() != Some(target.entity) {
        focus.set(target.entity, FocusCause::Navigated);
    }
}

fn follow_intents(
    intent: On<Intent>,
    mut commands: Commands,
    focus: Res<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    reachable: Reachable,
    own_arrows: Query<&TakesArrows>,
) {
    let Some(here) = reachable.stops().find(|it| focus.get() == Some(it.entity)) else { return };
    match *intent {
        Intent::Confirm => {
            visible.0 = true;
            commands.trigger(Activate { entity: here.entity });
        }
        Intent::Step(_) if own_arrows.get(here.entity).is_ok_and(|it| it.0) => {}
        Intent::Step(direction) => commands.trigger(MoveFocus(direction)),
        _ => {}
    }
}

fn move_focus(
    step: On<MoveFocus>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    reachable: Reachable,
) {
    let area = |ReachableControl { entity, place, .. }| FocusableArea {
        entity,
        position: place.center(),
        size: place.size(),
    };
    let areas: Vec<FocusableArea> = reachable.stops().map(area).collect();
    let Some(here) = areas.iter().find(|area| focus.get() == Some(area.entity)) else { return };
    visible.0 = true;
    let next = ALIGNMENTS.into_iter().find_map(|min_alignment_factor| {
        let config = AutoNavigationConfig { min_alignment_factor, ..default() };
        find_best_candidate(here, step.0, &areas, &config)
    });
    if let Some(next) = next {
        focus.set(next, FocusCause::Navigated);
    }
}
