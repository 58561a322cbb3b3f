//! Asks before a new game takes the place of an unfinished one.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Menu, spawns_dialog};
use crate::gui::dealer::Dealer;
use crate::gui::input::DefaultFocus;
use crate::gui::playing::TurnOrder;
use crate::gui::setup::start_draft;
use crate::gui::widgets::*;
use crate::narration::window as words;

pub(super) fn plugin(app: &mut App) {
    let is_open = |menu| matches!(menu, Menu::ConfirmNewGame | Menu::ConfirmRestart);
    app.add_systems(Update, spawns_dialog(is_open, spawn_question));
}

fn spawn_question(mut commands: Commands) {
    dialog(&mut commands, words::CONFIRM_TITLE, 440.0, |dialog| {
        dialog.spawn((
            padded(GAP, default()),
            children![paragraph(words::CONFIRM_BODY, Size::Body, Tone::Ink)],
        ));
        dialog.spawn(row()).with_children(|answers| {
            let answer =
                |words| button(words).node(Node { height: px(56), ..default() }).stretchy();
            answer(words::CONFIRM_NO).spawn(answers, close_dialog).insert(DefaultFocus);
            answer(words::CONFIRM_YES).primary().spawn(answers, start);
        });
    });
}

fn start(_: On<Activate>, mut commands: Commands, menu: Res<State<Menu>>) {
    commands.set_state(Menu::Closed);
    if *menu == Menu::ConfirmRestart {
        commands
            .run_system_cached(|mut dealer: Dealer, turns: Res<TurnOrder>| dealer.again(&turns));
    } else {
        commands.run_system_cached(start_draft);
    }
}
