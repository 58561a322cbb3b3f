//! The menu that Escape opens, and the pause that any dialog brings.

use bevy::prelude::*;

use super::confirm::{confirm, confirm_new_game};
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
        .add_systems(Update, while_open(|menu| menu == Menu::ConfirmRestart, ask_to_restart))
        .add_systems(Update, while_open(|menu| menu == Menu::ConfirmLeave, ask_to_leave))
        .add_systems(Update, while_open(|menu| menu == Menu::ConfirmQuit, ask_to_quit));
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
    let ends_game = [
        leads_to(Menu::ConfirmRestart, "restart", phrase!("menu-restart"), Icon::Replay),
        leads_to(Menu::ConfirmLeave, "new-game", phrase!("setup-new-game"), Icon::Plus),
    ];
    let items = Children::spawn((
        spawn_all([
            leads_to(Menu::HowToPlay, "how-to-play", phrase!("menu-how-to-play"), Icon::Help),
            leads_to(Menu::Settings, "settings", phrase!("settings-title"), Icon::Settings),
        ]),
        spawn_all(ends_game.into_iter().filter(|_| in_game)),
        spawn_all([
            leads_to(Menu::Winners, "winners", phrase!("records-winners"), Icon::Trophy),
            leads_to(Menu::EarlierGames, "earlier-games", phrase!("records-earlier"), Icon::Clock),
            leads_to(Menu::Print, "print", phrase!("print-title"), Icon::Print),
            leads_to(Menu::ConfirmQuit, "quit", phrase!("menu-quit"), Icon::Quit),
        ]),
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

/// What becomes of the game that is on the screen.
fn reassurance(shown: Option<&Shown>, if_unfinished: Phrase) -> Phrase {
    if shown.is_some_and(Shown::is_unfinished) {
        if_unfinished
    } else {
        phrase!("menu-nothing-lost")
    }
}

fn ask_to_restart(mut commands: Commands, shown: Res<Shown>) {
    let reason = reassurance(Some(&shown), phrase!("menu-confirm-body"));
    commands
        .spawn(confirm_new_game(reason, |commands| commands.trigger(PlayAgain { after: None })));
}

fn ask_to_leave(mut commands: Commands, shown: Res<Shown>) {
    let reason = reassurance(Some(&shown), phrase!("menu-game-is-saved"));
    commands.spawn(confirm_new_game(reason, |commands| commands.set_state(GameState::Setup)));
}

fn ask_to_quit(mut commands: Commands, shown: Option<Res<Shown>>) {
    let reason = reassurance(shown.as_deref(), phrase!("menu-game-is-saved"));
    commands.spawn(confirm(phrase!("menu-quit-title"), reason, phrase!("menu-quit"), quit));
}

fn quit(commands: &mut Commands) {
    if std::env::var_os("SNL_IGNORE_QUIT").is_none() {
        commands.write_message(AppExit::Success);
    }
}
