//! Setup: who is playing, on which board, by which rules.

mod board_panel;
mod draft;
mod dropped_files;
mod length;
mod name_field;
mod seats;
mod start;

use bevy::prelude::*;

pub(super) use self::draft::Draft;
pub(super) use self::name_field::{nameable, spawn_name_field};
use self::start::Unfinished;
pub(super) use self::start::start_draft;
use super::menus::spawn_masthead;
use super::screen::{Screen, Shape, screen};
use super::widgets::{clear, column, stretchy};
use super::{GameState, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        draft::plugin,
        dropped_files::plugin,
        length::plugin,
        name_field::plugin,
        start::plugin,
    ))
    .add_systems(
        Update,
        (
            clear::<Screen>.in_set(Stage::Clear).run_if(resource_changed::<Draft>),
            spawn_screen.in_set(Stage::Spawn).run_if(not(any_with_component::<Screen>)),
        )
            .run_if(in_state(GameState::Setup)),
    );
}

fn spawn_screen(
    mut commands: Commands,
    shape: Res<Shape>,
    draft: Res<Draft>,
    unfinished: Res<Unfinished>,
) {
    let shape = *shape;
    commands.spawn(screen(GameState::Setup, shape)).with_children(|root| {
        if shape == Shape::Tall {
            spawn_masthead(root, shape);
            board_panel::spawn(root, shape, &draft);
            seats::spawn(root, shape, &draft);
            start::spawn_buttons(root, shape, &unfinished);
        } else {
            board_panel::spawn(root, shape, &draft);
            let side = Node { width: px(shape.pick(420, 350, 0)), flex_shrink: 0.0, ..column() };
            root.spawn(side).with_children(|side| {
                spawn_masthead(side, shape);
                seats::spawn_parade(side, stretchy(default()), &draft);
                seats::spawn(side, shape, &draft);
                start::spawn_buttons(side, shape, &unfinished);
            });
        }
    });
}
