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
    let figures =
        counters.iter().filter(|(it, _)| it.at.distance(finger) < it.size * COUNTER_SPRITE / 2.0);
    let distances = figures.map(|(it, parts)| (it.at.distance(finger), parts[0]));
    if let Some((_, entity)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)) {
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
