//! The pieces that every screen is built from. None of them knows the game.

mod announcer;
mod assistive;
mod backdrop;
mod binding;
mod button;
mod button_look;
mod cel;
mod control;
mod dialog;
mod double_click;
mod figure;
mod fitting;
mod focus;
mod head_start;
mod hush;
mod mashing;
mod mirror;
mod nodes;
mod notices;
mod pages;
mod picture;
mod picture_cache;
mod pop;
mod reader_tree;
mod scenery;
mod screen;
mod screen_keys;
mod shape;
mod show_pictures;
mod surfaces;
mod text;
mod text_field;
mod theme;
mod tone;
mod typefaces;

use bevy::prelude::*;

pub(super) use self::announcer::Announce;
pub(super) use self::backdrop::{BackdropHole, in_world};
pub(super) use self::binding::{Bound, bind, each, when};
pub(super) use self::button::{ButtonPlan, button, segments};
pub(super) use self::button_look::{Kind, OnFace};
pub(super) use self::cel::{Cel, PlaceCels};
pub(super) use self::control::{Control, Section, Spoken, control};
pub(super) use self::dialog::{
    TakesBack, dialog, go_back, group, open, overlay, respawn_dialog, setting_row, titled,
    while_open,
};
pub(super) use self::figure::{
    Act, Figure, Manner, Perform, Poke, Rimmed, Stance, Stature, figure, ticklish,
};
pub(super) use self::focus::{DefaultFocus, MoveFocus, Reachable, TakesArrows};
pub(super) use self::head_start::paint_scenery_ahead;
pub(super) use self::hush::{Guarded, Hush, resting_until_hush};
pub(super) use self::mashing::Mashing;
pub(super) use self::mirror::Unmirrored;
pub(super) use self::nodes::*;
#[cfg(target_family = "wasm")]
pub(super) use self::notices::Covered;
pub(super) use self::notices::Notice;
#[cfg(test)]
pub(super) use self::notices::ShowingNotice;
pub(super) use self::pages::{Pages, Slot, page_arrows, paged};
pub(super) use self::picture::{Picture, Subject, fit_inside, picture, rasterise_inside};
pub(super) use self::picture_cache::{Sampling, texture};
pub(super) use self::pop::Pop;
pub(super) use self::scenery::CoversSquare;
#[cfg(test)]
pub(super) use self::scenery::SceneryProp;
pub(super) use self::screen::{GUTTER, SCREEN_MARGIN, screen, while_showing};
pub(super) use self::screen_keys::screen_keys;
pub(super) use self::shape::{ByEveryShape, ByShape, Shape};
pub(super) use self::show_pictures::{PaintedAt, ShowPictures, blank_sprite};
pub(super) use self::surfaces::{icon, panel, plaque, well};
pub(super) use self::text::{
    Size, centred_paragraph, decorative, fitted, fitted_paragraph, label, rest_of_row,
};
pub(super) use self::text_field::{Typeable, one_line, text_field};
pub(super) use self::theme::{BoardsWorld, CurrentTheme};
pub(super) use self::tone::{Edge, Fill, Tint, Tone};
#[cfg(target_family = "wasm")]
pub(super) use self::{
    text::WriteTexts,
    typefaces::{HasNewWords, Words, letters},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((binding::plugin, theme::plugin, tone::plugin, shape::plugin, text::plugin))
        .add_plugins((picture_cache::plugin, show_pictures::plugin, backdrop::plugin))
        .add_plugins((focus::plugin, mashing::plugin, double_click::plugin))
        .add_plugins((assistive::plugin, announcer::plugin, reader_tree::plugin))
        .add_plugins((button_look::plugin, pop::plugin, screen::plugin, dialog::plugin))
        .add_plugins((text_field::plugin, screen_keys::plugin, typefaces::plugin, mirror::plugin))
        .add_plugins((notices::plugin, cel::plugin, figure::plugin, scenery::plugin, hush::plugin));
}
