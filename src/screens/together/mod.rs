//! The dialogs for playing from different devices. Setup itself is where the players gather.

mod addresses;
mod arrival;
mod invite;
mod invite_or_join;
mod leaving;
mod reactions;
mod visitors;

use crate::prelude::*;

pub(super) use self::reactions::react_button;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((invite::plugin, addresses::plugin, leaving::plugin, reactions::plugin))
        .add_plugins((arrival::plugin, visitors::plugin, invite_or_join::plugin));
}
