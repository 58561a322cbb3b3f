//! A question every turn in the window: choosing the maths, stars, and progress.

use rules::Ask;

use super::tester::*;

pub(super) const EVERY_TURN: &str = "--questions sums-20 --ask turn";

#[test]
fn the_maths_is_chosen_for_everybody_or_for_one_and_is_asked_every_turn() {
    let mut tester = Tester::new("");
    tester.click_through(&["Learn", "Sums to 10"]);
    tester.click_through(&["Player 2's questions", "Sums to 10", "Dividing"]);
    tester.click_through(&["Times 2", "Times 5", "Divide by 5", "Done"]);
    tester.click_through(&["Everybody", "Minus to 10"]);
    tester.wait(0.5);
    let mut tester = tester.relaunch("");
    tester.click("Start game");
    let game = tester.game();
    let sets = Vec::from_iter(game.seats().iter().map(|it| it.questions().unwrap().to_string()));
    assert_eq!(sets, ["sums-10+minus-10", "minus-10+times-2,5+divide-5"]);
    assert_eq!(game.asks(), Some(Ask::Turn));
    tester.until(|it| it.says("Player 1, answer for a star!"));
}

#[test]
fn a_right_answer_takes_one_press_and_the_roll_is_ready_within_a_second() {
    let mut tester = Tester::new(&format!("{TWO} {EVERY_TURN} --speed relaxed"));
    tester.answer(true);
    tester.expect("That's right!");
    tester.wait(0.8);
    assert_eq!((tester.turn(), &*tester.focused()), (Some(Turn::Waiting), "Roll dice"));
    assert_eq!(tester.get::<Shown>().game.stars(0), Some(1));
}

#[test]
fn a_charm_is_made_and_spent_where_it_can_be_seen() {
    let mut tester = Tester::new(&format!("--player Red {EVERY_TURN} --dice 3,2,3,1,2,2,3,1,5,1"));
    for _ in 0..4 {
        tester.answer(true);
        tester.until_turn(Turn::Waiting);
        tester.roll_until(Turn::Answering);
    }
    tester.answer(true);
    tester.until(|it| it.says("Five stars make a charm!"));
    tester.until_turn(Turn::Waiting);
    tester.roll();
    tester.until(|it| it.says("The charm works!"));
    tester.until_turn(Turn::Answering);
    assert_eq!((tester.game().positions()[0], tester.game().stars(0)), (16, Some(0)));
}

#[test]
fn an_adult_sees_what_was_missed_and_saves_it_and_the_album_has_a_map() {
    let mut tester = Tester::new(&format!("{TWO} {EVERY_TURN} --speed instant"));
    tester.answer(false);
    let missed = tester.get::<Shown>().asking.clone().unwrap().question.prompt.to_string();
    let mut tester = tester.relaunch("");
    tester.click_through(&["Learn", "Progress"]);
    for words in ["Known: 0, learning: 0, missed: 1", &missed, "Right: 0, wrong: 1"] {
        tester.expect(words);
    }
    tester.click("Save as CSV");
    let table = std::fs::read_to_string(tester.folder.path().join("progress.csv")).unwrap();
    assert!(table.ends_with(&format!("\nRed,{missed},0,1,missed\r\n")), "{table}");
    tester.close_dialogs();
    tester.click_through(&["Player 1's counter", "Red", "Album", "Facts"]);
    tester.expect("Sums to 20: 0 of 145 known");
}
