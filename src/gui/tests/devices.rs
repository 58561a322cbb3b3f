//! A whole game by each kind of input alone.

use accesskit::{Action, Live, NodeId, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::tester::*;
use crate::gui::ui::Control;

/// Names a player on the screen's keys, plays with two dice to the end, plays again and quits.
fn play_a_whole_game(press: fn(&mut Tester, &str), open_keys: &str) {
    let mut tester = Tester::new("--seed 3 --speed fast --board bunny-hop --pick");
    for control in ["1 player", open_keys, "r", "e", "x", "Rub out", "d", "Done", "Start game"] {
        press(&mut tester, control);
    }
    assert_eq!(tester.names(), ["Red", "Computer"]);
    tester.play_out(|it| {
        press(it, if it.turn() == Some(Turn::Choosing) { "Second die" } else { "Roll dice" })
    });
    tester.expect("wins!");
    for control in ["Play again", "Menu", "Quit"] {
        assert!(!tester.has_quit);
        press(&mut tester, control);
    }
    assert!(tester.game().moves().is_empty());
    assert!(tester.has_quit);
}

#[test]
fn a_whole_game_by_touch() {
    play_a_whole_game(Tester::tap, "Player 1's name");
}

#[test]
fn a_whole_game_by_taps_that_start_and_end_within_one_frame() {
    let flick = |tester: &mut Tester, name: &str| {
        let place = tester.place_of(name);
        tester.touch(place, 0);
    };
    play_a_whole_game(flick, "Player 1's name");
}

#[test]
fn a_whole_game_by_mouse() {
    play_a_whole_game(Tester::click, "Keyboard for Player 1");
}

#[test]
fn a_whole_game_by_gamepad() {
    play_a_whole_game(Tester::pad_to, "Player 1's name");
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
    play_a_whole_game(tab_to, "Keyboard for Player 1");
}

#[test]
fn the_die_itself_can_be_tapped() {
    let mut tester = Tester::new(TWO);
    tester.until_asked();
    tester.tap("Die");
    assert_eq!(tester.game().moves().len(), 1);
}

#[test]
fn a_stick_moves_one_step_a_push_and_start_opens_the_menu() {
    let mut tester = Tester::new(TWO);
    tester.press_pad(GamepadButton::Start);
    assert_eq!(tester.focused(), "Resume");
    tester.flick_stick(GamepadAxis::LeftStickY, -1.0);
    assert!(["How to play", "Settings"].contains(&tester.focused().as_str()));
    tester.press_pad(GamepadButton::East);
    assert_eq!((tester.menu(), tester.focused().as_str()), (Menu::Closed, "Roll dice"));
}

#[test]
fn a_screen_reader_can_name_every_control_press_one_and_hear_each_turn() {
    let mut tester = Tester::new("--dice 4");
    let world = tester.app.world_mut();
    let mut controls = world.query_filtered::<Option<&AccessibilityNode>, With<Control>>();
    assert!(controls.iter(world).count() > 10);
    assert!(
        controls
            .iter(world)
            .all(|node| node.and_then(|node| node.label()).is_some_and(|name| !name.is_empty()))
    );

    let target_node = NodeId(world.resource::<InputFocus>().get().unwrap().to_bits());
    let request = accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node,
        data: None,
    };
    world.write_message(ActionRequest(request));
    tester.roll();
    tester.until_asked();
    let world = tester.app.world_mut();
    let mut nodes = world.query::<&AccessibilityNode>();
    let spoken = nodes
        .iter(world)
        .find(|node| node.live() == Some(Live::Polite))
        .and_then(|node| node.label());
    assert_eq!(spoken, Some("Player 1 rolled 4. 0 + 4 = 4. Ladder! 4 to 14. Player 2's turn"));
}
