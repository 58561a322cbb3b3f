//! Marks on the board while a player thinks: whose counter it is, and where each die would land.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;

use super::flourish::flourish;
use super::layer::{GameLayer, height};
use crate::art::CELL;
use crate::gui::board::{BoardMap, board_sprite};
use crate::gui::playback::{Pace, Shown};
use crate::gui::state::Turn;
use crate::gui::ui::{Picture, bind, children_of, each};
use crate::rules::{Cell, Counter, Face};

/// A few bounces and no more, so that the window can go back to sleep.
const BECKON: Duration = Duration::from_millis(900);
const RING: f32 = 1.24 * CELL;
const BADGE: f32 = 0.5 * CELL;
/// From a ring's centre to that of the die on its corner, each way.
const BADGE_OFFSET: f32 = 0.34 * CELL;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_marks).add_observer(beckon);
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Mark {
    cell: Cell,
    counter: Counter,
    /// The die that would lead here.
    die: Option<Face>,
}

fn marks(shown: &Shown) -> Vec<Mark> {
    let mark = |cell, die| Mark { cell, die, counter: shown.counter(shown.player) };
    let own = shown.positions[shown.player];
    let own = (shown.turn == Turn::Waiting && own != 0).then(|| mark(own, None));
    let options = shown.options().into_iter().flatten();
    let landings = options.filter_map(|option| Some(mark(*option.walk.last()?, Some(option.roll))));
    own.into_iter().chain(landings).collect()
}

fn follow_marks(layer: On<Add, GameLayer>, mut commands: Commands, map: Res<BoardMap>) {
    let map = map.clone();
    let rings = each(bind(marks), move |&mark| ring(mark, map.centre(mark.cell)));
    commands.spawn((ChildOf(layer.entity), Transform::default(), Visibility::default(), rings));
}

fn ring(mark: Mark, place: Vec2) -> impl Bundle + use<> {
    let height = if mark.die.is_some() { height::SPARK } else { height::RING };
    let badge = |face| {
        let corner = Transform::from_xyz(BADGE_OFFSET, BADGE_OFFSET, 1.0);
        (board_sprite(Picture::DieFace(face), Vec2::splat(BADGE)), corner)
    };
    (
        (mark, board_sprite(Picture::Ring(mark.counter), Vec2::splat(RING))),
        Transform::from_translation(place.extend(height)),
        children_of(mark.die.map(badge)),
    )
}

fn beckon(mark: On<Add, Mark>, mut commands: Commands, pace: Pace) {
    if pace.is_lively() {
        commands.entity(mark.entity).try_insert(flourish(BECKON, |marker, time| {
            marker.scale = Vec3::splat(1.0 + 0.3 * (1.0 - time) * (3.0 * PI * time).sin().abs());
        }));
    }
}
