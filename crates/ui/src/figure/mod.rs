//! An animated character. It is one sheet of cut-outs, drawn once, whose parts are moved.
//!
//! Give a [`Figure`] a [`IdleLoop`] for its idle animation, and trigger [`AnimateFigure`] for the rest.

mod animations;
mod aura;
mod crown;
mod director;
mod habits;
mod rig;
mod stance;
mod tricks;

use bevy::prelude::*;
use bevy::ui_widgets::observe;

pub use self::animations::Animation;
pub use self::crown::Crowned;
pub use self::director::{AnimateFigure, IdleLoop, Poke};
pub use self::rig::{Figure, Rimmed, Stature};
pub use self::stance::Stance;
use super::binding::Bound;
use rules::{Counter, Outfit};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((rig::plugin, director::plugin, aura::plugin, crown::plugin));
}

/// A character in the interface. It stands at the bottom of `node`, as large as fits.
pub fn figure(
    outfit: impl Into<Bound<Outfit>>,
    idle_loop: impl Into<Bound<Animation>>,
    node: Node,
) -> impl Bundle {
    (outfit.into().map(Figure), idle_loop.into().map(IdleLoop), node)
}

impl From<Counter> for Bound<Outfit> {
    fn from(counter: Counter) -> Self {
        Outfit::from(counter).into()
    }
}

/// Makes a figure in the interface answer a touch.
pub fn ticklish() -> impl Bundle {
    let poke = |press: On<Pointer<Press>>, mut commands: Commands| {
        commands.trigger(Poke { entity: press.entity });
    };
    (Pickable::default(), observe(poke))
}
