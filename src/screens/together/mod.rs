//! The dialogs for playing from different devices. Setup itself is where the players gather.

mod addresses;
mod invite;
mod leaving;
mod reactions;

use crate::prelude::*;

pub(super) use self::reactions::beside_reactions;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((invite::plugin, addresses::plugin, leaving::plugin, reactions::plugin));
}
