//! A little board on which two characters act out a script, over and over.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::script::Script;
use crate::art::Mood;
use crate::gui::board::{BoardMap, Footing, Leg, STANDEE};
use crate::gui::engine::Life;
use crate::gui::engine::animation::Occasion;
use crate::gui::playback::pacing;
use crate::gui::ui::*;
use crate::rules::{Cell, Face, Motion, Move, Seat, Special};

/// In seconds: to read the die, and to see how it has ended.
const READING: f32 = 1.1;
const BOW: f32 = 2.2;
/// Slower than a game, for somebody who is learning.
const LEISURE: f32 = 1.35;
/// An actor is small, and stands aside from its square's number.
const ACTOR: f32 = 0.8;
const ASIDE: Vec2 = Vec2::new(0.06 * STANDEE, 0.09 * STANDEE);
/// A die's side, as a share of the scene's height.
const DIE: f32 = 0.24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (direct, place_actors).chain().before(PlaceCels));
}

#[derive(Clone)]
struct Step {
    player: usize,
    leg: Leg,
    seconds: f32,
    /// What is thrown as it starts.
    dice: Option<Vec<Face>>,
}

/// Its children are the board, the actors in order, and the dice.
#[derive(Component)]
struct Skit {
    opening: Vec<Footing>,
    steps: Vec<Step>,
    next: usize,
}

/// Its child is its figure.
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
    let footings: Vec<_> = (0..opening.seats().len())
        .map(|it| Footing::resting(&map, opening.positions(), it))
        .collect();
    let actor = |(seat, &footing): (&Seat, &Footing)| {
        let character =
            (figure(seat.counter(), Act::Idle, square(ACTOR * STANDEE * scale)), Rimmed);
        (Actor { board, scale }, footing, Cel::NOWHERE, Cel::node().centred(), children![character])
    };
    let actors: Vec<_> = opening.seats().iter().zip(&footings).map(actor).collect();
    let last_dice = moves.last().map(thrown).unwrap_or_default();
    let die =
        |(index, &face)| (SkitDie(index), picture(Picture::DieFace(face), square(DIE * height)));
    let dice: Vec<_> = last_dice.iter().enumerate().map(die).collect();
    let tray = Node { right: px(0), bottom: px(0), ..floating().gap(TIGHT_GAP) };
    (
        Skit { steps: steps(&map, footings.clone(), &moves), opening: footings, next: 0 },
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

fn steps(map: &BoardMap, mut footings: Vec<Footing>, moves: &[Move]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut add = |player: usize, seconds, dice, leg: &dyn Fn(Footing) -> Leg| {
        let leg = leg(footings[player]);
        footings[player] = leg.to;
        steps.push(Step { player, leg, seconds: seconds * LEISURE, dice });
    };
    let home = |from: Footing| Leg::straight(Act::Tumble, from, Footing::new(from.at, 0.0));
    let (board, stay) = (map.art().board(), |act| move |here| Leg::on_the_spot(act, here));
    for made in moves {
        let hop =
            |cell: Cell| move |from| Leg::straight(Act::Hop, from, Footing::alone_on(map, cell));
        add(made.player, READING, Some(thrown(made)), &stay(Act::Look(Mood::LookingRight)));
        made.walk.iter().for_each(|&cell| add(made.player, pacing::HOP, None, &hop(cell)));
        match made.motion {
            Motion::SentHome => add(made.player, pacing::SENT_HOME, None, &home),
            motion if !motion.walked() => {
                add(made.player, pacing::BLOCKED, None, &stay(Act::Refuse))
            }
            _ => {}
        }
        for &jump in &made.jumps {
            let rungs = pacing::rungs(board, jump);
            let act = if jump.is_ladder() { Act::Climb { rungs } } else { Act::Slide };
            add(made.player, pacing::taking(board, jump), None, &|from| {
                Leg::along(map, jump, act, from)
            });
            if jump.to == 0 {
                add(made.player, pacing::SENT_HOME, None, &home);
            } else if !jump.is_ladder() {
                add(made.player, pacing::DIZZY, None, &stay(Act::Dizzy));
            }
        }
        if let Some(special) = made.special {
            let act = if special == Special::MissTurn { Act::Refuse } else { Act::Trick };
            add(made.player, pacing::SPECIAL, None, &stay(act));
        }
        made.bumped.iter().for_each(|&rival| add(rival, pacing::SENT_HOME, None, &home));
    }
    if let Some(last) = moves.last() {
        let act = if last.to > last.from { Act::Cheer } else { Act::Glide };
        (0..2).for_each(|_| add(last.player, BOW / 2.0 / LEISURE, None, &stay(act)));
    }
    steps
}

/// Where nothing may move, a scene shows how it ends.
fn direct(
    mut commands: Commands,
    mut skits: Query<(Entity, &mut Skit, &Children)>,
    mut actors: Query<(&mut Footing, &Children, Has<TweenAnim>), With<Actor>>,
    children: Query<&Children>,
    mut dice: Query<(&SkitDie, &mut Picture)>,
    life: Res<Life>,
) {
    for (entity, mut skit, parts) in &mut skits {
        let cast = &parts[1..=skit.opening.len()];
        if actors.iter_many(cast).any(|(.., is_acting)| is_acting) {
            continue;
        }
        if *life != Life::Bustling || skit.next == skit.steps.len() {
            skit.next = 0;
            for (player, &actor) in cast.iter().enumerate() {
                let last =
                    skit.steps.iter().rfind(|it| it.player == player && *life != Life::Bustling);
                if let Ok((mut footing, ..)) = actors.get_mut(actor) {
                    footing.set_if_neq(last.map_or(skit.opening[player], |step| step.leg.to));
                }
            }
        }
        let Some(step) = skit.steps.get(skit.next).filter(|_| *life == Life::Bustling).cloned()
        else {
            continue;
        };
        skit.next += 1;
        for node in children.iter_descendants(entity) {
            if let (Some(faces), Ok((die, mut picture))) = (&step.dice, dice.get_mut(node)) {
                picture.set_if_neq(Picture::DieFace(faces[die.0]));
            }
        }
        let (actor, time, occasion) =
            (cast[step.player], Duration::from_secs_f32(step.seconds), Occasion::Aside);
        if let Ok((_, figure, _)) = actors.get(actor) {
            commands.trigger(Perform { entity: figure[0], act: step.leg.act, time, occasion });
            occasion.start(&mut commands.entity(actor), step.leg.travelled(time));
        }
    }
}

fn place_actors(mut actors: Query<(&Actor, &Footing, &mut Cel), Changed<Footing>>) {
    for (&Actor { board, scale }, footing, mut cel) in &mut actors {
        let at = (Vec2::new(footing.at.x, -footing.at.y) + ASIDE - board / 2.0) * scale;
        *cel = Cel { at, angle: footing.lean, scale: Vec2::splat(footing.size) };
    }
}
