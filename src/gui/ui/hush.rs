//! Keeps stray taps off the buttons that end something. Such a button works only after a moment in
//! which nothing at all was pressed.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::binding::{Bound, bind};
use super::button_look::Kind;
use crate::gui::engine::stay_awake;
use crate::gui::state::Stage;

/// Shorter than it takes to read a question, and longer than a small child waits between taps.
const MOMENT: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_waiting =
        |hush: Res<Hush>, guarded: Query<(), With<Guarded>>| !hush.0 && !guarded.is_empty();
    app.insert_resource(Hush(true))
        .init_resource::<Presses>()
        .add_observer(|_: On<Activate>, mut presses: ResMut<Presses>| presses.is_new = true)
        .add_systems(Update, (listen, stay_awake.run_if(is_waiting)).chain().in_set(Stage::Show));
}

/// Whether that moment has passed.
#[derive(Resource, PartialEq)]
pub(crate) struct Hush(pub bool);

/// A button that waits for [`Hush`]. Going down on it does not break the hush that it needs.
#[derive(Component)]
pub(crate) struct Guarded;

#[derive(Resource, Default)]
struct Presses {
    is_new: bool,
    last: Option<Duration>,
}

/// The look of a guarded button.
pub(crate) fn resting_until_hush() -> Bound<Kind> {
    bind(|hush: &Hush| if hush.0 { Kind::Plain } else { Kind::Resting })
}

fn listen(
    mut pointers: MessageReader<Pointer<Press>>,
    guarded: Query<(), With<Guarded>>,
    mut presses: ResMut<Presses>,
    mut hush: ResMut<Hush>,
    time: Res<Time<Real>>,
) {
    let strays = pointers.read().filter(|press| !guarded.contains(press.entity)).count();
    if std::mem::take(&mut presses.is_new) || strays > 0 {
        presses.last = Some(time.elapsed());
    }
    hush.set_if_neq(Hush(presses.last.is_none_or(|last| last + MOMENT <= time.elapsed())));
}
