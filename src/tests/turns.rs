//! A turn, from the press to the next player.

use bevy::input::ButtonState;
use ui::engine::Activity;

use super::tester::*;
use crate::board::{BoardMap, BoardView};
use crate::screens::{PlayerCounter, Spotlight};

/// Where a player's counter is on the board, if it can be seen.
fn counter_place(tester: &mut Tester, player: usize) -> Option<Vec2> {
    let mut counters = tester.query::<(&PlayerCounter, &Transform, &InheritedVisibility)>();
    let (_, transform, visible) = counters.find(|(it, ..)| it.player == player)?;
    visible.get().then_some(transform.translation.xy())
}

fn counter_cell(tester: &mut Tester, player: usize) -> Option<u16> {
    counter_place(tester, player).and_then(|place| tester.get::<BoardMap>().cell_at(place))
}

#[test]
fn the_start_is_announced_and_then_nothing_happens_until_a_press() {
    let mut tester = Tester::new(TWO);
    tester.expect("All counters are on square 0");
    tester.key(Key::Space);
    tester.wait(10.0);
    tester.expect("Red's turn");
    assert!(!tester.says("square 0"));
    assert!(tester.game().moves().is_empty());
    assert_eq!([0, 1].map(|player| counter_place(&mut tester, player)), [None, None]);
}

#[test]
fn the_window_comes_to_rest_while_it_waits() {
    let mut tester = Tester::new(TWO);
    tester.roll();
    tester.wait(10.0);
    tester.until(|it| it.get::<Activity>().is_at_rest());
}

#[test]
fn a_ladder_is_shown_and_outlasts_the_rivals_move() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4,2"));
    tester.play_rolls(1);
    for words in ["Red rolled 4", "0 + 4 = 4", "Ladder! 4 to 14", "Blue's turn"] {
        tester.expect(words);
    }
    tester.play_rolls(1);
    assert_eq!([0, 1].map(|player| counter_cell(&mut tester, player)), [Some(14), Some(2)]);
    assert!(tester.texts().contains(&"14".to_owned()));
}

#[test]
fn a_counter_hops_on_every_cell_and_its_card_never_runs_ahead() {
    let mut tester = Tester::new(&format!("{TWO} --dice 3"));
    tester.roll();
    let mut visited = Vec::new();
    while tester.turn() != Some(Turn::Waiting) {
        let cell = counter_cell(&mut tester, 0).unwrap_or(0);
        assert!(tester.get::<Shown>().positions[0] <= cell);
        visited.push(cell);
        tester.frames(1);
    }
    visited.dedup();
    assert_eq!(visited, [0, 1, 2, 3]);
}

#[test]
fn a_bitten_counter_slides_along_the_snakes_own_body() {
    let mut tester = Tester::new(&format!("{TWO} --dice 1,2,6,1,5"));
    (0..5).for_each(|_| tester.roll());
    tester.until(|it| it.says("Snake! 49 to 11"));
    let body = tester.get::<BoardMap>().path(Jump::new(49, 11));
    let mut sliding_frames = 0;
    while tester.get::<Shown>().positions[0] == 49 {
        // It sits on top.
        let place = counter_place(&mut tester, 0).unwrap() - Vec2::Y * 30.0;
        if place.distance(body[0]).min(place.distance(body[body.len() - 1])) > 120.0 {
            let gap = body.iter().map(|point| point.distance(place)).fold(f32::MAX, f32::min);
            assert!(gap < 12.0, "{gap} from the body");
            sliding_frames += 1;
        }
        tester.frames(1);
    }
    assert!(sliding_frames >= 2);
    assert_eq!(counter_cell(&mut tester, 0), Some(11));
}

#[test]
fn four_counters_on_one_cell_stand_apart() {
    let mut tester = Tester::new(&format!("{TWO} --player Red --player Gold --dice 3,3,3,3"));
    tester.play_rolls(4);
    assert_eq!(tester.names(), ["Red", "Blue", "Red 2", "Gold"]);
    let places = [0, 1, 2, 3].map(|player| counter_place(&mut tester, player).unwrap());
    for (index, place) in places.iter().enumerate() {
        assert_eq!(counter_cell(&mut tester, index), Some(3));
        assert!(places[..index].iter().all(|other| other.distance(*place) > 40.0));
    }
}

#[test]
fn a_bumped_counter_leaves_the_board() {
    let mut tester = Tester::new(&format!("{TWO} --bump --dice 3,3"));
    tester.play_rolls(2);
    tester.expect("Bump! Red goes back");
    assert_eq!([0, 1].map(|player| counter_cell(&mut tester, player)), [None, Some(3)]);
}

#[test]
fn a_roll_too_high_to_finish_says_what_is_needed() {
    // Red goes to 38, 44, 50, 67, 91 and 97, and then rolls a five.
    let mut tester =
        Tester::new(&format!("{TWO} --speed instant --dice 1,2,6,1,6,2,1,1,4,1,6,1,5"));
    tester.play_rolls(13);
    tester.expect("needs exactly 3");
    assert_eq!(counter_cell(&mut tester, 0), Some(97));
}

#[test]
fn mashing_and_a_held_key_roll_once() {
    let mut tester = Tester::waiting(TWO);
    let mut waited = Duration::ZERO;
    while waited < Duration::from_secs(2) {
        let (before, was_waiting) =
            (tester.get::<Time>().elapsed(), tester.turn() == Some(Turn::Waiting));
        tester.key(Key::Space);
        tester.click("Roll dice");
        waited += (tester.get::<Time>().elapsed() - before) * u32::from(was_waiting);
    }
    assert_eq!((tester.game().moves().len(), tester.turn()), (1, Some(Turn::Waiting)));

    tester.wait(0.5);
    for frame in 0..200 {
        tester.key_event(Key::Space, ButtonState::Pressed, frame > 0);
        tester.frames(1);
    }
    assert_eq!((tester.game().moves().len(), tester.turn()), (2, Some(Turn::Waiting)));
}

#[test]
fn the_computer_rolls_by_itself_and_a_press_cannot_hurry_it() {
    let mut tester = Tester::new("--player Red --seed 1 --dice 2,3");
    tester.roll();
    tester.until(|it| it.says("Computer's turn"));
    tester.key(Key::Space);
    assert_eq!(tester.game().moves().len(), 1);
    tester.until_asked();
    assert_eq!(tester.game().positions(), [2, 3]);
}

#[test]
fn the_winner_is_not_named_until_the_counter_arrives_and_mashing_does_not_dismiss_it() {
    let mut tester = Tester::new(&format!("{TWO} {QUICK_WIN} --speed fast"));
    (0..13).for_each(|_| tester.roll());
    assert_eq!(tester.game().winner(), Some(0));
    while !tester.says("Red wins") {
        tester.key(Key::Space);
    }
    assert_eq!(counter_cell(&mut tester, 0), Some(100));
    let until = tester.get::<Time>().elapsed() + Duration::from_secs(8);
    while tester.get::<Time>().elapsed() < until {
        tester.key(Key::Space);
    }
    assert_eq!(tester.state(), GameState::Won);
}

#[test]
fn play_again_is_a_fresh_game_on_a_new_shuffle_board() {
    let mut tester = Tester::waiting(&format!("{TWO} --mode shuffle --speed instant"));
    tester.wait(1.0);
    let census = |it: &mut Tester| {
        // How many sprites a board's own layers take depends on the board.
        let sprites = it.query::<(&Sprite, AnyOf<(&Picture, &BoardView)>)>().count();
        (it.count::<Node>(), sprites, it.movements(), it.count::<Observer>())
    };
    let (entities, mut texts) = (census(&mut tester), tester.texts());
    tester.play_out(|it| it.key(Key::Space));
    tester.click("Play again");
    tester.until_asked();
    tester.wait(1.0);
    assert_eq!(*tester.game().board(), Board::shuffle(2));
    assert_eq!((tester.game().positions(), tester.game().next()), (&[0, 0][..], 0));
    assert_eq!(census(&mut tester), entities);
    let mut fresh_texts = tester.texts();
    texts.sort();
    fresh_texts.sort();
    assert_eq!(fresh_texts, texts);
}

#[test]
fn speed_and_reduced_motion_change_no_result() {
    let moves = |speed: &str, reduced_motion| {
        let mut tester = Tester::new(&format!(
            "{TWO} --auto --board bunny-hop --bump --finish bounce --speed {speed}"
        ));
        tester.prefs().reduced_motion = reduced_motion;
        tester.until(|it| it.state() == GameState::Won);
        assert_eq!(tester.get::<Shown>().positions, tester.game().positions());
        tester.frames(2);
        (tester.game().moves().to_vec(), tester.movements() > 0)
    };
    let (lively, celebrates) = moves("fast", false);
    assert!(celebrates);
    assert_eq!(moves("fast", true), (lively.clone(), false));
    assert_eq!(moves("instant", false), (lively, false));
}

#[test]
fn a_plain_turn_takes_about_two_seconds_of_game_time() {
    let mut tester = Tester::new(&format!("{TWO} --dice 3"));
    tester.roll();
    let start = tester.get::<Time<Virtual>>().elapsed_secs();
    tester.until_turn(Turn::Waiting);
    let seconds = tester.get::<Time<Virtual>>().elapsed_secs() - start;
    assert!((1.6..2.4).contains(&seconds), "{seconds}");
}

#[test]
fn shrinking_the_window_to_nothing_during_a_move_does_no_harm() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4"));
    tester.roll_until(Turn::Moving);
    for (width, height) in [(0.0, 0.0), (3.0, 900.0), (600.0, 900.0)] {
        tester.resize(width, height);
    }
    tester.until_asked();
    assert_eq!(counter_cell(&mut tester, 0), Some(14));
}

#[test]
fn a_choice_of_die_shows_both_landings_and_ignores_rolls() {
    let mut tester = Tester::new(&format!("{TWO} --pick --dice 4,6,2,5"));
    tester.play_rolls(1);
    tester.expect("to 4,\nladder to 14");
    tester.expect("to 6");
    let rings = tester.all::<Picture>().into_iter().filter(|it| matches!(it, Picture::Ring(_)));
    assert_eq!(rings.count(), 2);
    tester.roll();
    tester.wait(1.0);
    assert_eq!(tester.turn(), Some(Turn::Choosing));
    tester.click("First die");
    tester.play_rolls(1);
    tester.type_text("35");
    tester.until_asked();
    assert_eq!(tester.game().positions(), [14, 5]);
}

#[test]
fn the_computer_picks_the_ladder_and_a_double_picks_itself() {
    let mut tester = Tester::new("--player Red --seed 1 --pick --dice 2,2,5,1");
    tester.roll();
    tester.until(|it| it.get::<Shown>().positions == [2, 38]);
}

#[test]
fn live_chances_wait_for_the_move_to_be_shown() {
    let mut tester = Tester::waiting(&format!("{TWO} --dice 1"));
    assert!(!tester.says("%"));
    tester.prefs().show_chances = true;
    tester.roll();
    while tester.turn() != Some(Turn::Waiting) {
        tester.expect("51%");
        tester.frames(1);
    }
    tester.until_asked();
    assert!(tester.get::<Shown>().chances.as_ref().unwrap().win[0] > 0.55);
}

#[test]
fn pointing_at_either_end_of_a_jump_lights_it() {
    let mut tester = Tester::waiting(TWO);
    for (cell, lit) in [(28, 1), (50, 0), (84, 1)] {
        tester.tap_cell(cell);
        let jumps = Vec::from_iter(tester.query::<&Spotlight>().map(|it| it.0));
        assert_eq!(jumps, vec![Jump::new(28, 84); lit]);
    }
}
