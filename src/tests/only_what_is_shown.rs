//! Nothing that is seen, heard or printed is ahead of the screen, or behind it.

use odds::Oracle;

use super::tester::*;
use crate::game::Advance;

/// Whose turn it was on the screen at each sound of a die.
#[derive(Resource, Default)]
struct HeardRolling(Vec<usize>);

#[test]
fn at_instant_speed_a_persons_roll_sounds_and_the_computers_does_not() {
    for (speed, heard) in [("instant", &[0, 0][..]), ("normal", &[0, 1, 0, 1])] {
        let mut tester = Tester::new(&format!("--player Red --dice 2,3,3,2 --speed {speed}"));
        tester.app.init_resource::<HeardRolling>().add_observer(
            |sound: On<Play>, shown: Res<Shown>, mut heard: ResMut<HeardRolling>| {
                // At instant speed the move is over by now, and is the last in the game.
                let last = shown.game.moves().last().filter(|_| shown.turn != Turn::Rolling);
                let roller = last.map_or(shown.player, |made| made.player);
                heard.0.extend((sound.0 == Sound::Roll).then_some(roller));
            },
        );
        tester.play_rolls(2);
        assert_eq!(tester.game().moves().len(), 4);
        assert_eq!(tester.get::<HeardRolling>().0, heard, "at {speed} speed");
    }
}

fn is_roll_lit(tester: &mut Tester) -> bool {
    let mut buttons = tester.query::<(&Control, &ButtonKind)>();
    buttons.any(|(&id, &kind)| id == "roll".into() && kind == ButtonKind::Primary)
}

#[test]
fn roll_is_lit_in_just_those_frames_when_a_person_may_roll() {
    for speed in ["instant", "fast"] {
        let mut tester = Tester::new(&format!("--computer Red --player Blue --speed {speed}"));
        for moves in [1, 3, 5] {
            tester.until(|it| {
                let is_blues = it.get::<Shown>().game.moves().len() == moves;
                assert_eq!(is_roll_lit(it), is_blues, "at {speed} speed");
                is_blues
            });
            tester.wait(0.5);
            tester.strike(Key::Space);
            tester.until(|it| it.get::<Shown>().turn != Turn::Waiting || !is_roll_lit(it));
        }
    }
}

#[test]
fn chances_switched_on_in_mid_move_are_those_from_just_before_it() {
    let mut tester = Tester::new(&format!("{TWO} --dice 1,2,3"));
    tester.prefs().show_chances = true;
    tester.until_asked();
    tester.expect("51%");
    tester.prefs().show_chances = false;
    tester.play_rolls(2);
    let before = tester.game();
    let expected = Oracle::new(before.board(), before.rules(), 2).chances(&before);

    tester.roll_until(Turn::Moving);
    tester.prefs().show_chances = true;
    tester.until(|it| it.says("%"));
    assert_eq!(tester.turn(), Some(Turn::Moving));
    assert_eq!(tester.get::<Shown>().chances.as_ref().unwrap().win, expected);
    assert!(!tester.says("51%"));
}

#[test]
fn json_has_a_move_once_it_is_shown_and_not_before() {
    let mut tester = Tester::new(&format!("{TWO} --json"));
    assert_eq!(tester.printed.events(), ["start"]);
    tester.roll();
    while tester.turn() != Some(Turn::Waiting) {
        assert_eq!(tester.printed.events(), ["start"]);
        tester.frames(1);
    }
    assert_eq!(tester.printed.events(), ["start", "move"]);
}

#[test]
fn json_has_a_saved_move_however_the_game_is_left_in_mid_animation() {
    for (route, events) in [
        (["Quit", "Quit"], &["start", "move"][..]),
        (["New game", "Start new"], &["start", "move"]),
        (["Restart", "Start new"], &["start", "move", "start"]),
    ] {
        let mut tester = Tester::new(&format!("{TWO} --json"));
        tester.roll();
        tester.key(Key::Escape);
        route.iter().for_each(|control| tester.agree(control));
        assert_eq!(tester.printed.events(), events);
    }
}

#[test]
fn json_has_the_win_when_the_window_closes_during_the_winning_move() {
    let mut tester = Tester::new(&format!("{TWO} {QUICK_WIN} --speed fast --json"));
    (0..13).for_each(|_| tester.roll());
    assert_eq!(tester.printed.events().len(), 13);
    tester.app.world_mut().write_message(AppExit::Success);
    tester.frames(1);
    assert_eq!(tester.printed.events()[13..], ["move", "won"]);
}

#[test]
fn a_screen_that_is_several_moves_behind_shows_each_in_its_turn() {
    let mut tester = Tester::new(&format!("{TWO} --auto --dice 4,2,1,1"));
    (0..4).for_each(|_| tester.app.world_mut().trigger(Advance));
    tester.frames(2);
    assert_eq!(tester.game().positions(), [15, 3]);
    let mut seen = vec![tester.get::<Shown>().positions.clone()];
    while tester.get::<Shown>().game.moves().len() < 4 {
        assert_eq!(tester.game().moves().len(), 4);
        tester.frames(1);
        seen.push(tester.get::<Shown>().positions.clone());
    }
    seen.dedup();
    let (red, blue): (Vec<_>, Vec<_>) = seen.iter().map(|at| (at[0], at[1])).unzip();
    assert_eq!(red, [0, 1, 2, 3, 4, 14, 14, 14, 15, 15]);
    assert_eq!(blue, [0, 0, 0, 0, 0, 0, 1, 2, 2, 3]);
}

#[test]
fn a_right_to_left_name_is_isolated_on_the_screen_and_nowhere_else() {
    let mut tester = Tester::waiting("--player أزرق --player Blue");
    tester.expect("\u{2068}أزرق\u{2069}'s turn");
    tester.get::<bevy::a11y::AccessibilityRequested>().set(true);
    tester.frames(1);
    let nodes = &tester.get::<ui::engine::ReaderTree>().0.nodes;
    assert!(nodes.iter().any(|(_, node)| node.value() == Some("أزرق's turn")));
}
