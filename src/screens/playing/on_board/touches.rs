//! Whatever is touched on the board answers: a counter, a snake or a ladder.

use art::CELL;
use ui::engine::animation::{TweenKind, animation, wave};

use crate::board::{
    AnimateSnake, BoardMap, COUNTER_SPRITE, CellFinder, CounterPose, CounterSprite, Piece,
    SnakeAnimation,
};
use crate::prelude::*;

/// How far a finger may be from the middle of a snake or a ladder.
const REACH: f32 = 0.4 * CELL;
const WRIGGLE: Duration = Duration::from_millis(1300);
const RATTLE: Duration = Duration::from_millis(700);
/// How far the top of a ladder swings.
const SWING: f32 = 0.1 * CELL;

/// The nearest of the counters that a finger is on.
pub(crate) fn counter_under<'a, T>(
    finger: Vec2,
    counters: impl Iterator<Item = (T, &'a CounterPose)>,
) -> Option<T> {
    let distance = |pose: &CounterPose| pose.at.distance(finger);
    let touched = counters.filter(|(_, pose)| distance(pose) < pose.size * COUNTER_SPRITE / 2.0);
    touched.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(counter, _)| counter)
}

/// For the board's node: makes counters, snakes and ladders respond to a touch.
pub(crate) fn answer_touch(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    finder: CellFinder,
    counters: Query<(&CounterPose, &Children), With<CounterSprite>>,
    pieces: Query<(Entity, &Piece)>,
    map: Res<BoardMap>,
    prefs: Res<Prefs>,
) {
    let Some(finger) = finder.place(press.pointer_location.position) else { return };
    let figures = counters.iter().map(|(pose, parts)| (parts[0], pose));
    if let Some(entity) = counter_under(finger, figures) {
        return commands.trigger(Poke { entity });
    }
    let near = map.jump_near(finger, REACH).filter(|_| !map.is_photograph());
    let Some((entity, &Piece(jump))) = pieces.iter().find(|it| Some(it.1.0) == near) else {
        return;
    };
    if !jump.is_ladder() {
        commands.trigger(Play(Sound::Tickle));
        return commands.trigger(AnimateSnake {
            snake: jump,
            act: SnakeAnimation::Wriggle,
            time: WRIGGLE,
        });
    }
    commands.trigger(Play(Sound::Rattle));
    if !prefs.reduced_motion {
        let widest = SWING / map.centre(jump.from).distance(map.centre(jump.to));
        let rattle = animation(RATTLE, move |ladder: &mut Transform, time| {
            ladder.rotation = Quat::from_rotation_z(widest * (1.0 - time) * wave(time, 4.0));
        });
        TweenKind::Response.start(&mut commands.entity(entity), rattle);
    }
}
