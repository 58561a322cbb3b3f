//! A game in progress: the interface round the board, and what moves on it.

mod alerts;
mod big_button;
mod cards;
mod controls;
mod counting;
mod day;
mod die;
mod frame;
mod on_board;
mod question;
mod real_die;
mod who_goes;

use bevy::ui_widgets::observe;

use self::alerts::{report, starting_alert, turn_banner};
use self::big_button::big_button;
use self::controls::{choose_by_square, dice_tray};
use self::counting::squares_to_count;
use self::frame::spawn_frame;
use self::on_board::answer_touch;
#[cfg(test)]
pub(crate) use self::on_board::{PlayerCounter, Spotlight, TurnPin};
use super::together::beside_reactions;
use crate::board::{BoardArt, zoomable};
use crate::menus::BoardInUse;
use crate::playback::Shown;
use crate::prelude::*;

/// For one die and for two, beside the words in a tall window.
const TALL_TRAY_WIDTHS: [f32; 2] = [136.0, 200.0];
const NARROW_TRAY_WIDTHS: [f32; 2] = [112.0, 176.0];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((controls::plugin, die::plugin, on_board::plugin))
        .add_plugins((counting::plugin, question::plugin, real_die::plugin))
        .add_plugins((day::plugin, who_goes::plugin))
        .add_systems(OnEnter(GameState::Playing), tell_menus)
        .add_systems(Update, while_showing(GameState::Playing, spawn_screen));
}

fn tell_menus(mut commands: Commands, shown: Res<Shown>) {
    let (art, rules) = (BoardArt::new(shown.board.clone()), *shown.game.rules());
    commands.insert_resource(BoardInUse { art, rules, has_questions: shown.game.has_questions() });
}

fn spawn_screen(mut commands: Commands, shape: Res<Shape>, shown: Res<Shown>) {
    let (shape, dice) = (*shape, shown.dice_count());
    let parts = spawn_frame(&mut commands, shape, &shown);
    commands
        .entity(parts.board)
        .insert((starting_alert(shape), observe(choose_by_square)))
        .insert(observe(answer_touch))
        .insert(squares_to_count())
        .insert(who_goes::friends_to_choose())
        .insert(zoomable());
    let mut footer = commands.entity(parts.footer);
    if shape == Shape::Tall {
        let tray = dice_tray(block().wide(TALL_TRAY_WIDTHS[dice - 1]), dice);
        let words = (
            column().stretchy().justified(JustifyContent::Center),
            children![
                beside_reactions(report(shape, &shown)),
                turn_banner(shape),
                big_button(shape)
            ],
        );
        footer.with_child((block().stretchy().gap(GAP), children![tray, words]));
    } else if shape == Shape::Narrow {
        let tray = dice_tray(block().wide(NARROW_TRAY_WIDTHS[dice - 1]), dice);
        let turn = (
            column().stretchy().justified(JustifyContent::Center),
            children![turn_banner(shape), big_button(shape)],
        );
        footer
            .with_child(beside_reactions(report(shape, &shown)))
            .with_child((block().stretchy().gap(GAP), children![tray, turn]));
    } else {
        footer
            .with_child(report(shape, &shown))
            .with_child(dice_tray(block().stretchy(), dice))
            .with_child(turn_banner(shape))
            .with_child(beside_reactions(big_button(shape)));
    }
}
