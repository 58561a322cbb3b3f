//! Marks on the board: whose counter is next, where each die would land, the squares to be
//! counted, and the numbers of the squares that counters stand on.

use std::f32::consts::PI;

use art::CELL;
use ui::engine::animation::animation;

use super::counters::PlayerCounter;
use super::layer::{FollowShown, GameLayer, height};
use crate::board::{BoardMap, CounterPose, board_sprite, cell_badge};
use crate::playback::{Counting, Pace, Shown};
use crate::prelude::*;
use crate::screens::playing::counting::button_square;

const BECKON: Duration = Duration::from_millis(900);
const RING: f32 = 1.24 * CELL;
const NUMBER: f32 = 0.78 * CELL;
const BADGE: f32 = 0.5 * CELL;
/// From a ring's centre to that of the die on its corner, each way.
const BADGE_OFFSET: f32 = 0.34 * CELL;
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

fn marks(shown: &Shown) -> Vec<Mark> {
    let counter = shown.counter(shown.player);
    let mark = |cell, sign| Mark { cell, counter, sign };
    let Some(it @ &Counting { slips, .. }) = shown.counting.as_ref() else {
        let options = shown.outlooks().into_iter().flatten();
        return options.filter_map(|it| Some(mark(*it.walk.last()?, Sign::Die(it.roll)))).collect();
    };
    let numbers = it.numbered().iter().map(|&cell| mark(cell, Sign::Number { slips }));
    numbers.chain(button_square(it).map(|cell| mark(cell, Sign::Ring { slips }))).collect()
}

/// The square that a player's counter is resting on, if any.
fn resting_cell(shown: &Shown, player: usize) -> Vec<Cell> {
    // Whoever counts on needs the number to count from.
    let is_still = shown.acting != Some(player) || shown.turn == Turn::Counting;
    let cell = shown.positions.get(player).filter(|&&cell| cell != 0 && is_still);
    Vec::from_iter(cell.copied())
}

fn follow_marks(
    layer: On<Add, GameLayer>,
    mut commands: Commands,
    map: Res<BoardMap>,
    shown: Res<Shown>,
    theme: Res<CurrentTheme>,
) {
    let holder = || (ChildOf(layer.entity), Transform::default(), Visibility::default());
    let own_map = map.clone();
    commands
        .spawn((holder(), each(bind(marks), move |mark| sign(mark, own_map.centre(mark.cell)))));
    for player in 0..shown.positions.len() {
        let (map, theme) = (map.clone(), *theme);
        let number = move |&cell: &Cell| cell_badge(&map, &theme, cell);
        commands.spawn((holder(), each(bind(move |shown| resting_cell(shown, player)), number)));
    }
    let pin = bind(|shown: &Shown| Picture::TurnPin(shown.counter(shown.player)));
    commands
        .spawn((holder(), TurnPin, board_sprite(pin, Vec2::splat(PIN))))
        .insert(Visibility::Hidden);
}

fn sign(mark: &Mark, place: Vec2) -> impl Bundle + use<> {
    let (picture, side, lift) = match mark.sign {
        Sign::Number { .. } => (Picture::Step(mark.counter, mark.cell), NUMBER, 1.0),
        Sign::Die(_) | Sign::Ring { .. } => (Picture::Ring(mark.counter), RING, 0.0),
    };
    let corner = Transform::from_xyz(BADGE_OFFSET, BADGE_OFFSET, 1.0);
    let die = if let Sign::Die(face) = mark.sign { Some(Picture::DieFace(face)) } else { None };
    (
        (mark.clone(), board_sprite(picture, Vec2::splat(side))),
        Transform::from_translation(place.extend(height::SPARK + lift)),
        children_of(die.map(|die| (board_sprite(die, Vec2::splat(BADGE)), corner))),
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
    let is_thinking = matches!(shown.turn, Turn::Waiting | Turn::Rolling | Turn::Choosing);
    visibility.set_if_neq(visible_if(is_thinking && counter_pose.size > 0.0));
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
