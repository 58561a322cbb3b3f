//! A slow disk, or slow workers, hold up nothing but what they are working on.

use ui::engine::Activity;

use super::tester::*;
use crate::screens::PlayerCounter;

fn moves_on_disk(tester: &Tester) -> usize {
    tester.store().saved_game().map_or(0, |saved| saved.game.moves().len())
}

#[test]
fn a_roll_is_not_shown_until_it_is_saved_and_the_window_answers_meanwhile() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4"));
    tester.disk.hold();
    (0..3).for_each(|_| tester.roll());
    assert_eq!((tester.turn(), moves_on_disk(&tester)), (Some(Turn::Waiting), 0));
    assert!(!tester.get::<Activity>().is_at_rest());
    tester.click_through(&["Menu", "Resume"]);

    tester.disk.release();
    tester.until_turn(Turn::Rolling);
    assert_eq!(moves_on_disk(&tester), 1);
    tester.until_asked();
    assert_eq!(tester.game().positions(), [14, 0], "three presses are one roll");
}

#[test]
fn a_roll_that_is_saved_late_is_kept_and_does_not_reach_the_next_game() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4 --json"));
    tester.disk.hold();
    tester.roll();
    tester.confirm(&["Menu", "Restart"], "Start new");
    tester.disk.release();
    tester.until_asked();
    assert_eq!(tester.get::<Shown>().positions, [0, 0]);
    assert_eq!(moves_on_disk(&tester), 1);
    assert_eq!(tester.printed.events(), ["start", "move", "start"]);
}

#[test]
fn every_dialog_that_reads_the_disk_opens_at_once_and_fills_in_later() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4"));
    tester.roll();
    tester.disk.hold();
    tester.leave_game();
    tester.click_through(&["Boards", "Close", "Menu", "Earlier games"]);
    tester.expect("Looking");
    tester.disk.release();
    tester.frames(3);
    tester.expect("Red, Blue");
    tester.key(Key::Escape);
    tester.key(Key::Escape);
    assert_eq!(tester.focused(), "Continue");
}

#[test]
fn a_game_goes_on_while_its_board_is_late_and_the_counters_then_appear() {
    let mut tester = Tester::new("--seed 1 --dice 2 --speed fast");
    tester.workers.hold();
    tester.choose_board("Shuffle");
    tester.click("Start game");
    tester.play_rolls(1);
    assert_eq!(tester.count::<PlayerCounter>(), 0, "they would stand on the wrong board");
    tester.workers.release();
    tester.frames(4);
    let counters = tester.query::<(&PlayerCounter, &InheritedVisibility)>();
    assert_eq!(counters.filter(|(_, visible)| visible.get()).count(), 1);
}

#[test]
fn chances_that_come_too_late_are_never_shown() {
    let mut tester = Tester::new(&format!("{TWO} --dice 1,2 --speed instant"));
    tester.prefs().show_chances = true;
    tester.until_asked();
    tester.workers.hold();
    tester.play_rolls(2);
    assert!(!tester.says("%"));
    tester.workers.release();
    tester.until(|it| it.says("%"));
    assert_eq!(tester.get::<Shown>().chances.as_ref().unwrap().after_moves, 2);
}

#[test]
fn a_surprise_that_comes_after_its_dialog_has_closed_is_not_chosen() {
    let mut tester = Tester::new("");
    tester.workers.hold();
    tester.click_through(&["Boards", "Surprise me", "Short", "Close", "Close"]);
    tester.workers.release();
    tester.frames(4);
    tester.expect("Classic: about");
}
