//! The widgets that every screen is built from, and in `engine` the Bevy set-up beneath them. None
//! of them names a screen or a dialog.

mod announcer;
mod assistive;
mod backdrop;
mod binding;
mod button;
mod button_look;
mod cel;
mod children;
mod control;
mod dialog;
pub mod engine;
mod figure;
mod fitting;
mod focus;
mod head_start;
mod labels;
mod large_text;
mod mirror;
mod nodes;
mod notices;
mod pages;
mod picture;
mod picture_cache;
mod pop;
mod presses;
mod reader_tree;
mod reflow;
mod scanning;
mod scenery;
mod screen;
mod screen_keys;
mod scrolling;
mod shape;
mod show_pictures;
mod stage;
mod surfaces;
mod text_field;
mod theme;
mod tone;
mod typefaces;

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

pub use self::announcer::Announce;
pub use self::backdrop::{BackdropHole, TimeOfDay, in_world};
pub use self::binding::{Bound, bind, bind_some, each, when};
pub use self::button::{ButtonPlan, button, segments};
pub use self::button_look::{ButtonKind, OnFace};
pub use self::cel::{Cel, PlaceCels};
pub use self::children::{boxed_child, boxed_children};
pub use self::control::{Control, Section, Spoken, control};
pub use self::dialog::{
    Dialogs, TITLE_ROOM, TakesBack, dialog, go_back, group, illustrated, open, overlay,
    respawn_dialog, titled, while_any_open, while_open,
};
pub use self::figure::{
    AnimateFigure, Animation, Crowned, Figure, IdleLoop, Poke, Rimmed, Stance, Stature, figure,
    ticklish,
};
pub use self::focus::{DefaultFocus, MoveFocus, Reachable, TakesArrows};
pub use self::head_start::paint_scenery_ahead;
pub use self::labels::{
    Size, centred_paragraph, decorative, fitted, fitted_paragraph, fitted_rest_of_row, label,
    reading_side, rest_of_row,
};
pub use self::large_text::{SystemTextScale, TextScale};
pub use self::mirror::Unmirrored;
pub use self::nodes::*;
#[cfg(target_family = "wasm")]
pub use self::notices::Covered;
pub use self::notices::{KeptClear, Notice, ShowingNotice};
pub use self::pages::{Pages, Slot, page_arrows, paged};
pub use self::picture::{Picture, Subject, fit_inside, picture, rasterise_inside};
pub use self::picture_cache::{Sampling, texture};
pub use self::pop::Pop;
pub use self::presses::{Guarded, PressKind, Presses, guarded_look};
pub use self::scanning::{HoldsScan, ScannedLast, SteppedInPlace};
pub use self::scenery::{CoversScenery, CoversSquare, PropShadow, SceneryProp};
pub use self::screen::{GUTTER, SCREEN_MARGIN, screen, while_showing};
pub use self::screen_keys::screen_keys;
pub use self::shape::{ByEveryShape, ByShape, Shape};
pub use self::show_pictures::{PaintedAt, ShowPictures, blank_sprite};
pub use self::stage::Stage;
pub use self::surfaces::{computer_badge, icon, panel, plaque, well};
pub use self::text_field::{Typeable, one_line, text_field, write_to};
pub use self::theme::{BoardsWorld, CurrentTheme};
pub use self::tone::{Edge, Fill, Tint, Tone};
#[cfg(target_family = "wasm")]
pub use self::{
    labels::{Caption, WriteTexts},
    typefaces::{Fallbacks, HasNewWords, Words, letters},
};

/// `S` is the state that says which screen is showing, and `D` which dialog.
pub fn plugin<S: FreelyMutableState, D: Dialogs>(app: &mut App) {
    app.add_plugins((stage::plugin, engine::plugin::<D>))
        .add_plugins((binding::plugin, theme::plugin, tone::plugin, shape::plugin, labels::plugin))
        .add_plugins((picture_cache::plugin, show_pictures::plugin, backdrop::plugin))
        .add_plugins((focus::plugin::<S>, presses::plugin))
        .add_plugins((assistive::plugin, announcer::plugin::<S>, reader_tree::plugin))
        .add_plugins((button_look::plugin, pop::plugin, screen::plugin, dialog::plugin::<D>))
        .add_plugins((text_field::plugin, screen_keys::plugin, typefaces::plugin, mirror::plugin))
        .add_plugins((large_text::plugin, scrolling::plugin, scanning::plugin))
        .add_plugins((notices::plugin, cel::plugin, figure::plugin, scenery::plugin));
}
