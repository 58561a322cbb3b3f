//! A little board on which two characters act out a script, over and over.

use bevy_tweening::TweenAnim;
use rules::{Motion, Move};
use ui::engine::IdleAnimation;
use ui::engine::animation::TweenKind;

use super::script::Script;
use crate::board::{BoardMap, COUNTER_SPRITE, CounterPose, Leg};
use crate::playback::pacing;
use crate::prelude::*;

/// Seconds to read the die, and to see how the scene has ended.
const READING: f32 = 1.1;
const BOW: f32 = 2.2;
/// How many times slower than a game a scene is, for somebody who is learning.
const LEISURE: f32 = 1.35;
/// An actor's size as a share of a counter's, and its offset, to clear its square's number.
const ACTOR: f32 = 0.8;
const ASIDE: Vec2 = Vec2::new(0.06 * COUNTER_SPRITE, 0.09 * COUNTER_SPRITE);
/// A die's side, as a share of the scene's height.
const DIE: f32 = 0.24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (direct, place_actors).chain().before(PlaceCels));
}

#[derive(Clone)]
struct SkitStep {
    player: usize,
    leg: Leg,
    seconds: f32,
    /// The dice that are shown as the step starts.
    dice: Option<Vec<Face>>,
}

/// A scene that is being played. Its children are the board, the actors in order, and the dice.
#[derive(Component)]
struct Skit {
    opening: Vec<CounterPose>,
    steps: Vec<SkitStep>,
    next: usize,
}

/// A counter in a scene. Its child is its figure.
#[derive(Component)]
struct Actor {
    board: Vec2,
    /// The interface's units for one of the board's.
    scale: f32,
}

#[derive(Component)]
struct SkitDie(usize);

pub(super) fn skit(script: Script, height: f32) -> impl Bundle {
    let Script { map, opening, moves } = script;
    let (board, scale) = (map.size(), height / map.size().y);
    let counter_poses: Vec<_> = (0..opening.seats().len())
        .map(|it| CounterPose::resting(&map, opening.positions(), it))
        .collect();
    let actor = |(seat, &counter_pose): (&Seat, &CounterPose)| {
        let character = (
            figure(seat.outfit(), Animation::Idle, square(ACTOR * COUNTER_SPRITE * scale)),
            Rimmed,
        );
        (
            Actor { board, scale },
            counter_pose,
            Cel::NOWHERE,
            Cel::node().centred(),
            children![character],
        )
    };
    let actors: Vec<_> = opening.seats().iter().zip(&counter_poses).map(actor).collect();
    let last_dice = moves.last().map(thrown).unwrap_or_default();
    let die =
        |(index, &face)| (SkitDie(index), picture(Picture::DieFace(face), square(DIE * height)));
    let dice: Vec<_> = last_dice.iter().enumerate().map(die).collect();
    let tray = Node { right: px(0), bottom: px(0), ..floating().gap(TIGHT_GAP) };
    (
        Skit { steps: steps(&map, counter_poses.clone(), &moves), opening: counter_poses, next: 0 },
        block().wide(board.x * scale).high(height).rigid(),
        Children::spawn((
            Spawn(picture(Picture::of(map.art().clone()), covering())),
            spawn_all(actors),
            Spawn((tray, children_of(dice))),
        )),
    )
}

fn thrown(made: &Move) -> Vec<Face> {
    made.dice.map_or(vec![made.roll], Vec::from)
}

fn steps(map: &BoardMap, mut counter_poses: Vec<CounterPose>, moves: &[Move]) -> Vec<SkitStep> {
    let mut steps = Vec::new();
    let mut add = |player: usize, seconds, dice, leg: &dyn Fn(CounterPose) -> Leg| {
        let leg = leg(counter_poses[player]);
        counter_poses[player] = leg.to;
        steps.push(SkitStep { player, leg, seconds: seconds * LEISURE, dice });
    };
    let home =
        |from: CounterPose| Leg::straight(Animation::Tumble, from, CounterPose::new(from.at, 0.0));
    let (board, stay) = (map.art().board(), |act| move |here| Leg::on_the_spot(act, here));
    for made in moves {
        add(made.player, READING, Some(thrown(made)), &stay(Animation::Look(Mood::LookingRight)));
        let mover = made.mover();
        for (&last, &cell) in [&made.from].into_iter().chain(&made.walk).zip(&made.walk) {
            let step = [last, cell];
            add(mover, pacing::step(board, step), None, &|from| Leg::step(map, step, from));
        }
        match made.motion {
            Motion::SentHome => add(mover, pacing::SENT_HOME, None, &home),
            motion if !motion.walked() => {
                add(mover, pacing::BLOCKED, None, &stay(Animation::Refuse))
            }
            _ => {}
        }
        for &jump in &made.jumps {
            let rungs = pacing::rungs(board, jump);
            let act = if jump.is_ladder() { Animation::Climb { rungs } } else { Animation::Slide };
            add(mover, pacing::taking(board, jump), None, &|from| Leg::along(map, jump, act, from));
            if jump.to == 0 {
                add(mover, pacing::SENT_HOME, None, &home);
            } else if !jump.is_ladder() {
                add(mover, pacing::DIZZY, None, &stay(Animation::Dizzy));
            }
        }
        if let Some(special) = made.special {
            let act =
                if special == Special::MissTurn { Animation::Refuse } else { Animation::Trick };
            add(mover, pacing::SPECIAL, None, &stay(act));
        }
        made.bumped.iter().for_each(|&rival| add(rival, pacing::SENT_HOME, None, &home));
    }
    if let Some(last) = moves.last() {
        let act = if last.to > last.from { Animation::Cheer } else { Animation::Glide };
        (0..2).for_each(|_| add(last.mover(), BOW / 2.0 / LEISURE, None, &stay(act)));
    }
    steps
}

/// Starts each scene's next step. While idle animations are off, a scene shows how it ends.
fn direct(
    mut commands: Commands,
    mut skits: Query<(Entity, &mut Skit, &Children)>,
    mut actors: Query<(&mut CounterPose, &Children, Has<TweenAnim>), With<Actor>>,
    children: Query<&Children>,
    mut dice: Query<(&SkitDie, &mut Picture)>,
    idle: Res<IdleAnimation>,
) {
    let is_running = *idle == IdleAnimation::Running;
    for (entity, mut skit, parts) in &mut skits {
        let cast = &parts[1..=skit.opening.len()];
        if actors.iter_many(cast).any(|(.., is_acting)| is_acting) {
            continue;
        }
        if !is_running || skit.next == skit.steps.len() {
            skit.next = 0;
            for (player, &actor) in cast.iter().enumerate() {
                let last = skit.steps.iter().rfind(|it| it.player == player && !is_running);
                if let Ok((mut counter_pose, ..)) = actors.get_mut(actor) {
                    counter_pose.set_if_neq(last.map_or(skit.opening[player], |step| step.leg.to));
                }
            }
        }
        let Some(step) = skit.steps.get(skit.next).filter(|_| is_running).cloned() else {
            continue;
        };
        skit.next += 1;
        for node in children.iter_descendants(entity) {
            if let (Some(faces), Ok((die, mut picture))) = (&step.dice, dice.get_mut(node)) {
                picture.set_if_neq(Picture::DieFace(faces[die.0]));
            }
        }
        let (actor, time, kind) =
            (cast[step.player], Duration::from_secs_f32(step.seconds), TweenKind::Response);
        if let Ok((_, figure, _)) = actors.get(actor) {
            commands.trigger(AnimateFigure { entity: figure[0], act: step.leg.act, time, kind });
            kind.start(&mut commands.entity(actor), step.leg.travelled(time));
        }
    }
}

fn place_actors(mut actors: Query<(&Actor, &CounterPose, &mut Cel), Changed<CounterPose>>) {
    for (&Actor { board, scale }, counter_pose, mut cel) in &mut actors {
        let at = (Vec2::new(counter_pose.at.x, -counter_pose.at.y) + ASIDE - board / 2.0) * scale;
        *cel = Cel { at, angle: counter_pose.lean, scale: Vec2::splat(counter_pose.size) };
    }
}
