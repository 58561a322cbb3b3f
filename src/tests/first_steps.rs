//! First Steps, and other small boards with straight rows.

use rules::{BoardPath, Die, Finish, Rules, WayOfMoving};

use super::tester::*;
use crate::board::{BoardMap, CounterPose};

fn on_first_steps(flags: &str) -> Tester {
    let mut tester = Tester::new(flags);
    tester.choose_board("First Steps");
    tester
}

fn ways(tester: &Tester) -> Vec<WayOfMoving> {
    tester.game().seats().iter().map(Seat::moving).collect()
}

#[test]
fn choosing_it_brings_its_rules_hopping_and_the_voice_and_is_remembered() {
    let mut tester = on_first_steps("");
    tester.wait(0.5);
    let mut tester = tester.relaunch("");
    tester.click("Start game");
    assert_eq!(
        *tester.game().rules(),
        Rules { finish: Finish::Pass, die: Die::Small, ..default() }
    );
    assert_eq!((ways(&tester), tester.prefs().voice), (vec![WayOfMoving::Hop; 2], true));
}

#[test]
fn what_it_suggests_goes_with_it_and_never_becomes_a_players_own() {
    let mut tester = Tester::new("--player Maya --player Sam");
    tester.leave_game();
    tester.choose_board("First Steps");
    tester.click("Start game");
    tester.leave_game();
    tester.choose_board("Classic");
    tester.click("Start game");
    assert_eq!(*tester.game().rules(), Rules::default());
    assert_eq!((ways(&tester), tester.prefs().voice), (vec![WayOfMoving::Watch; 2], false));
}

#[test]
fn hopping_can_be_declined_by_one_player_and_flags_never_bring_it() {
    let mut tester = on_first_steps("");
    tester.wait(0.5);
    let tester = tester.relaunch(&format!("{TWO} --board first-steps"));
    assert_eq!((ways(&tester), *tester.game().rules()), (vec![WayOfMoving::Watch; 2], default()));
    let mut tester = tester.relaunch("");
    tester.click_through(&["Player 1's counter", "Character", "Watch", "Done", "Start game"]);
    assert_eq!(ways(&tester), [WayOfMoving::Watch, WayOfMoving::Hop]);
}

#[test]
fn a_counter_that_is_to_be_hopped_waits_in_sight_and_one_that_is_watched_does_not() {
    let mut tester = Tester::moving("Hop it myself", "");
    tester.until_asked();
    let mut sizes = Vec::from_iter(tester.all::<CounterPose>().iter().map(|it| it.size > 0.0));
    sizes.sort();
    assert_eq!(sizes, [false, true]);
}

#[test]
fn a_counter_is_seen_to_go_back_to_the_start_of_the_next_row() {
    let mut tester = Tester::new(&format!("{TWO} --board first-steps --dice 6"));
    tester.roll();
    tester.until(|it| it.get::<Shown>().positions[0] == 5);
    let above = |it: &mut Tester| {
        let mover = it.all::<CounterPose>().into_iter().find(|it| it.size > 0.0).unwrap();
        it.get::<BoardMap>().cell_at(mover.at).map(|cell| (cell - 1) % 5)
    };
    let mut columns = tester.watch(1.3, above);
    columns.retain(Option::is_some);
    columns.dedup();
    assert_eq!(columns, [4, 3, 2, 1, 0].map(Some));
}

#[test]
fn the_editor_makes_one_straight_row_of_seven_and_no_fewer() {
    let mut tester = Tester::new("");
    tester.find_in_picker("Make a board");
    tester.click_through(&["Size", "Rows"]);
    tester.click_through(&["Up: fewer"; 10]);
    tester.click_through(&["Across: fewer"; 5]);
    tester.click_through(&["OK", "Done"]);
    tester.frames(4);
    tester.click("Start game");
    let board = tester.game().board().clone();
    assert_eq!((board.columns(), board.rows(), board.path()), (7, 1, BoardPath::Rows));
    assert_eq!(tester.game().rules().die, Die::Small);
}
