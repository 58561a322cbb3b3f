//! A class: the teacher's whiteboard and dialogs, and what a pupil's device has beside its game.

mod children;
mod lessons;
mod pupil;
mod table;
mod whiteboard;

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        lessons::plugin,
        whiteboard::plugin,
        children::plugin,
        table::plugin,
        pupil::plugin,
    ));
}
