//! Lets a button up once nothing holds it, or a dialog has covered it.
//!
//! Bevy tells a release to what was under the pointer a frame ago. A button that one finger holds
//! while another opens a dialog would stay down, or else act from behind the dialog.

use bevy::picking::pointer::PointerPress;
use bevy::prelude::*;
use bevy::ui::Pressed;

pub(super) fn plugin<D: States>(app: &mut App) {
    app.add_systems(Update, release_buttons.run_if(state_changed::<D>.or_eager(nothing_is_held)));
}

fn nothing_is_held(pointers: Query<&PointerPress>) -> bool {
    !pointers.iter().any(PointerPress::is_any_pressed)
}

fn release_buttons(mut commands: Commands, buttons: Query<Entity, With<Pressed>>) {
    for button in &buttons {
        commands.entity(button).try_remove::<Pressed>();
    }
}
