//! The dialogs that any screen can open.

mod access;
mod board_in_use;
mod confirm;
mod day_scene;
mod earlier_games;
mod how_to_play;
mod language;
mod listing;
mod masthead;
mod pause;
mod print;
mod records;
mod script;
mod setting_widgets;
mod settings;
mod share;
mod skit;
mod standings;
mod voice_button;
mod volume;

use crate::prelude::*;

pub(super) use self::board_in_use::BoardInUse;
pub(super) use self::confirm::{confirm, confirm_new_game};
pub(super) use self::day_scene::day_scene;
pub(super) use self::earlier_games::GamesChanged;
pub(super) use self::listing::{LISTING_WIDTH, Listed, listing, save_table};
pub(super) use self::masthead::{masthead, menu_button};
pub(super) use self::records::{read_records, records};
pub(super) use self::share::{QrCode, Shared, copy_link, share_board_in_use};
pub(super) use self::standings::{standing, standings_of};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, how_to_play::plugin, settings::plugin, print::plugin))
        .add_plugins((earlier_games::plugin, skit::plugin, board_in_use::plugin))
        .add_plugins((language::plugin, share::plugin, day_scene::plugin, access::plugin));
}
