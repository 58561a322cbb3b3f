//! Characters and snakes act, and whatever is touched answers.

use art::Expression;
use sounds::Cry;

use super::tester::*;
use crate::board::{AnimatedSnake, BoardMap, CounterPose, SnakePose};
use crate::screens::TurnPin;

/// Red is on 14 and is next; Blue is on 2.
fn after_a_round(later_dice: &str) -> Tester {
    let mut tester = Tester::new(&format!("{TWO} --dice 4,2,{later_dice}"));
    tester.play_rolls(2);
    tester.heard();
    tester
}

fn moods(stances: impl IntoIterator<Item = Stance>) -> Vec<Mood> {
    let mut moods: Vec<_> = stances.into_iter().map(|stance| stance.mood).collect();
    moods.dedup();
    moods
}

#[test]
fn whoever_is_next_bounces_under_the_pin_then_looks_at_the_die_and_the_other_blinks() {
    let mut tester = after_a_round("1");
    let (next, other): (Vec<_>, Vec<_>) =
        tester.watch(9.0, |it| (it.stance(0), it.stance(1))).into_iter().unzip();
    let last_bounce = next[..120].iter().rposition(|it| it.lift > 5.0).unwrap();
    assert!(moods(next[last_bounce..].to_vec()).contains(&Mood::LookingRight));
    assert!(other.iter().all(|it| it.lift == 0.0) && moods(other).contains(&Mood::Blinking));

    let pin = tester.entities::<TurnPin>()[0];
    let world = tester.app.world();
    let under_pin = world.get::<Transform>(pin).unwrap().translation.xy() - Vec2::Y * 70.0;
    assert_eq!(tester.get::<BoardMap>().cell_at(under_pin), Some(14));
    let pins = tester.all::<Picture>().into_iter().filter(|it| matches!(it, Picture::TurnPin(_)));
    assert!(Vec::from_iter(pins) == vec![Picture::TurnPin(Counter::Fox); 2], "Roll shares it");
}

#[test]
fn a_ladder_is_climbed_with_its_back_turned_rung_by_rung_while_the_rival_cheers() {
    let mut tester = after_a_round("1,2");
    (0..2).for_each(|_| tester.roll());
    tester.until(|it| it.stance(1).is_turned_away);
    assert_eq!(tester.stance(0).mood, Mood::Happy);
    tester.until_asked();
    let rungs = tester.heard().into_iter().filter(|it| matches!(it, Sound::Rung(_)));
    assert!(rungs.count() > 8 && !tester.stance(1).is_turned_away);
}

#[test]
fn a_snake_rears_licks_and_ripples_and_its_rider_lands_dizzy() {
    let mut tester = after_a_round("2");
    tester.roll();
    tester.until(|it| it.count::<AnimatedSnake>() == 1);
    let snake = tester.entities::<AnimatedSnake>()[0];
    let pose = |it: &Tester| *it.app.world().get::<SnakePose>(snake).unwrap();
    let (stances, poses): (Vec<_>, Vec<_>) =
        tester.watch(4.5, |it| (it.stance(0), pose(it))).into_iter().unzip();

    let lick = poses.iter().position(|it| it.expression == Expression::Licking).unwrap();
    assert!(
        poses[..lick].iter().any(|it| it.expression == Expression::Eyeing && it.reach.y > 30.0)
    );
    let has_arms_up = |it: &Stance| it.mood == Mood::Thrilled && it.arms[0] > 1.5;
    let ripples = |it: &SnakePose| it.bend(110.0, 200.0).0.abs() > 4.0;
    assert!(stances.iter().zip(&poses).any(|(rider, snake)| has_arms_up(rider) && ripples(snake)));
    assert!(moods(stances).windows(2).any(|it| it == [Mood::Thrilled, Mood::Dizzy]));
    assert_eq!(tester.count::<AnimatedSnake>(), 0);
    assert!(tester.heard().contains(&Sound::Voice(Counter::Fox, Cry::Whee)));
}

#[test]
fn nothing_is_drawn_again_while_the_die_tumbles_or_anything_idles() {
    let mut tester = after_a_round("1");
    let jobs = tester.workers.jobs();
    tester.wait(10.0);
    tester.roll_until(Turn::Moving);
    let faces = tester.all::<Picture>();
    assert_eq!(tester.workers.jobs(), jobs);
    assert!(Face::ALL.iter().all(|&face| faces.contains(&Picture::DieFace(face))));
}

#[test]
fn at_rest_a_die_shows_its_value_and_no_other_face() {
    let mut tester = after_a_round("1");
    let pictures = tester.query::<(&Picture, &InheritedVisibility)>();
    let faces = pictures.filter_map(|(picture, visible)| match picture {
        Picture::DieFace(face) if visible.get() => Some(face.get()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(faces), [2]);
}

#[test]
fn a_character_a_snake_and_a_ladder_each_answer_a_touch_and_the_game_is_untouched() {
    let mut tester = after_a_round("1");
    let counter_poses = tester.all::<CounterPose>();
    tester.tap_cell(2);
    assert!(tester.watch(1.0, |it| it.stance(1).lift).iter().any(|&lift| lift > 30.0));
    assert_eq!(tester.heard(), [Sound::Voice(Counter::Frog, Cry::Giggle)]);

    for (jump, sound, animated_snakes) in
        [(Jump::new(28, 84), Sound::Rattle, 0), (Jump::new(98, 78), Sound::Tickle, 1)]
    {
        tester.tap_cell(jump.from);
        assert_eq!(
            (tester.heard(), tester.count::<AnimatedSnake>()),
            (vec![sound], animated_snakes)
        );
    }
    tester.wait(2.0);
    assert_eq!((tester.all::<CounterPose>(), tester.game().moves().len()), (counter_poses, 2));
}

#[test]
fn every_world_has_things_in_the_open_that_answer_a_touch_with_their_own_sound() {
    for world in ["garden", "night", "meadow", "jungle", "sea", "space"] {
        for (width, height) in [(1280.0, 800.0), (390.0, 844.0)] {
            let mut tester = Tester::new(&format!("{TWO} --theme {world}"));
            tester.resize(width, height);
            tester.until_asked();
            let mut answers = Vec::new();
            for prop in tester.entities::<SceneryProp>() {
                let prop = tester.app.world().entity(prop);
                let thing = prop.get::<SceneryProp>().unwrap().prop.look.thing();
                let place = prop.get::<Cel>().unwrap().at + Vec2::new(width, height) / 2.0;
                if tester.controls().iter().all(|(_, area)| !area.contains(place)) {
                    tester.touch(place, 1);
                    answers.extend(tester.heard().contains(&Sound::Poke(thing)).then_some(thing));
                }
            }
            assert!(answers.len() >= 3, "{world} at {width}: {answers:?}");
        }
    }
}
