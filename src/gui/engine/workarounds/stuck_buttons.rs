//! Lets a button up once nothing holds it.
//!
//! Bevy tells a release only to what is under the pointer, so a button that a dialog has covered
//! since it was pressed would stay down.

use bevy::picking::PickingSystems;
use bevy::picking::pointer::PointerPress;
use bevy::prelude::*;
use bevy::ui::Pressed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, release_buttons.after(PickingSystems::Hover));
}

fn release_buttons(
    mut commands: Commands,
    pointers: Query<&PointerPress>,
    buttons: Query<Entity, With<Pressed>>,
) {
    if !pointers.iter().any(PointerPress::is_any_pressed) {
        for button in &buttons {
            commands.entity(button).try_remove::<Pressed>();
        }
    }
}
