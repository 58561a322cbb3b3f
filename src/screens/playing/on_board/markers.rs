//! Marks on the board: whose counter is next, where each choice would land, the squares to be
//! counted, and the numbers of the squares that counters stand on.

use std::f32::consts::PI;

use art::CELL;
use bevy::math::CompassOctant;
use ui::engine::animation::animation;

use super::counters::PlayerCounter;
use super::layer::{FollowShown, GameLayer, height};
use crate::board::{
    BoardMap, CounterPose, board_sprite, cell_badge, cell_beside, tinted_board_sprite,
};
use crate::playback::{Counting, Pace, Shown};
use crate::prelude::*;
use crate::screens::playing::counting::button_square;

const BECKON: Duration = Duration::from_millis(900);
const RING: f32 = 1.24 * CELL;
const NUMBER: f32 = 0.78 * CELL;
const BADGE: f32 = 0.5 * CELL;
/// From a ring's centre to that of the die on its corner, each way.
const BADGE_OFFSET: f32 = 0.34 * CELL;
const FAINT_FRIEND: f32 = 0.74 * CELL;
const FAINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.85);
const PIN: f32 = 0.58 * CELL;
/// From the middle of a counter to the top of its head.
const CROWN: f32 = 0.42 * CELL;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_marks)
        .add_observer(beckon)
        .add_systems(Update, hover_pin.in_set(FollowShown));
}

/// A square that is pointed out.
#[derive(Component, Clone, PartialEq)]
struct Mark {
    cell: Cell,
    counter: Counter,
    sign: Sign,
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// This die would lead there.
    Die(Face),
    /// A team's roll would take this friend there, and perhaps it is the one to choose.
    Friend {
        outfit: Outfit,
        pose: CounterPose,
        is_hinted: bool,
    },
    /// The square to press, or the one that the cursor is on. Each slip makes it beckon again.
    Ring {
        slips: u8,
    },
    Number {
        slips: u8,
    },
}

#[derive(Component)]
pub(crate) struct TurnPin;

fn marks(shown: &Shown, map: &BoardMap) -> Vec<Mark> {
    if shown.is_team_choosing() {
        return landings(shown, map);
    }
    let counter = shown.counter(shown.game.mover());
    let mark = |cell, sign| Mark { cell, counter, sign };
    let Some(it @ &Counting { slips, .. }) = shown.counting.as_ref() else {
        let options = shown.outlooks().into_iter().flatten();
        return options.filter_map(|it| Some(mark(*it.walk.last()?, Sign::Die(it.roll)))).collect();
    };
    let numbers = it.numbered().iter().map(|&cell| mark(cell, Sign::Number { slips }));
    numbers.chain(button_square(it).map(|cell| mark(cell, Sign::Ring { slips }))).collect()
}

/// A faint copy of each friend, on the square that a team's roll would take it to.
fn landings(shown: &Shown, map: &BoardMap) -> Vec<Mark> {
    let options = shown.counter_options().into_iter().filter(|_| shown.shows_outlooks());
    let (seats, cells): (Vec<_>, Vec<_>) =
        options.filter_map(|it| Some((it.mover(), *it.walk.last()?))).unzip();
    let landing = |(index, &seat): (usize, &usize)| {
        let (outfit, pose) = (shown.outfit(seat), CounterPose::resting(map, &cells, index));
        let sign = Sign::Friend { outfit, pose, is_hinted: shown.hint() == Some(seat) };
        Mark { cell: cells[index], counter: outfit.counter, sign }
    };
    seats.iter().enumerate().map(landing).collect()
}

/// The squares whose numbers a player's counter would hide: the one that it rests on and, while it
/// stands on a burst, the one to the right.
fn hidden_numbers(shown: &Shown, map: &BoardMap, player: usize) -> Vec<Cell> {
    // Whoever counts on needs the number to count from.
    let is_still = shown.acting != Some(player) || shown.turn == Turn::Counting;
    let cell = shown.positions.get(player).copied().filter(|&cell| cell != 0 && is_still);
    let beside = cell.filter(|_| shown.is_next(player) && !shown.is_in_a_huddle(player));
    let beside = beside.and_then(|it| cell_beside(shown.game.board(), it, CompassOctant::East));
    cell.into_iter().chain(beside.filter(|&it| map.has_number_in_the_corner(it))).collect()
}

fn follow_marks(
    layer: On<Add, GameLayer>,
    mut commands: Commands,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    theme: Res<CurrentTheme>,
) {
    let holder = || (ChildOf(layer.entity), Transform::default(), Visibility::default());
    let (marks_map, signs_map) = (map.clone(), map.clone());
    let marks = bind(move |shown| marks(shown, &marks_map));
    commands.spawn((holder(), each(marks, move |mark| sign(mark, signs_map.centre(mark.cell)))));
    for player in 0..shown.positions.len() {
        let (map, cells_map, theme) = (map.clone(), map.clone(), *theme);
        let cells = bind(move |shown| hidden_numbers(shown, &cells_map, player));
        let number = move |&cell: &Cell| cell_badge(&map, &theme, cell);
        commands.spawn((holder(), each(cells, number)));
    }
    let pin = bind(|shown: &Shown| Picture::TurnPin(shown.counter(shown.player)));
    commands
        .spawn((holder(), TurnPin, board_sprite(pin, Vec2::splat(PIN))))
        .insert(Visibility::Hidden);
}

fn sign(mark: &Mark, place: Vec2) -> impl Bundle + use<> {
    let (picture, side, lift) = match mark.sign {
        Sign::Number { .. } => (Picture::Step(mark.counter, mark.cell), NUMBER, 1.0),
        Sign::Friend { is_hinted: true, .. } => (Picture::Ring(mark.counter), RING, 0.5),
        _ => (Picture::Ring(mark.counter), RING, 0.0),
    };
    let badge = match mark.sign {
        Sign::Die(face) => {
            Some((Picture::DieFace(face), BADGE, Vec2::splat(BADGE_OFFSET), Color::WHITE))
        }
        Sign::Friend { outfit, pose, .. } => {
            let side = FAINT_FRIEND * pose.size.min(1.0);
            Some((Picture::Counter(outfit, Mood::Happy), side, pose.at - place, FAINT))
        }
        _ => None,
    };
    let badge = badge.map(|(picture, side, at, tint)| {
        (
            tinted_board_sprite(picture, Vec2::splat(side), tint),
            Transform::from_translation(at.extend(1.0)),
        )
    });
    (
        (mark.clone(), board_sprite(picture, Vec2::splat(side))),
        Transform::from_translation(place.extend(height::SPARK + lift)),
        children_of(badge),
    )
}

/// Keeps the pin over the counter whose turn it is, following its bounces.
fn hover_pin(
    pin: Single<(&mut Transform, &mut Visibility), With<TurnPin>>,
    counters: Query<(&PlayerCounter, &CounterPose, &Children)>,
    stances: Query<&Stance>,
    shown: Res<Shown>,
) {
    let (mut transform, mut visibility) = pin.into_inner();
    let Some((_, counter_pose, parts)) = counters.iter().find(|it| it.0.player == shown.player)
    else {
        return;
    };
    let is_thinking =
        matches!(shown.turn, Turn::Waiting | Turn::Rolling) || shown.options().is_some();
    visibility.set_if_neq(visible_if(is_thinking && shown.positions[shown.player] != 0));
    let lift = stances.get(parts[0]).map_or(0.0, |stance| stance.lift);
    let place = counter_pose.at + Vec2::Y * (counter_pose.size * (CROWN + lift) + PIN / 2.0);
    transform.set_if_neq(Transform::from_translation(place.extend(height::SPARK)));
}

fn beckon(mark: On<Add, Mark>, mut commands: Commands, pace: Pace) {
    if pace.is_lively() {
        commands.entity(mark.entity).try_insert(animation(
            BECKON,
            |marker: &mut Transform, time| {
                marker.scale =
                    Vec3::splat(1.0 + 0.3 * (1.0 - time) * (3.0 * PI * time).sin().abs());
            },
        ));
    }
}
