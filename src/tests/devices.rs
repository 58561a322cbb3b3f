//! A whole game by each kind of input alone.

use bevy::window::OnMonitor;

use super::tester::*;

/// Names a player on the screen's keys, plays with two dice to the end, plays again and quits.
fn play_a_whole_game(press: fn(&mut Tester, &str), to_the_keys: &[&str]) {
    let mut tester = Tester::new("--seed 3 --speed fast --board bunny-hop --pick");
    let spelling = ["r", "e", "x", "Rub out", "d", "Done", "Start game"];
    for control in [&["1 player"], to_the_keys, &spelling].concat() {
        press(&mut tester, control);
    }
    assert_eq!(tester.names(), ["Red", "Computer"]);
    tester.play_out(|it| {
        press(it, if it.turn() == Some(Turn::Choosing) { "Second die" } else { "Roll dice" })
    });
    tester.expect("wins!");
    for control in ["Play again", "Menu", "Quit", "Quit"] {
        assert!(!tester.has_quit);
        tester.wait(READING);
        assert_eq!(tester.game().moves().is_empty(), control != "Play again");
        press(&mut tester, control);
    }
    assert!(tester.has_quit);
}

#[test]
fn a_whole_game_by_touch() {
    play_a_whole_game(Tester::tap, &["Player 1's name"]);
}

#[test]
fn a_whole_game_by_taps_that_start_and_end_within_one_frame() {
    let flick = |tester: &mut Tester, name: &str| {
        let place = tester.aim_at(name);
        tester.touch(place, 0);
    };
    play_a_whole_game(flick, &["Player 1's name"]);
}

#[test]
fn a_whole_game_by_mouse() {
    play_a_whole_game(Tester::click, &["Player 1's counter", "Name"]);
}

#[test]
fn a_whole_game_by_gamepad() {
    play_a_whole_game(Tester::pad_to, &["Player 1's name"]);
}

#[test]
fn a_whole_game_by_keyboard() {
    let tab_to = |tester: &mut Tester, name: &str| {
        tester.until(|it| {
            let is_there = it.focused() == name;
            it.key(if is_there { Key::Enter } else { Key::Tab });
            is_there
        });
    };
    play_a_whole_game(tab_to, &["Player 1's counter", "Name"]);
}

#[test]
fn the_die_itself_can_be_tapped() {
    let mut tester = Tester::waiting(TWO);
    tester.tap("Die");
    assert_eq!(tester.game().moves().len(), 1);
}

#[test]
fn a_stick_moves_one_step_a_push_and_start_opens_the_menu() {
    let mut tester = Tester::new(TWO);
    tester.press_pad(GamepadButton::Start);
    assert_eq!(tester.focused(), "Resume");
    tester.flick_stick(GamepadAxis::LeftStickY, -1.0);
    assert!(["Voice", "Language"].contains(&tester.focused().as_str()));
    tester.press_pad(GamepadButton::East);
    assert_eq!((tester.menu(), tester.focused().as_str()), (Menu::Closed, "Roll dice"));
}

#[test]
fn the_window_outlasts_its_monitor() {
    let mut tester = Tester::new(TWO);
    let window = tester.entities::<Window>()[0];
    let world = tester.app.world_mut();
    let monitor = world.spawn_empty().id();
    world.entity_mut(window).insert(OnMonitor(monitor));
    world.despawn(monitor);
    tester.roll();
    assert!(!tester.has_quit && tester.game().has_begun());
}
