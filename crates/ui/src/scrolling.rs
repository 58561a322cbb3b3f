//! Scrolls a dialog that large text has made taller than the window.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::{Pressed, UiSystems};
use bevy::ui_widgets::{ScrollArea, ScrollIntoView, observe};
use bevy::window::RequestRedraw;

/// In logical pixels. A press that is dragged further scrolls, and presses nothing.
const LONGEST_TAP: f32 = 12.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show_focus.after(UiSystems::Layout));
}

/// Lets the wheel, a drag and the focus scroll a node.
pub(crate) fn scrollable() -> impl Bundle {
    (ScrollArea, observe(drag))
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode)>,
    scale: Res<UiScale>,
) {
    let Ok((mut position, node)) = areas.get_mut(drag.entity) else { return };
    let range = (node.content_size.y - node.size.y) * node.inverse_scale_factor;
    if range > 1.0 && drag.distance.length() > LONGEST_TAP {
        position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, range);
        commands.entity(drag.original_event_target()).try_remove::<Pressed>();
    }
}

/// Brings the focus into view when it moves, or its control is laid out anew.
fn show_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    nodes: Query<Ref<ComputedNode>>,
) {
    if let Some(entity) = focus.get().filter(|_| visible.0)
        && nodes.get(entity).is_ok_and(|node| focus.is_changed() || node.is_changed())
    {
        commands.trigger(ScrollIntoView { entity });
        commands.write_message(RequestRedraw);
    }
}
