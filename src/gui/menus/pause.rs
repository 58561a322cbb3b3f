//! The menu that Escape opens.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Menu, open, spawns_dialog};
use crate::art::Icon;
use crate::gui::GameState;
use crate::gui::dealer::Dealer;
use crate::gui::input::DefaultFocus;
use crate::gui::playing::TurnOrder;
use crate::gui::widgets::*;
use crate::narration::window as words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawns_dialog(|menu| menu == Menu::Pause, spawn_menu));
}

fn spawn_menu(mut commands: Commands, state: Res<State<GameState>>) {
    dialog(&mut commands, words::MENU, 440.0, |menu| {
        let tall = || Node { height: px(56), ..default() };
        let item = |words, icon| button(words).icon(icon).node(tall());
        item(words::RESUME, Icon::Play)
            .primary()
            .spawn(menu, open(Menu::Closed))
            .insert(DefaultFocus);
        menu.spawn(grid(2)).with_children(|grid| {
            item(words::HOW_TO_PLAY, Icon::Help).spawn(grid, open(Menu::HowToPlay));
            item(words::SETTINGS, Icon::Settings).spawn(grid, open(Menu::Settings));
            if *state != GameState::Setup {
                item(words::RESTART, Icon::Replay).spawn(grid, restart);
                item(words::NEW_GAME, Icon::Plus).spawn(grid, new_game);
            }
            item(words::WINNERS, Icon::Trophy).spawn(grid, open(Menu::Winners));
            item(words::EARLIER_GAMES, Icon::Clock).spawn(grid, open(Menu::EarlierGames));
            item(words::PRINT_BOARD, Icon::Print).spawn(grid, open(Menu::Print));
            item(words::QUIT, Icon::Quit).spawn(grid, quit);
        });
    });
}

fn restart(_: On<Activate>, mut commands: Commands, mut dealer: Dealer, turns: Res<TurnOrder>) {
    let game = turns.game();
    if (game.moves().is_empty() && game.choice().is_none()) || game.winner().is_some() {
        dealer.again(&turns);
    } else {
        commands.set_state(Menu::ConfirmRestart);
    }
}

fn new_game(_: On<Activate>, mut commands: Commands) {
    commands.set_state(GameState::Setup);
    commands.set_state(Menu::Closed);
}

fn quit(_: On<Activate>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
