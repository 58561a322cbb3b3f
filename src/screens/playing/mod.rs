//! A game in progress: the interface round the board, and what moves on it.

mod alerts;
mod big_button;
mod cards;
mod controls;
mod counting;
mod day;
mod die;
mod frame;
mod number_keys;
mod on_board;
mod question;
mod real_die;
mod stars;
mod task;
mod who_goes;

use bevy::ui_widgets::observe;
use ui::engine::Say;

use self::alerts::{report, starting_alert, turn_banner};
use self::big_button::big_button;
use self::controls::{choose_by_square, dice_tray};
use self::counting::squares_to_count;
use self::frame::spawn_frame;
use self::on_board::answer_touch;
#[cfg(test)]
pub(crate) use self::on_board::{PlayerCounter, Spotlight, TurnPin};
use super::together::react_button;
use crate::board::{BoardArt, zoomable};
use crate::menus::BoardInUse;
use crate::playback::Shown;
use crate::prelude::*;

/// For one die and for two, beside the words in a tall window.
const TALL_TRAY_WIDTHS: [f32; 2] = [136.0, 200.0];
const NARROW_TRAY_WIDTHS: [f32; 2] = [112.0, 176.0];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((number_keys::plugin, die::plugin, on_board::plugin))
        .add_plugins((counting::plugin, question::plugin, day::plugin))
        .add_systems(OnEnter(GameState::Playing), tell_menus)
        .add_systems(Update, while_showing(GameState::Playing, spawn_screen));
}

fn tell_menus(mut commands: Commands, shown: Res<Shown>) {
    let (art, rules) = (BoardArt::new(shown.board.clone()), *shown.game.rules());
    commands.insert_resource(BoardInUse { art, rules, asks: shown.game.asks() });
}

fn spawn_screen(
    mut commands: Commands,
    shape: Res<Shape>,
    text: Res<TextScale>,
    shown: Res<Shown>,
) {
    let (shape, dice) = (*shape, shown.dice_count());
    let parts = spawn_frame(&mut commands, shape, text.is_large(), &shown);
    commands
        .entity(parts.board)
        .insert((starting_alert(shape), observe(choose_by_square)))
        .with_child(task::task_card(shape))
        .insert(observe(answer_touch))
        .insert(squares_to_count())
        .insert(observe(who_goes::choose_on_board))
        .insert(zoomable());
    let mut footer = commands.entity(parts.footer);
    if shape == Shape::Tall {
        let tray = dice_tray(block().wide(TALL_TRAY_WIDTHS[dice - 1]), dice, shape);
        let words = (
            column().stretchy().justified(JustifyContent::Center),
            children![beside_buttons(report(shape, &shown)), turn_banner(shape), big_button(shape)],
        );
        footer.with_child((block().stretchy().gap(GAP), children![tray, words]));
    } else if shape == Shape::Narrow {
        let tray = dice_tray(block().wide(NARROW_TRAY_WIDTHS[dice - 1]), dice, shape);
        let turn = (
            column().stretchy().justified(JustifyContent::Center),
            children![turn_banner(shape), big_button(shape)],
        );
        footer
            .with_child(beside_buttons(report(shape, &shown)))
            .with_child((block().stretchy().gap(GAP), children![tray, turn]));
    } else {
        footer
            .with_child(report(shape, &shown))
            .with_child(dice_tray(block().stretchy(), dice, shape))
            .with_child(turn_banner(shape))
            .with_child(beside_buttons(big_button(shape)));
    }
}

/// Puts `node` in a row with the buttons that only some games have.
fn beside_buttons(node: impl Bundle) -> impl Bundle {
    let say_again = || {
        button("say-again", phrase!("menu-say-again")).only_icon(Icon::SayAgain).on_press(
            |_: On<Activate>, mut commands: Commands, shown: Res<Shown>| {
                commands.trigger(Say(shown.recap()));
            },
        )
    };
    let say_again = (block(), when(bind(|prefs: &Prefs| prefs.voice), say_again));
    (
        row().rigid().gap(TIGHT_GAP),
        children![(column().stretchy(), children![node]), say_again, react_button()],
    )
}
