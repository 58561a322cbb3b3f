//! The menu that Escape opens, and the pause that any dialog brings.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::confirm::confirm_new_game;
use crate::art::Icon;
use crate::gui::game::PlayAgain;
use crate::gui::playback::Shown;
use crate::gui::state::{GameState, Menu};
use crate::gui::ui::*;
use crate::text::{Phrase, phrase};

/// Of each column of items.
const WIDTH: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Menu::Closed), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnEnter(Menu::Closed), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(Update, while_open(|menu| menu == Menu::Pause, spawn_menu))
        .add_systems(Update, while_open(|menu| menu == Menu::ConfirmRestart, spawn_question));
}

fn spawn_menu(mut commands: Commands, shown: Option<Res<Shown>>, shape: Res<Shape>) {
    let columns = if *shape == Shape::Low { 3 } else { 2 };
    let size = if shape.is_phone() { Size::Snug } else { Size::Body };
    let item = |id: &'static str, words: Phrase, icon: Icon| {
        button(id, words).icon(icon).size(size).node(block().high(BIG_TARGET))
    };
    let leads_to = |menu, id, words, icon| item(id, words, icon).on_press(open(menu));
    let resume = item("resume", phrase!("menu-resume"), Icon::Play).primary();
    let in_game = shown.is_some();
    let restart = item("restart", phrase!("menu-restart"), Icon::Replay).on_press(restart);
    let new_game = item("new-game", phrase!("setup-new-game"), Icon::Plus).on_press(new_game);
    let items = Children::spawn((
        spawn_all([
            leads_to(Menu::HowToPlay, "how-to-play", phrase!("menu-how-to-play"), Icon::Help),
            leads_to(Menu::Settings, "settings", phrase!("settings-title"), Icon::Settings),
        ]),
        spawn_all(in_game.then_some(restart)),
        spawn_all(in_game.then_some(new_game)),
        spawn_all([
            leads_to(Menu::Winners, "winners", phrase!("records-winners"), Icon::Trophy),
            leads_to(Menu::EarlierGames, "earlier-games", phrase!("records-earlier"), Icon::Clock),
            leads_to(Menu::Print, "print", phrase!("print-title"), Icon::Print),
        ]),
        Spawn(
            item("quit", phrase!("menu-quit"), Icon::Quit)
                .on_press(|_: On<Activate>, mut commands: Commands| quit(&mut commands)),
        ),
    ));
    commands.spawn(dialog(
        phrase!("menu-title"),
        WIDTH * f32::from(columns),
        (
            Spawn((resume.on_press(open(Menu::Closed)), DefaultFocus(true))),
            Spawn((grid(columns), items)),
        ),
    ));
}

fn spawn_question(mut commands: Commands) {
    commands.spawn(confirm_new_game(|commands| commands.trigger(PlayAgain)));
}

fn restart(_: On<Activate>, mut commands: Commands, shown: Res<Shown>) {
    if shown.is_unfinished() {
        commands.set_state(Menu::ConfirmRestart);
    } else {
        commands.trigger(PlayAgain);
    }
}

fn new_game(_: On<Activate>, mut commands: Commands) {
    commands.set_state(GameState::Setup);
    commands.set_state(Menu::Closed);
}

pub(crate) fn quit(commands: &mut Commands) {
    if std::env::var_os("SNL_IGNORE_QUIT").is_none() {
        commands.write_message(AppExit::Success);
    }
}
