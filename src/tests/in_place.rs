//! A screen is spawned once, and a control is known by its id.

use std::collections::HashSet;

use bevy::ecs::system::RunSystemOnce;

use super::tester::*;

fn ids(tester: &mut Tester) -> Vec<Control> {
    let list = |reachable: Reachable| reachable.iter().map(|it| it.id).collect::<Vec<_>>();
    tester.app.world_mut().run_system_once(list).unwrap()
}

/// Presses each control, and checks that every one that was there before is the same entity.
#[track_caller]
fn assert_kept(tester: &mut Tester, presses: &[&str]) {
    for control in presses {
        let before = tester.entities::<Control>();
        tester.click(control);
        let after = tester.entities::<Control>();
        assert!(before.iter().all(|it| after.contains(it)), "{control} spawned a control afresh");
        let ids = ids(tester);
        assert_eq!(ids.len(), HashSet::<&Control>::from_iter(&ids).len(), "{ids:?}");
    }
}

#[test]
fn setup_and_its_dialogs_change_in_place() {
    let mut tester = Tester::new("");
    assert_kept(&mut tester, &["4 players", "Player 2's counter", "Hop it myself", "Cat"]);
    let done = tester.place_of("Done");
    tester.click("Computer");
    assert!(!tester.says("How will you move?") && tester.place_of("Done") == done);
    tester.click("Done");
    assert_kept(&mut tester, &["House rules", "Starting", "Dice", "Computer"]);
    tester.expect("Need a six");
    tester.click("Close");
    tester.expect("Pick from two +1");
    tester.click_through(&["Player 1's counter", "Name"]);
    assert_kept(&mut tester, &["b", "More letters", "é", "Capital letter"]);
    tester.expect("É");
}

#[test]
fn settings_and_pages_change_in_place() {
    let mut tester = Tester::new("--pick --bump --sixes again");
    tester.resize(640.0, 480.0);
    tester.click_through(&["Menu", "Settings"]);
    assert_kept(&mut tester, &["Night", "Fast", "Mute", "Louder", "Music"]);
    tester.click_through(&["Close", "How to play"]);
    assert_kept(&mut tester, &["Next page"]);
    tester.expect("2 of 8");
    assert_kept(&mut tester, &["Next page", "Previous page", "Previous page"]);
    tester.expect("Be the first");
}

#[test]
fn a_turn_spawns_no_node() {
    let mut tester = Tester::waiting(&format!("{TWO} --pick --dice 4,6"));
    let nodes = tester.entities::<Node>();
    tester.play_rolls(1);
    tester.click("First die");
    tester.until_asked();
    tester.expect("Ladder! 4 to 14");
    assert_eq!(tester.entities::<Node>(), nodes);
}

#[test]
fn a_name_from_the_keys_on_the_screen_reaches_the_field_behind_them() {
    let mut tester = Tester::new("");
    tester.click_through(&["Player 2's counter", "Name", "b", "o", "Done"]);
    let fields = tester.query::<&bevy::text::EditableText>();
    let mut names = Vec::from_iter(fields.map(|field| field.value().to_string()));
    names.sort();
    assert_eq!(names, ["", "Bo"]);
    assert!(tester.says("Player 1") && !tester.says("Player 2"));
}

#[test]
fn the_focus_finds_its_control_again_when_the_window_takes_another_shape() {
    let mut tester = Tester::new("");
    tester.step_to(Key::Tab, "House rules");
    tester.resize(600.0, 900.0);
    assert_eq!(tester.focused(), "House rules");
}

#[test]
fn enter_still_starts_the_game_after_a_click_on_another_button() {
    let mut tester = Tester::new("");
    tester.click("3 players");
    tester.key(Key::Enter);
    assert_eq!(tester.names().len(), 3);
}
