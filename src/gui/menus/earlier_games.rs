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
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 4, squat: 4, low: 3, tall: 4, narrow: 4 };
/// Long standings shrink to fit these.
const STANDINGS_HEIGHT: f32 = 34.0;
const NARROW_STANDINGS_HEIGHT: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::EarlierGames), read_records(Menu::EarlierGames, read_games))
        .add_systems(Update, while_open(|menu| menu == Menu::EarlierGames, spawn_games));
}

fn read_games(store: &Store) -> Vec<SavedGame> {
    store.unfinished_games().into_iter().filter(|saved| saved.game.has_begun()).collect()
}

fn spawn_games(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let rows =
        records(ROWS_A_PAGE[shape], phrase!("records-no-earlier"), move |it| game(it, shape));
    commands.spawn(dialog(phrase!("records-earlier"), WIDTH, Spawn(rows)));
}

fn game(slot: Slot<SavedGame>, shape: Shape) -> impl Bundle {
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
        .icon(Icon::Play);
    let button = if shape == Shape::Narrow { button.wordless() } else { button };
    let standings = slot.bind(|saved| text::standings(&saved.game));
    let standings = fitted_paragraph(standings, Size::Snug, Tone::InkSoft, Justify::Left);
    let height = if shape == Shape::Narrow { NARROW_STANDINGS_HEIGHT } else { STANDINGS_HEIGHT };
    let words = children![
        (row(), children![fitted(title, Size::Body, Tone::Ink)]),
        (row().high(height), children![standings]),
    ];
    (
        well(Node { padding: UiRect::axes(px(WIDE_GAP), px(TIGHT_GAP)), ..row() }),
        children![(column().stretchy().gap(0.0), words), button.on_press(resume)],
    )
}
