//! A game in progress: the turn's phases, and the interface round the board.

mod adviser;
mod alerts;
mod beats;
mod cards;
mod controls;
mod die;
mod frame;
mod shown;
mod turn;
mod turn_order;

use bevy::prelude::*;

pub(super) use self::adviser::Adviser;
pub(super) use self::beats::{Beat, BeatBegan};
pub(super) use self::frame::frame;
pub(super) use self::shown::Shown;
pub(super) use self::turn::Turn;
pub(super) use self::turn_order::TurnOrder;
use super::screen::{Screen, Shape};
use super::widgets::{Parent, column, row, stretchy};
use super::{GameState, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((turn::plugin, beats::plugin, adviser::plugin))
        .add_plugins((alerts::plugin, cards::plugin, controls::plugin, die::plugin))
        .add_systems(
            Update,
            spawn_screen
                .in_set(Stage::Spawn)
                .run_if(in_state(GameState::Playing))
                .run_if(not(any_with_component::<Screen>)),
        );
}

fn spawn_screen(mut commands: Commands, shape: Res<Shape>, turns: Res<TurnOrder>) {
    let shape = *shape;
    let footer = |footer: &mut Parent| match shape {
        Shape::Tall => {
            footer
                .spawn(Node { align_items: AlignItems::Stretch, ..stretchy(row()) })
                .with_children(|row| {
                    let width = px(if turns.dice_count() == 1 { 136 } else { 200 });
                    controls::spawn_dice(
                        row,
                        shape,
                        Node { width, ..default() },
                        turns.dice_count(),
                    );
                    let middle =
                        Node { justify_content: JustifyContent::Center, ..stretchy(column()) };
                    row.spawn(middle).with_children(|column| {
                        alerts::spawn_report(column, shape);
                        alerts::spawn_turn_banner(column, shape);
                        controls::spawn_roll_button(column, shape);
                    });
                });
        }
        Shape::Wide | Shape::Squat => {
            alerts::spawn_report(footer, shape);
            controls::spawn_dice(footer, shape, stretchy(default()), turns.dice_count());
            alerts::spawn_turn_banner(footer, shape);
            controls::spawn_roll_button(footer, shape);
        }
    };
    let over_board = |slot: &mut Parent| alerts::spawn_starting_alert(slot, turns.game());
    frame(&mut commands, GameState::Playing, shape, turns.game(), over_board, footer);
}
