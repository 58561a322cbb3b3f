//! The games that were never finished, to go on with.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::records::{read_records, records};
use crate::art::Icon;
use crate::gui::game::ResumeGame;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::store::{SavedGame, Store};
use crate::text::{self, phrase};

const WIDTH: f32 = 620.0;
const ROWS_A_PAGE: usize = 4;
const BUTTON_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::EarlierGames), read_records(Menu::EarlierGames, read_games))
        .add_systems(Update, while_open(|menu| menu == Menu::EarlierGames, spawn_games));
}

fn read_games(store: &Store) -> Vec<SavedGame> {
    store.unfinished_games().into_iter().filter(|saved| saved.game.has_begun()).collect()
}

fn spawn_games(mut commands: Commands) {
    let rows = records(ROWS_A_PAGE, phrase!("records-no-earlier"), game);
    commands.spawn(dialog(phrase!("records-earlier"), WIDTH, Spawn(rows)));
}

fn game(slot: Slot<SavedGame>) -> impl Bundle {
    let title = slot.bind(|saved| {
        let (board, age) = (text::shortened(&saved.board.name), text::ago(saved.age()));
        phrase!("records-game", board = board, age = age)
    });
    let resume = move |_: On<Activate>, mut commands: Commands, games: Res<Pages<SavedGame>>| {
        if let Some(saved) = slot.item(&games) {
            commands.trigger(ResumeGame(saved.clone()));
        }
    };
    let button = button(("continue", slot.index), phrase!("setup-continue"))
        .named(phrase!("records-continue-game", number = slot.index + 1))
        .icon(Icon::Play)
        .on_press(resume);
    setting_row(title, Some(slot.bind(|saved| text::standings(&saved.game))), BUTTON_WIDTH, button)
}
