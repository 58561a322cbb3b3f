//! The things in the scenery that move, and answer a touch.

mod cover;
mod motions;
mod props;

use bevy::prelude::*;

pub use self::cover::CoversSquare;
pub use self::props::SceneryProp;
pub(super) use self::props::prop_pictures;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(props::plugin);
}
