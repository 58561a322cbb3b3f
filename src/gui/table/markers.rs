//! Marks on the board while a player thinks: whose counter it is, and where each die would land.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;

use super::board::{BoardSprite, board_sprite};
use super::effects::flourish;
use super::height;
use crate::art::CELL;
use crate::gui::board_map::BoardMap;
use crate::gui::pacing::Pace;
use crate::gui::pictures::Picture;
use crate::gui::playing::{Turn, TurnOrder};

/// A few bounces and no more, so that the window can go back to sleep.
const BECKON: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Turn::Waiting), ring_current_cell)
        .add_systems(OnEnter(Turn::Choosing), mark_landings);
}

fn beckon(marker: &mut EntityCommands, pace: &Pace) {
    if pace.is_lively() {
        marker.insert(flourish(BECKON, |marker, time| {
            marker.scale = Vec3::splat(1.0 + 0.3 * (1.0 - time) * (3.0 * PI * time).sin().abs());
        }));
    }
}

fn ring_current_cell(
    mut commands: Commands,
    board: Single<Entity, With<BoardSprite>>,
    (map, turns): (Res<BoardMap>, Res<TurnOrder>),
    pace: Pace,
) {
    let (cell, counter) = (turns.game().positions()[turns.game().next()], turns.seat().counter());
    if cell != 0 {
        let mut ring = commands.spawn((
            board_sprite(Picture::Ring(counter), Vec2::splat(1.24 * CELL)),
            Transform::from_translation(map.centre(cell).extend(height::RING)),
            ChildOf(*board),
            DespawnOnExit(Turn::Waiting),
        ));
        beckon(&mut ring, &pace);
    }
}

fn mark_landings(
    mut commands: Commands,
    board: Single<Entity, With<BoardSprite>>,
    (map, turns): (Res<BoardMap>, Res<TurnOrder>),
    pace: Pace,
) {
    for face in turns.game().choice().into_iter().flatten() {
        let Some(&cell) = turns.game().preview(face).walk.last() else { continue };
        let mut marker = commands.spawn((
            board_sprite(Picture::Ring(turns.seat().counter()), Vec2::splat(1.24 * CELL)),
            Transform::from_translation(map.centre(cell).extend(height::SPARK)),
            ChildOf(*board),
            DespawnOnExit(Turn::Choosing),
            children![(
                board_sprite(Picture::DieFace(face), Vec2::splat(0.5 * CELL)),
                Transform::from_xyz(0.34 * CELL, 0.34 * CELL, 1.0),
            )],
        ));
        beckon(&mut marker, &pace);
    }
}
