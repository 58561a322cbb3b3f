//! Hop it myself, and Where will I land?

use bevy::input::ButtonState;

use super::tester::*;

const HOP: &str = "Hop it myself";
const POINT: &str = "Where will I land?";

fn rolled(way: &str, dice: &str) -> Tester {
    let mut tester = Tester::moving(way, &format!("--dice {dice}"));
    tester.roll_until(Turn::Counting);
    tester.until_asked();
    tester
}

/// Where the first counter is once it has had time to move.
fn settled(tester: &mut Tester) -> u16 {
    tester.wait(2.5);
    tester.get::<Shown>().positions[0]
}

#[test]
fn a_counter_hops_only_as_far_as_it_is_led_however_quick_the_taps() {
    let mut tester = rolled(HOP, "4");
    assert_eq!(settled(&mut tester), 0);
    [1, 1, 2, 3].into_iter().for_each(|cell| tester.tap_cell(cell));
    assert_eq!(settled(&mut tester), 3);
    tester.expect("One more hop");
    tester.tap_cell(4);
    assert_eq!(settled(&mut tester), 14);
}

#[test]
fn one_drag_leads_through_every_square_and_straying_is_no_slip() {
    let mut tester = rolled(HOP, "5");
    let [first, stray, last] = [1, 18, 5].map(|cell| tester.place_of_cell(cell));
    tester.point_at(first);
    tester.mouse(ButtonState::Pressed);
    tester.take_input();
    for place in [stray, first, last] {
        tester.point_at(place);
        tester.take_input();
        assert!(!tester.says("Not that one"));
    }
    tester.mouse(ButtonState::Released);
    assert_eq!(settled(&mut tester), 5);
}

#[test]
fn a_wrong_hop_gets_a_hint_and_then_help_and_costs_nothing() {
    let mut tester = rolled(HOP, "2");
    tester.tap_cell(2);
    tester.expect("Not that one. Look for 1");
    tester.tap_cell(40);
    tester.expect("1 is in the ring");
    tester.key(Key::Space);
    tester.press_pad(GamepadButton::South);
    assert_eq!(settled(&mut tester), 2);
    tester.expect("Player 2's turn");
}

#[test]
fn leaving_in_mid_hop_resumes_there_with_the_same_roll() {
    let mut tester = rolled(HOP, "5");
    [1, 2].into_iter().for_each(|cell| tester.tap_cell(cell));
    tester.wait(1.0);
    let mut tester = tester.relaunch("--resume");
    assert_eq!(settled(&mut tester), 2);
    tester.expect("Player 1 rolled 5");
    ["Hop to 3", "Hop to 4", "Hop to 5"].into_iter().for_each(|hop| tester.click(hop));
    assert_eq!((settled(&mut tester), tester.game().moves().len()), (5, 1));
}

#[test]
fn the_sum_is_not_given_away_until_two_slips_have_earned_help() {
    let mut tester = rolled(POINT, "3");
    tester.expect("0 + 3. Where will you land?");
    tester.tap_cell(2);
    tester.expect("Not quite. Count on 3 from 0");
    assert!(!tester.says("= 3") && !tester.says("Land on"));
    tester.tap_cell(4);
    tester.expect("Count with me: 1, 2, 3");
    assert_eq!(settled(&mut tester), 0);
    tester.tap_cell(3);
    assert_eq!(settled(&mut tester), 3);
    tester.expect("0 + 3 = 3");
}

#[test]
fn arrows_and_a_pad_steer_to_the_square() {
    let mut tester = rolled(POINT, "3");
    [Key::ArrowRight, Key::ArrowLeft, Key::ArrowUp, Key::Enter]
        .into_iter()
        .for_each(|key| tester.key(key));
    assert_eq!(tester.focused(), "Land on 20");
    tester.expect("Not quite");
    tester.wait(0.5);
    for button in [
        GamepadButton::DPadRight,
        GamepadButton::DPadRight,
        GamepadButton::DPadDown,
        GamepadButton::South,
    ] {
        tester.press_pad(button);
    }
    assert_eq!(settled(&mut tester), 3);
}

#[test]
fn two_dice_do_not_say_where_they_lead_to_somebody_who_is_to_work_it_out() {
    let mut tester = Tester::moving(POINT, "--pick --dice 3,5");
    tester.play_rolls(1);
    assert!(!tester.says("to 5"));
    tester.click("Second die");
    tester.until(|it| it.says("0 + 5. Where"));
}
