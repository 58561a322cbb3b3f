//! What the window has in a browser. The scripts in `web/` are the other half of each file here.

mod console;
mod files;
mod mirror;
mod news;
mod presentation;
mod speaker;
mod start;
mod typefaces;

use crate::prelude::*;

pub(super) use self::console::use_the_console;
pub(super) use self::start::launch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((news::plugin, console::plugin, files::plugin, mirror::plugin)).add_plugins((
        presentation::plugin,
        speaker::plugin,
        typefaces::plugin,
    ));
}
