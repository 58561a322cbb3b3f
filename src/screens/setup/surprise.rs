//! A board made on the spot: short, medium or long.

use odds::{Length, surprise_board};
use session::fresh_seed;

use super::draft::Draft;
use crate::prelude::*;

const WIDTH: f32 = 470.0;
const SHORT_TILE: f32 = 110.0;
/// How much taller each tile is than the one before.
const TILE_GROWTH: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::Surprise, spawn_lengths));
}

fn spawn_lengths(mut commands: Commands) {
    let lengths = [
        (Length::Short, phrase!("boards-short")),
        (Length::Medium, phrase!("boards-medium")),
        (Length::Long, phrase!("boards-long")),
    ];
    let tiles = lengths.into_iter().enumerate().map(|(index, (length, words))| {
        let tile = button(("length", index), words)
            .tile(Picture::Surprise)
            .kind(ButtonKind::Quiet)
            .high(SHORT_TILE + TILE_GROWTH * index as f32)
            .on_press(order(length));
        (tile, DefaultFocus(length == Length::Medium))
    });
    let tiles = (grid(3).aligned(AlignItems::End), children_of(tiles));
    commands.spawn(dialog(phrase!("boards-surprise-me"), WIDTH, Spawn(tiles)));
}

#[derive(Component)]
struct Ordered;

/// The action of a button that makes a board. If several are pressed, the last one counts.
fn order(length: Length) -> impl Fn(On<Activate>, Commands, Res<Workers>) {
    move |_, mut commands, workers| {
        let making = workers
            .think(length, |length| NamedBoard::surprise(surprise_board(length, fresh_seed())));
        let choose = |board, world: &mut World| {
            world.resource_mut::<Draft>().choose_board(board);
            world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
        };
        commands.run_system_cached(despawn_all::<Ordered>);
        commands.spawn((Ordered, making.then(choose), DespawnOnExit(Menu::Surprise)));
    }
}
