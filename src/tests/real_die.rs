//! Entering the roll of a real die.

use super::tester::*;

fn waiting(flags: &str) -> Tester {
    Tester::waiting(&format!("{TWO} --real-die {flags}"))
}

#[test]
fn a_face_can_be_corrected_until_it_is_confirmed() {
    let mut tester = waiting("");
    tester.click_through(&["Roll your die", "Die", "I rolled 2", "I rolled 5"]);
    assert!(!tester.game().has_begun());
    tester.click("Move 5");
    tester.until(|it| it.says("Blue's turn"));
    assert_eq!(tester.game().positions(), [5, 0]);
    assert!(!tester.heard().contains(&Sound::Roll), "the game's die has not been rolled");
}

#[test]
fn keys_alone_and_a_pad_alone_enter_a_roll() {
    let mut tester = waiting("");
    tester.type_text("3");
    tester.key(Key::Enter);
    tester.until(|it| it.says("Blue's turn"));
    tester.press_pad(GamepadButton::South);
    tester.pad_to("I rolled 2");
    tester.press_pad(GamepadButton::South);
    tester.frames(3);
    assert_eq!(tester.game().positions(), [3, 2]);
}

#[test]
fn two_faces_are_entered_and_then_chosen_between() {
    let mut tester = waiting("--pick");
    tester.type_text("6623");
    tester.click("2 and 3");
    tester.until_turn(Turn::Choosing);
    tester.type_text("3");
    tester.frames(3);
    assert_eq!(tester.game().positions(), [3, 0]);
}

#[test]
fn setup_remembers_a_real_die_but_flags_that_name_players_do_not_get_it() {
    let mut tester = Tester::new("");
    tester.click_through(&["House rules", "Who rolls", "Close"]);
    tester.wait(0.5);
    let tester = tester.relaunch(TWO);
    assert!(!tester.game().has_real_die());
    let mut tester = tester.relaunch("");
    tester.click("Start game");
    assert!(tester.game().has_real_die());
}
